"""The paper's stand-in for optic flow: how far the robot is from where it was a while ago."""

import math
from typing import NamedTuple

from adaptive_nav.model.clock import NANOSECONDS, nanoseconds
from adaptive_nav.model.kernel import kernel
from adaptive_nav.model.records import Record, Table
from adaptive_nav.model.robot import Robot
from adaptive_nav.model.streams import Seed, Stream, jitter


class Fix(Record):
    time: int  # ns
    x: float  # m
    y: float  # m


class Ring(Record):
    oldest: int
    free: int  # where the next fix goes


class FlowMeter(NamedTuple):
    window: int  # ns
    noise: float  # amplitude, m/s
    stream: Stream
    ring: Ring
    fixes: Table[Fix]


def flow_meter_of(robot: Robot, period: int, seed: Seed) -> FlowMeter:
    """A meter for positions that come at least `period` nanoseconds apart."""
    window = nanoseconds(robot.flow.window)
    noise = robot.flow.noise * robot.full_flow_speed
    fixes = Fix.table(window // period + 3)
    return FlowMeter(window, noise, seed.stream("flow noise"), Ring.new(), fixes)


@kernel
def measure_flow(meter: FlowMeter, now: int, x: float, y: float) -> float:
    """Net speed over the window in m/s, with noise. Before its first fix the robot stood still."""
    ring, fixes = meter.ring, meter.fixes
    newest = ring.free
    fix = fixes[newest]
    fix.time, fix.x, fix.y = now, x, y
    ring.free = _after(newest, len(fixes))
    while ring.oldest != newest:
        following = _after(ring.oldest, len(fixes))
        if fixes[following].time > now - meter.window:
            break
        ring.oldest = following
    then = fixes[ring.oldest]
    speed = math.sqrt((x - then.x) ** 2 + (y - then.y) ** 2) * (NANOSECONDS / meter.window)
    return speed + jitter(meter.stream, meter.noise)


@kernel
def _after(index: int, length: int) -> int:
    return index + 1 if index + 1 < length else 0
