"""Arenas: grids of blocks. The origin is the bottom-left corner, x runs right and y up."""

import math
import re
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from adaptive_nav.model.errors import InputError
from adaptive_nav.model.files import locate, read_text

GRID_BLOCK_SIZE = 0.015  # m
MAX_GRID_SIDE = 4000  # blocks


class Pose(NamedTuple):
    x: float  # m
    y: float  # m
    yaw: float  # rad, anticlockwise from x


class Arena(NamedTuple):
    """Each block collides and is sensed as the disc that fills it. All outside the grid is wall."""

    blocks: NDArray[np.bool_]  # [row, column], row 0 at the bottom
    block_size: float  # m
    start: Pose

    @property
    def extent(self) -> tuple[float, float]:
        """Width and height in metres."""
        rows, columns = self.blocks.shape
        return columns * self.block_size, rows * self.block_size


def load_arena(name_or_path: str | Path) -> Arena:
    path = locate("world", name_or_path)
    return parse_grid(read_text(path, max_bytes=2 * MAX_GRID_SIDE**2), path)


def parse_grid(text: str, source: object) -> Arena:
    """`#` is a block and `.` is free. The start is the centre, facing the top."""
    rows: list[str] = []
    for number, line in enumerate(text.splitlines(), start=1):
        row = line.strip()
        if not row:
            continue
        if stray := re.search(r"[^#.]", row):
            raise InputError(
                f"{source}, line {number}: found {stray[0]!r}; a grid holds only '#' and '.'"
            )
        if rows and len(row) != len(rows[0]):
            raise InputError(
                f"{source}, line {number}: {len(row)} cells, but the first row has {len(rows[0])}"
            )
        rows.append(row)
        if max(len(rows), len(row)) > MAX_GRID_SIDE:
            raise InputError(f"{source}: larger than the limit of {MAX_GRID_SIDE} cells a side")
    if not rows:
        raise InputError(f"{source}: the grid is empty")
    cells = np.frombuffer("".join(reversed(rows)).encode(), np.uint8).reshape(len(rows), -1)
    half_block = GRID_BLOCK_SIZE / 2
    start = Pose(len(rows[0]) * half_block, len(rows) * half_block, math.pi / 2)
    return Arena(cells == ord("#"), GRID_BLOCK_SIZE, start)
