"""Differential drive: between wheel commands in [-1, 1] and the velocity that a Twist carries."""

from typing import NamedTuple

from adaptive_nav.model.kernel import kernel
from adaptive_nav.model.robot import Robot


class Wheels(NamedTuple):
    left: float
    right: float


class Velocity(NamedTuple):
    forward: float  # m/s
    turn: float  # rad/s, anticlockwise


class Drive(NamedTuple):
    top_speed: float  # m/s
    track: float  # m


def drive_of(robot: Robot) -> Drive:
    return Drive(robot.top_speed, robot.track)


@kernel
def to_velocity(drive: Drive, wheels: Wheels) -> Velocity:
    return Velocity(
        (wheels.left + wheels.right) * (drive.top_speed / 2.0),
        (wheels.right - wheels.left) * (drive.top_speed / drive.track),
    )


@kernel
def to_wheels(drive: Drive, velocity: Velocity) -> Wheels:
    common = velocity.forward / drive.top_speed
    difference = velocity.turn * (drive.track / (2.0 * drive.top_speed))
    return Wheels(common - difference, common + difference)
