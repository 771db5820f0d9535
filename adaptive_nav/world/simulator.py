"""One simulated robot in an arena, which looks like hardware from outside."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from adaptive_nav.model.clock import nanoseconds
from adaptive_nav.model.drive import Drive, drive_of
from adaptive_nav.model.errors import InputError
from adaptive_nav.model.kernel import kernel
from adaptive_nav.model.records import Record, Table
from adaptive_nav.model.robot import Robot
from adaptive_nav.model.streams import Seed, Stream, jitter
from adaptive_nav.world.arena import Arena, Pose
from adaptive_nav.world.body import Body, face, overlaps
from adaptive_nav.world.sectors import Sector, gap, sectors_of
from adaptive_nav.world.surroundings import Surroundings, surroundings_of


class Sampling(Record):
    period: int  # ns between readings
    due: int  # ns
    noise: float  # amplitude, as a share of the reach
    stream: Stream


class Simulator(NamedTuple):
    drive: Drive
    sectors: Table[Sector]
    surroundings: Surroundings
    body: Body
    sampling: Sampling


def simulator_of(robot: Robot, arena: Arena, seed: Seed) -> Simulator:
    """The robot at the arena's start, at time 0."""
    proximity = robot.proximity
    sight = proximity.radius + max(
        math.hypot(sensor.x, sensor.y) + reach
        for sensor, reach in zip(proximity.sensors, proximity.reaches, strict=True)
    )
    radius = robot.diameter / 2
    simulator = Simulator(
        drive_of(robot),
        sectors_of(robot),
        surroundings_of(arena, horizon=max(sight, radius) + arena.block_size / 2),
        Body.new(radius=radius),
        Sampling.new(
            period=nanoseconds(1 / proximity.rate),
            noise=proximity.noise,
            stream=seed.stream("proximity noise"),
        ),
    )
    place(simulator, arena, arena.start)
    return simulator


def place(simulator: Simulator, arena: Arena, pose: Pose) -> None:
    """Pick the robot up and put it down at `pose`, if there is room."""
    body, (width, height) = simulator.body, arena.extent
    x, y, yaw = map(float, pose)
    if not (0 < x < width and 0 < y < height and math.isfinite(yaw)):
        raise InputError(f"({x:g}, {y:g}, {yaw:g}) is no pose in a {width:g} x {height:g} m world")
    if overlaps(simulator.surroundings, x, y, body.radius):
        raise InputError(f"a robot {2 * body.radius:g} m across overlaps a wall at ({x:g}, {y:g})")
    body.x, body.y, body.hit = x, y, False
    face(body, yaw)


@kernel
def read_ranges(simulator: Simulator, now: int, ranges: NDArray[np.float32]) -> None:
    """Fill `ranges` as `Range` messages would carry them: metres, or NaN if no reading is due.

    Noise may carry a reading past its limits. It stays there, so that a fault can add more noise
    before the one clip.
    """
    sampling = simulator.sampling
    due = now >= sampling.due
    if due:
        sampling.due = now - now % sampling.period + sampling.period
    for index in range(len(ranges)):
        sector = simulator.sectors[index]
        if due:
            noise = jitter(sampling.stream, sampling.noise * sector.reach)
            ranges[index] = gap(sector, simulator.body, simulator.surroundings) + noise
        else:
            ranges[index] = math.nan
