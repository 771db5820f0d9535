"""A run, step by step."""

from typing import NamedTuple

import numpy as np

from adaptive_nav.model.errors import InputError
from adaptive_nav.model.records import Floats, Record, Table

MAX_TRACE_BYTES = 2_000_000_000


class Sample(Record):
    """How things stand after a step."""

    time: float  # s
    x: float  # m
    y: float  # m
    yaw: float  # rad
    hit: bool
    distance: float  # m driven so far
    coverage_pct: float


class Trace(NamedTuple):
    samples: Table[Sample]  # [step]
    probe_names: list[str]
    probes: Floats  # [step, name] the controller's inner state


def empty_trace(steps: int, probe_names: list[str]) -> Trace:
    most = MAX_TRACE_BYTES // (Sample.dtype.itemsize + 8 * len(probe_names))
    if steps > most:
        raise InputError(f"a trace or report of this robot is limited to {most:,} steps")
    return Trace(Sample.table(steps), probe_names, np.empty((steps, len(probe_names))))
