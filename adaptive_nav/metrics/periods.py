"""A trace cut at each fault's start and end, to show what the fault did."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from adaptive_nav.faults.notation import Fault, events_of
from adaptive_nav.metrics.measures import hit_time_pct, speed_pct
from adaptive_nav.metrics.trace import Trace
from adaptive_nav.model.clock import NANOSECONDS
from adaptive_nav.model.records import column


class Period(NamedTuple):
    steps: slice
    start: float  # s
    end: float  # s
    faults: list[Fault]
    hit_time_pct: float
    speed_pct: float


def periods_of(
    trace: Trace, faults: Sequence[Fault], period: int, longest_step: float
) -> list[Period]:
    """`period` is a step's length in nanoseconds, and `longest_step` in metres at top speed."""
    steps = len(trace.samples)
    hits, distance = column(trace.samples, "hit"), np.append(0, column(trace.samples, "distance"))
    cuts = {0, steps, *(min(-(-time // period), steps) for time in events_of(faults))}
    periods = []
    for first, last in itertools.pairwise(sorted(cuts)):
        start, end = first * period / NANOSECONDS, last * period / NANOSECONDS
        periods.append(
            Period(
                slice(first, last),
                start,
                end,
                [fault for fault in faults if fault.is_active(first * period)],
                hit_time_pct=hit_time_pct(int(hits[first:last].sum()), last - first),
                speed_pct=speed_pct(distance[last] - distance[first], last - first, longest_step),
            )
        )
    return periods
