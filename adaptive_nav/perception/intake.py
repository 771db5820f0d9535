"""Keeps a controller's observation up to date from readings that come at their own pace."""

import math
from typing import NamedTuple

from adaptive_nav.model.kernel import clip, kernel
from adaptive_nav.model.observation import Input, Observation
from adaptive_nav.model.records import Floats, column
from adaptive_nav.model.robot import Robot

_SHORTEST_SHELF_LIFE = 0.2  # s
_SHELF_LIFE_IN_READINGS = 2.5  # a slow sensor may miss one reading


class Intake(NamedTuple):
    full_flow_speed: float  # m/s
    shelf_life: float  # s for which a reading stays valid
    observation: Observation


def intake_of(robot: Robot) -> Intake:
    observation = Observation.new(sensor_count=robot.sensor_count, flow=(0.0, math.inf, False))
    column(observation.proximity, "age")[:] = math.inf
    shelf_life = max(_SHORTEST_SHELF_LIFE, _SHELF_LIFE_IN_READINGS / robot.proximity.rate)
    return Intake(robot.full_flow_speed, shelf_life, observation)


@kernel
def observe(intake: Intake, proximity: Floats, flow: float, dt: float) -> None:
    """Take one tick's proximity, and flow in m/s. NaN means that nothing new came."""
    observation = intake.observation
    for index in range(observation.sensor_count):
        _refresh(observation.proximity[index], proximity[index], dt, intake.shelf_life)
    _refresh(observation.flow, flow / intake.full_flow_speed, dt, intake.shelf_life)


@kernel
def _refresh(held: Input, reading: float, dt: float, shelf_life: float) -> None:
    if math.isnan(reading):
        held.age += dt
    else:
        held.value, held.age = clip(reading, 0.0, 1.0), 0.0
    held.valid = held.age <= shelf_life
