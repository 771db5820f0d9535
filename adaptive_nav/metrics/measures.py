"""The paper's three measures, kept up step by step in constant memory."""

import math
from typing import NamedTuple

from adaptive_nav.metrics.coverage import Coverage, Ground, coverage_of, sweep_square, swept_pct
from adaptive_nav.model.kernel import kernel
from adaptive_nav.model.records import Record


class Measures(NamedTuple):
    hit_time_pct: float  # share of steps whose move was undone
    speed_pct: float  # distance really moved, as a share of that at top speed
    coverage_pct: float  # share of the free ground swept


class Tally(Record):
    steps: int
    hits: int
    distance: float  # m
    x: float  # m, after the last step
    y: float  # m


class Scorer(NamedTuple):
    longest_step: float  # m, at top speed
    tally: Tally
    coverage: Coverage


def scorer_of(ground: Ground, longest_step: float, x: float, y: float) -> Scorer:
    """A scorer for a robot that starts at (x, y)."""
    scorer = Scorer(longest_step, Tally.new(x=x, y=y), coverage_of(ground))
    sweep_square(scorer.coverage, x, y)
    return scorer


@kernel
def score_step(scorer: Scorer, x: float, y: float, hit: bool) -> None:
    tally = scorer.tally
    tally.steps += 1
    tally.hits += hit
    tally.distance += math.sqrt((x - tally.x) ** 2 + (y - tally.y) ** 2)
    tally.x, tally.y = x, y
    sweep_square(scorer.coverage, x, y)


@kernel
def hit_time_pct(hits: int, steps: int) -> float:
    return 100.0 * hits / steps


@kernel
def speed_pct(distance: float, steps: int, longest_step: float) -> float:
    return 100.0 * distance / (steps * longest_step)


@kernel
def measures_of(scorer: Scorer) -> Measures:
    tally = scorer.tally
    steps = max(tally.steps, 1)
    return Measures(
        hit_time_pct(tally.hits, steps),
        speed_pct(tally.distance, steps, scorer.longest_step),
        swept_pct(scorer.coverage),
    )
