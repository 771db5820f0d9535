"""The kinds of fault, and the damage that each does."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from adaptive_nav.model.errors import InputError
from adaptive_nav.model.robot import Robot

MAX_GAIN = 10.0

type Link = Literal["sensor", "motor"]
type Arguments = tuple[float, ...]


@dataclass
class Damage:
    """The sum of the faults that are active together. Their order does not matter."""

    added_noise: float = 0.0  # amplitude
    dead_sensors: set[int] = field(default_factory=set)
    swapped: bool = False
    polarity: float = 1.0
    left_gain: float = 1.0
    right_gain: float = 1.0


class FaultKind(NamedTuple):
    link: Link
    example: str  # the arguments, as a user would write them
    argument_count: int | None  # None is one or more
    meaning: str
    inflict: Callable[[Damage, Arguments, Robot], None]


def _sensor_noise(damage: Damage, arguments: Arguments, robot: Robot) -> None:
    (amplitude,), own = arguments, robot.proximity.noise
    if not own <= amplitude <= 1:
        raise InputError(f"the amplitude must be from {own:g}, the robot's own noise, to 1")
    # A link can only add noise, so add what brings the variance to that of +-amplitude.
    damage.added_noise = max(damage.added_noise, math.sqrt(amplitude**2 - own**2))


def _dead_sensors(damage: Damage, arguments: Arguments, robot: Robot) -> None:
    for number in arguments:
        if number not in range(robot.sensor_count):
            raise InputError(f"no sensor {number:g}; this robot has 0 to {robot.sensor_count - 1}")
        damage.dead_sensors.add(int(number))


def _motor_gain(damage: Damage, arguments: Arguments, robot: Robot) -> None:
    if max(map(abs, arguments)) > MAX_GAIN:
        raise InputError(f"a gain must be within +-{MAX_GAIN:g}; half force is 0.5")
    damage.left_gain *= arguments[0]
    damage.right_gain *= arguments[1]


def _swap_motors(damage: Damage, arguments: Arguments, robot: Robot) -> None:
    damage.swapped = True


def _reverse_motors(damage: Damage, arguments: Arguments, robot: Robot) -> None:
    damage.polarity = -1.0


FAULT_KINDS = {
    "sensor_noise": FaultKind(
        "sensor", ":0.5", 1, "proximity noise grows to this amplitude", _sensor_noise
    ),
    "dead_sensors": FaultKind("sensor", ":1,3,5,7", None, "these sensors read 0", _dead_sensors),
    "motor_gain": FaultKind(
        "motor", ":0.5,1", 2, "the left and right motors' force is scaled", _motor_gain
    ),
    "swap_motors": FaultKind("motor", "", 0, "each motor gets the other's command", _swap_motors),
    "reverse_motors": FaultKind("motor", "", 0, "both motors run backwards", _reverse_motors),
}
