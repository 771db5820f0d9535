"""The plots of one run. Their size is bounded, however long the run."""

import math
from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from numpy.typing import NDArray

from adaptive_nav.metrics.periods import Period
from adaptive_nav.metrics.trace import Trace
from adaptive_nav.model.records import Floats, column
from adaptive_nav.world.arena import Arena

STYLE = {
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 10,
    "legend.frameon": False,
    "lines.linewidth": 1.0,
    "svg.fonttype": "none",
    "svg.hashsalt": "adaptive_nav",
    "agg.path.chunksize": 10_000,
}

_BLUE, _ORANGE, _RED, _WALL, _FAULT_SHADE = "#2166ac", "#e08214", "#c51b2d", "#4a5260", "#fdf0dd"
_MAX_POINTS_A_LINE = 800
_MAX_POINTS_A_FIGURE = 60_000
_VIEW_MARGIN = 10  # body diameters around the path


def draw_path(
    axes: Axes, arena: Arena, diameter: float, trace: Trace, periods: Sequence[Period]
) -> None:
    start, size = arena.start, arena.block_size
    x = np.append(start.x, column(trace.samples, "x"))
    y = np.append(start.y, column(trace.samples, "y"))
    (bottom, top), (left, right) = (
        (
            max(math.floor((along.min() - _VIEW_MARGIN * diameter) / size), 0),
            min(math.ceil((along.max() + _VIEW_MARGIN * diameter) / size), blocks),
        )
        for along, blocks in zip((y, x), arena.blocks.shape, strict=True)
    )
    axes.imshow(
        arena.blocks[bottom:top, left:right],
        cmap=ListedColormap(["white", _WALL]),
        vmin=0,
        vmax=1,
        origin="lower",
        extent=(left * size, right * size, bottom * size, top * size),
    )
    for period in periods:
        points = slice(period.steps.start, period.steps.stop + 1)
        axes.plot(x[points], y[points], color=_ORANGE if period.faults else _BLUE, rasterized=True)
    keys = [
        Line2D([], [], color=colour, label=label)
        for label, colour, faulty in (("healthy", _BLUE, False), ("faulty", _ORANGE, True))
        if any(bool(period.faults) == faulty for period in periods)
    ]
    hit = np.append(False, column(trace.samples, "hit"))
    marks = np.unique(np.round(np.array([x[hit], y[hit]]) * (50 / diameter)), axis=1)
    keys += axes.plot(*marks * (diameter / 50), "x", color=_RED, label="hit", rasterized=True)
    keys += axes.plot(start.x, start.y, "o", color="black", markerfacecolor="white", label="start")
    axes.legend(handles=keys, loc="upper center", bbox_to_anchor=(0.5, -0.07), ncols=4)
    axes.set_title("Path (m)")


def overview(arena: Arena, diameter: float, trace: Trace, periods: Sequence[Period]) -> Figure:
    """The path beside hits, speed and coverage over time."""
    figure = Figure(figsize=(10.5, 4.9), layout="constrained")
    axes = figure.subplot_mosaic("PH;PS;PC", width_ratios=[1, 1.35])
    draw_path(axes["P"], arena, diameter, trace, periods)

    time = np.append(0, column(trace.samples, "time"))
    cuts = _cuts(len(trace.samples), at_least=round(1 / time[1]), at_most=_MAX_POINTS_A_LINE)
    edges = time[cuts]
    hits = np.add.reduceat(column(trace.samples, "hit"), cuts[:-1], dtype=int)
    distance = np.append(0, column(trace.samples, "distance"))[cuts]
    axes["H"].stairs(hits / np.diff(edges), edges, fill=True, color=_RED)
    axes["S"].stairs(np.diff(distance) / np.diff(edges), edges, color=_BLUE, baseline=None)
    ends = np.maximum(cuts - 1, 0)
    axes["C"].plot(edges, column(trace.samples, "coverage_pct")[ends], color=_BLUE)
    titles = {"H": "Hits per second", "S": "Speed (m/s)", "C": "Coverage (%)"}
    for key, title in titles.items():
        _time_axis(axes[key], periods)
        axes[key].set(title=title, ylim=(0, None))
    axes["H"].set_ylim(0, 1 / time[1])
    axes["C"].set_xlabel("time (s)")
    return figure


def neurons(trace: Trace, periods: Sequence[Period]) -> Figure:
    """A lane for each neuron: its activation and irritation, and beside them its weights."""
    parts = list(dict.fromkeys(name.partition("/")[0] for name in trace.probe_names))
    at_most = min(_MAX_POINTS_A_LINE, _MAX_POINTS_A_FIGURE // len(trace.probe_names))
    cuts = _cuts(len(trace.samples), at_least=1, at_most=at_most)
    time = _means(column(trace.samples, "time"), cuts)
    series = dict(zip(trace.probe_names, _means(trace.probes, cuts).T, strict=True))

    lane_height = max(0.15, min(0.6, 12 / len(parts)))
    figure = Figure(figsize=(10.5, 1 + lane_height * len(parts)), layout="constrained")
    panels = (
        ("State (0 to 1)", ("activation", "irritation"), 0),
        ("Weights (-1 to 1)", ("left_weight", "right_weight"), -1),
    )
    floors = -np.arange(len(parts), dtype=float)
    for axes, (title, quantities, low) in zip(figure.subplots(1, 2), panels, strict=True):
        scale = 0.8 / (1 - low)
        axes.barh(floors, periods[-1].end, 0.8, align="edge", color=_WALL, alpha=0.09)
        for quantity, colour in zip(quantities, (_BLUE, _ORANGE), strict=True):
            values = np.array([series[f"{part}/{quantity}"] for part in parts]).T
            lines = axes.plot(time, floors + (values - low) * scale, color=colour, linewidth=0.8)
            lines[0].set_label(quantity.replace("_", " "))
        _time_axis(axes, periods)
        axes.set_yticks(floors + 0.4, parts)
        axes.tick_params(axis="y", length=0)
        axes.set(title=title, xlabel="time (s)", ylim=(floors[-1] - 0.1, 0.9))
        axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=2, borderaxespad=0)
    return figure


def _time_axis(axes: Axes, periods: Sequence[Period]) -> None:
    for period in periods:
        if period.faults:
            axes.axvspan(period.start, period.end, color=_FAULT_SHADE, zorder=0)
    axes.set_xlim(0, periods[-1].end)


def _cuts(steps: int, at_least: int, at_most: int) -> NDArray[np.int64]:
    """Bounds of at most `at_most` bins of at least `at_least` steps; the last may be shorter."""
    width = max(at_least, math.ceil(steps / at_most))
    return np.append(np.arange(0, steps, width), steps)


def _means(values: Floats, cuts: NDArray[np.int64]) -> Floats:
    means: Floats = (np.add.reduceat(values, cuts[:-1]).T / np.diff(cuts)).T
    return means
