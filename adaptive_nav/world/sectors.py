"""The paper's proximity sensor: a disc that sees the nearest block whose centre is in its field."""

import math

from adaptive_nav.model.kernel import kernel
from adaptive_nav.model.records import Record, Table, assign
from adaptive_nav.model.robot import Robot
from adaptive_nav.world.body import Body
from adaptive_nav.world.surroundings import Surroundings, look_around


class Sector(Record):
    x: float  # m, in the body's frame
    y: float  # m
    cos_yaw: float
    sin_yaw: float
    edge: float  # cos * |cos| of half the field of view: tests a bearing without a square root
    radius: float  # m
    reach: float  # m


def sectors_of(robot: Robot) -> Table[Sector]:
    shared = robot.proximity
    sectors = Sector.table(robot.sensor_count)
    for sector, sensor, reach in zip(sectors, shared.sensors, shared.reaches, strict=True):
        yaw = math.radians(sensor.yaw_deg)
        edge = math.cos(math.radians(sensor.field_of_view_deg or shared.field_of_view_deg) / 2)
        assign(
            sector,
            x=sensor.x,
            y=sensor.y,
            cos_yaw=math.cos(yaw),
            sin_yaw=math.sin(yaw),
            edge=edge * abs(edge),
            radius=shared.radius,
            reach=reach,
        )
    return sectors


@kernel
def gap(sector: Sector, body: Body, surroundings: Surroundings) -> float:
    """Metres from the sensor's disc to the nearest block's; its reach if none is nearer."""
    x = body.x + sector.x * body.cos_yaw - sector.y * body.sin_yaw
    y = body.y + sector.x * body.sin_yaw + sector.y * body.cos_yaw
    ahead_x = sector.cos_yaw * body.cos_yaw - sector.sin_yaw * body.sin_yaw
    ahead_y = sector.cos_yaw * body.sin_yaw + sector.sin_yaw * body.cos_yaw
    nearest_squared = math.inf
    for index in range(look_around(surroundings, body.x, body.y)):
        block = surroundings.nearby[index]
        dx, dy = block.x - x, block.y - y
        squared = dx * dx + dy * dy
        ahead = dx * ahead_x + dy * ahead_y
        if ahead * abs(ahead) >= sector.edge * squared:
            nearest_squared = min(nearest_squared, squared)
    between = math.sqrt(nearest_squared) - sector.radius - surroundings.block_size / 2.0
    return min(between, sector.reach)
