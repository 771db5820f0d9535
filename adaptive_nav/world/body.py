"""The robot's body: a disc on two wheels."""

import math

from adaptive_nav.model.drive import Drive, Velocity, Wheels, to_velocity, to_wheels
from adaptive_nav.model.kernel import clip, kernel
from adaptive_nav.model.records import Record
from adaptive_nav.world.surroundings import Surroundings, look_around


class Body(Record):
    radius: float  # m
    x: float  # m
    y: float  # m
    yaw: float  # rad, in [-pi, pi]
    cos_yaw: float
    sin_yaw: float
    hit: bool  # the last move was undone


@kernel
def face(body: Body, yaw: float) -> None:
    if abs(yaw) > math.pi:
        yaw = (yaw + math.pi) % math.tau - math.pi
    body.yaw, body.cos_yaw, body.sin_yaw = yaw, math.cos(yaw), math.sin(yaw)


@kernel
def overlaps(surroundings: Surroundings, x: float, y: float, radius: float) -> bool:
    contact = radius + surroundings.block_size / 2.0
    for index in range(look_around(surroundings, x, y)):
        block = surroundings.nearby[index]
        if (block.x - x) ** 2 + (block.y - y) ** 2 < contact**2:
            return True
    return False


@kernel
def move(
    body: Body, drive: Drive, surroundings: Surroundings, command: Velocity, dt: float
) -> None:
    """Turn, then advance. An advance into a block is undone; the turn is kept."""
    velocity = _attainable(drive, command)
    face(body, body.yaw + velocity.turn * dt)
    x = body.x + velocity.forward * dt * body.cos_yaw
    y = body.y + velocity.forward * dt * body.sin_yaw
    body.hit = overlaps(surroundings, x, y, body.radius)
    if not body.hit:
        body.x, body.y = x, y


@kernel
def _attainable(drive: Drive, command: Velocity) -> Velocity:
    """Each motor saturates at the top speed. A command that is no number stops both."""
    left, right = to_wheels(drive, command)
    if not (math.isfinite(left) and math.isfinite(right)):
        return Velocity(0.0, 0.0)
    return to_velocity(drive, Wheels(clip(left, -1.0, 1.0), clip(right, -1.0, 1.0)))
