"""The closed loop, compiled. It passes on just what the messages of a ROS graph can carry."""

from typing import NamedTuple

import numpy as np
from numba import int64
from numpy.typing import NDArray

from adaptive_nav.control.controller import Probe, Step
from adaptive_nav.faults.injection import damage_command, damage_proximity
from adaptive_nav.faults.schedule import Phase
from adaptive_nav.metrics.coverage import swept_pct
from adaptive_nav.metrics.measures import Scorer, score_step
from adaptive_nav.metrics.trace import Sample
from adaptive_nav.model.clock import NANOSECONDS
from adaptive_nav.model.drive import to_velocity
from adaptive_nav.model.kernel import kernel
from adaptive_nav.model.records import Bytes, Floats, Table
from adaptive_nav.model.streams import Stream
from adaptive_nav.perception.flow import FlowMeter, measure_flow
from adaptive_nav.perception.intake import Intake, observe
from adaptive_nav.perception.proximity import to_proximity
from adaptive_nav.world.body import move
from adaptive_nav.world.simulator import Simulator, read_ranges


class Loop(NamedTuple):
    period: int  # ns a step
    simulator: Simulator
    ranges: NDArray[np.float32]  # [sensor] m; as narrow as in a Range message
    reaches: Floats  # [sensor] m
    proximity: Floats  # [sensor]
    flow_meter: FlowMeter
    schedule: Table[Phase]
    fault_stream: Stream
    intake: Intake
    controller_state: Bytes
    scorer: Scorer


@kernel
def advance(loop: Loop, step: Step, steps: int) -> None:
    simulator, body, drive = loop.simulator, loop.simulator.body, loop.simulator.drive
    dt = loop.period / NANOSECONDS
    for _ in range(steps):
        now = loop.scorer.tally.steps * loop.period
        read_ranges(simulator, now, loop.ranges)
        to_proximity(loop.ranges, loop.reaches, loop.proximity)
        flow = measure_flow(loop.flow_meter, now, body.x, body.y)
        damage_proximity(loop.schedule, loop.fault_stream, now, loop.proximity)
        observe(loop.intake, loop.proximity, flow, dt)
        wheels = step(loop.controller_state, loop.intake.observation, dt)
        command = damage_command(loop.schedule, drive, now, to_velocity(drive, wheels))
        move(body, drive, simulator.surroundings, command, dt)
        score_step(loop.scorer, body.x, body.y, body.hit)


@kernel
def advance_tracing(
    loop: Loop, step: Step, probe: Probe, samples: Table[Sample], probes: Floats
) -> None:
    """Take one step for each of `samples`."""
    body, tally = loop.simulator.body, loop.scorer.tally
    for index in range(len(samples)):
        advance(loop, step, int64(1))  # a literal 1 would compile the whole loop a second time
        sample = samples[index]
        sample.time = tally.steps * loop.period / NANOSECONDS
        sample.x, sample.y, sample.yaw, sample.hit = body.x, body.y, body.yaw, body.hit
        sample.distance, sample.coverage_pct = tally.distance, swept_pct(loop.scorer.coverage)
        probe(loop.controller_state, probes[index])
