"""The blocks near a robot, so that a step costs the same in a world of any size.

The list holds every block within `horizon` plus a margin, and is rebuilt only when the robot has
used the margin up.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from adaptive_nav.model.kernel import kernel
from adaptive_nav.model.records import Record, Table
from adaptive_nav.world.arena import Arena

_MARGIN_SHARE = 0.15  # of the horizon


class Point(Record):
    x: float  # m
    y: float  # m


class Survey(Record):
    x: float  # m, where the list was made
    y: float  # m
    count: int


class Surroundings(NamedTuple):
    blocks: NDArray[np.bool_]
    block_size: float  # m
    horizon: float  # m from the robot's centre to a block's
    survey: Survey
    nearby: Table[Point]  # block centres; the first `survey.count` are in use


def surroundings_of(arena: Arena, horizon: float) -> Surroundings:
    side = math.ceil(2 * horizon * (1 + _MARGIN_SHARE) / arena.block_size) + 2
    rows, columns = arena.blocks.shape
    capacity = min(side, rows + 2) * min(side, columns + 2)
    survey = Survey.new(x=math.inf)
    return Surroundings(arena.blocks, arena.block_size, horizon, survey, Point.table(capacity))


@kernel
def look_around(surroundings: Surroundings, x: float, y: float) -> int:
    """Make `nearby` hold every block within the horizon of (x, y), and return its length."""
    survey, margin = surroundings.survey, surroundings.horizon * _MARGIN_SHARE
    if (x - survey.x) ** 2 + (y - survey.y) ** 2 > margin**2:
        survey.x, survey.y = x, y
        survey.count = _list_blocks(surroundings, x, y, surroundings.horizon + margin)
    return survey.count


@kernel
def _list_blocks(surroundings: Surroundings, x: float, y: float, radius: float) -> int:
    size = surroundings.block_size
    rows, columns = surroundings.blocks.shape
    first_row, end_row = _span(y, radius, size, rows)
    first_column, end_column = _span(x, radius, size, columns)
    count = 0
    for row in range(first_row, end_row):
        for column in range(first_column, end_column):
            if 0 <= row < rows and 0 <= column < columns and not surroundings.blocks[row, column]:
                continue
            block_x, block_y = (column + 0.5) * size, (row + 0.5) * size
            if (block_x - x) ** 2 + (block_y - y) ** 2 <= radius**2:
                block = surroundings.nearby[count]
                block.x, block.y = block_x, block_y
                count += 1
    return count


@kernel
def _span(centre: float, radius: float, size: float, cells: int) -> tuple[int, int]:
    """The cells whose centres lie within `radius`, with one of wall beyond each end of the grid."""
    first = math.ceil((centre - radius) / size - 0.5)
    last = math.floor((centre + radius) / size - 0.5)
    return max(first, -1), min(last, cells) + 1
