"""Many runs of one scenario. Each has its own streams, so threads cannot change a result."""

from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from threading import Event
from typing import NamedTuple

import numba
import numpy as np
from pydantic import Field

from adaptive_nav.control.controller import Controller
from adaptive_nav.engine.scenario import Scenario
from adaptive_nav.engine.trial import begin_run
from adaptive_nav.metrics.measures import Measures
from adaptive_nav.metrics.trace import Trace, empty_trace
from adaptive_nav.model.records import Floats
from adaptive_nav.model.schema import Schema

MAX_RUNS = 1_000_000
MAX_THREADS = 1024
_PROGRESS_INTERVAL = 0.25  # s


class _Counts(Schema):
    runs: int = Field(ge=1, le=MAX_RUNS)
    threads: int | None = Field(ge=1, le=MAX_THREADS)


class Results(NamedTuple):
    measures: Floats  # [run, measure], in the order of `Measures`
    controller: Controller  # the first run's, as it ended
    trace: Trace | None  # the first run's, if asked for

    @property
    def mean(self) -> Measures:
        return Measures(*self.measures.mean(axis=0).tolist())


def simulate(
    scenario: Scenario,
    runs: int = 1,
    *,
    trace: bool = False,
    threads: int | None = None,
    progress: Callable[[int], None] = lambda finished: None,
) -> Results:
    """Run `scenario` `runs` times, on every core unless `threads` says otherwise."""
    counts = _Counts.parse({"runs": runs, "threads": threads}, "run")
    workers = min(counts.threads or numba.config.NUMBA_DEFAULT_NUM_THREADS, counts.runs)
    first_trace = empty_trace(scenario.steps, scenario.probe_names) if trace else None
    measures = np.empty((counts.runs, len(Measures._fields)))
    controllers: list[Controller] = []
    finished = [0] * workers
    cancelled = Event()

    def work(worker: int) -> None:
        for run in range(worker, counts.runs, workers):
            trial = begin_run(scenario, run, cancelled)
            if run == 0:
                controllers.append(trial.controller)
            if run == 0 and first_trace is not None:
                trial.advance_into(first_trace)
            else:
                trial.advance(scenario.steps)
            measures[run] = trial.measures
            finished[worker] += 1

    with ThreadPoolExecutor(workers) as pool:
        try:
            pending = {pool.submit(work, worker) for worker in range(workers)}
            while pending:
                done, pending = wait(pending, _PROGRESS_INTERVAL, FIRST_EXCEPTION)
                for future in done:
                    future.result()
                progress(sum(finished))
        finally:
            cancelled.set()  # after Ctrl-C or an error, leaving the pool must not wait for the rest
    return Results(measures, controllers[0], first_trace)
