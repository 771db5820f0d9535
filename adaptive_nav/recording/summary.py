"""What was run and how it went: the content of `summary.json` and of `--json`."""

from typing import Any

import numpy as np
from pydantic import BaseModel

from adaptive_nav import __version__
from adaptive_nav.engine.scenario import Scenario
from adaptive_nav.metrics.measures import Measures
from adaptive_nav.model.records import Floats

LABELS = {"hit_time_pct": "hit time", "speed_pct": "speed", "coverage_pct": "coverage"}


class Summary(BaseModel):
    format: int = 1
    version: str = __version__
    hit_time_pct: float  # these three are means over the runs
    speed_pct: float
    coverage_pct: float
    median: dict[str, float]
    standard_deviation: dict[str, float] | None  # between runs
    runs: int
    steps: int  # measured, in each run
    total_steps: int  # in all runs, with their warm-ups
    duration_s: float
    warmup_s: float
    seed: int
    world: str
    robot: str
    controller: str
    state: str
    faults: list[str]
    parameters: dict[str, Any]

    def to_json(self) -> str:
        return self.model_dump_json(indent=2)


def summarise(scenario: Scenario, measures: Floats) -> Summary:
    """`measures` has a row for each run."""

    def named(values: Floats) -> dict[str, Any]:
        return dict(zip(Measures._fields, values.tolist(), strict=True))

    runs = len(measures)
    return Summary(
        **named(measures.mean(axis=0)),
        median=named(np.median(measures, axis=0)),
        standard_deviation=named(measures.std(axis=0, ddof=1)) if runs > 1 else None,
        runs=runs,
        steps=scenario.steps,
        total_steps=runs * (scenario.warmup_steps + scenario.steps),
        duration_s=scenario.seconds(scenario.steps),
        warmup_s=scenario.seconds(scenario.warmup_steps),
        seed=scenario.seed,
        world=scenario.world_name,
        robot=scenario.robot_name,
        controller=scenario.controller_type.name,
        state="fresh" if scenario.state is None else str(scenario.state.source),
        faults=[str(fault) for fault in scenario.faults],
        parameters=scenario.parameters.flattened(),
    )
