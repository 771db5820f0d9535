"""One trial: a controller drives a robot from the arena's start."""

from collections.abc import Iterator
from threading import Event
from typing import Any, cast

import numpy as np

from adaptive_nav.control.controller import Controller, addresses_of
from adaptive_nav.engine.loop import Loop, advance, advance_tracing
from adaptive_nav.engine.scenario import Scenario
from adaptive_nav.faults.schedule import Phase, schedule_of
from adaptive_nav.metrics.measures import Measures, measures_of, scorer_of
from adaptive_nav.metrics.trace import Trace
from adaptive_nav.model.records import Table
from adaptive_nav.model.streams import Seed
from adaptive_nav.perception.flow import flow_meter_of
from adaptive_nav.perception.intake import intake_of
from adaptive_nav.world.simulator import simulator_of

_STEPS_AT_ONCE = 100_000  # compiled code cannot be interrupted, so it returns this often
_WARM_UP = -1  # its trial number; the measured trial is 0 with or without one


class Trial:
    """Once `cancelled` is set, advancing raises InterruptedError."""

    def __init__(
        self,
        scenario: Scenario,
        controller: Controller,
        schedule: Table[Phase],
        seed: Seed,
        cancelled: Event | None = None,
    ) -> None:
        robot, start = scenario.robot, scenario.arena.start
        controller.begin_trial(seed)
        self.controller = controller
        self._kernels = addresses_of(type(controller))
        self._cancelled = cancelled
        self._loop = Loop(
            period=scenario.period,
            simulator=simulator_of(robot, scenario.arena, seed),
            ranges=np.empty(robot.sensor_count, np.float32),
            reaches=np.array(robot.proximity.reaches),
            proximity=np.empty(robot.sensor_count),
            flow_meter=flow_meter_of(robot, scenario.period, seed),
            schedule=schedule,
            fault_stream=seed.stream("sensor faults"),
            intake=intake_of(robot),
            controller_state=controller.state,
            scorer=scorer_of(scenario.ground, scenario.longest_step, start.x, start.y),
        )

    @property
    def measures(self) -> Measures:
        """From the start of the trial to now."""
        return measures_of(self._loop.scorer)

    def advance(self, steps: int) -> None:
        for part in self._parts(steps):
            advance(self._loop, self._kernels.step, part.stop - part.start)

    def advance_into(self, trace: Trace) -> None:
        """Advance by as many steps as `trace` has room for, and keep each there."""
        for part in self._parts(len(trace.samples)):
            samples = cast(Any, trace.samples)[part]
            advance_tracing(self._loop, *self._kernels, samples, trace.probes[part])

    def _parts(self, steps: int) -> Iterator[slice]:
        for first in range(0, steps, _STEPS_AT_ONCE):
            if self._cancelled is not None and self._cancelled.is_set():
                raise InterruptedError
            yield slice(first, min(first + _STEPS_AT_ONCE, steps))


def begin_run(scenario: Scenario, run: int = 0, cancelled: Event | None = None) -> Trial:
    """Warm a new controller up, and return its measured trial, not yet advanced."""
    seed = Seed(scenario.seed, run)
    controller = scenario.new_controller(seed)
    if scenario.warmup_steps:
        healthy = schedule_of((), scenario.robot)
        warm_up = Trial(scenario, controller, healthy, seed._replace(trial=_WARM_UP), cancelled)
        warm_up.advance(scenario.warmup_steps)
    return Trial(scenario, controller, scenario.schedule, seed, cancelled)
