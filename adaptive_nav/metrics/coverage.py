"""Coverage: the share of the free ground that the body's upright bounding square has swept.

The ground is cut into cells of 1/62 of the body, one bit each, in pages of 64 x 64. A page takes
memory only once the robot reaches it.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from numba import int64
from numba.extending import intrinsic
from numpy.typing import NDArray

from adaptive_nav.model.errors import InputError
from adaptive_nav.model.kernel import kernel
from adaptive_nav.model.records import Record
from adaptive_nav.world.arena import Arena

CELLS_ACROSS_BODY = 62
MAX_BODIES_ACROSS = 2000
_PAGE = 64  # cells a side: the bits in a word
_ALL_BITS = np.uint64(2**_PAGE - 1)


class Ground(NamedTuple):
    """An arena's cells. Runs share it, as it never changes."""

    blocks: NDArray[np.bool_]
    block_rows: NDArray[np.int64]  # [cell row] the block under the cell's centre
    block_columns: NDArray[np.int64]  # [cell column]
    cell_size: float  # m
    free_cells: int


class Sweep(Record):
    swept_cells: int
    pages_used: int
    left: int  # the cell at the corner of the last square
    bottom: int


class Coverage(NamedTuple):
    ground: Ground
    sweep: Sweep
    directory: NDArray[np.int32]  # [page row, page column] 1 + the index of its page, or 0
    pages: NDArray[np.uint64]  # [page, cell row] a bit for each free cell not yet swept


def ground_of(arena: Arena, diameter: float) -> Ground:
    if max(arena.extent) > MAX_BODIES_ACROSS * diameter:
        raise InputError(f"a world is limited to {MAX_BODIES_ACROSS:,} times the robot's diameter")
    cell_size = diameter / CELLS_ACROSS_BODY
    cells_per_block = arena.block_size / cell_size
    rows, columns = (
        ((np.arange(math.ceil(blocks * cells_per_block - 0.5)) + 0.5) / cells_per_block)
        .astype(np.int64)
        .clip(max=blocks - 1)
        for blocks in arena.blocks.shape
    )
    heights, widths = map(np.bincount, (rows, columns))
    free = ~arena.blocks[: len(heights), : len(widths)]
    free_cells = int(np.einsum("r,rc,c->", heights, free, widths))
    return Ground(arena.blocks, rows, columns, cell_size, free_cells)


def coverage_of(ground: Ground) -> Coverage:
    shape = (-(-len(ground.block_rows) // _PAGE), -(-len(ground.block_columns) // _PAGE))
    pages = np.empty((math.prod(shape), _PAGE), np.uint64)
    return Coverage(ground, Sweep.new(left=-(2**62)), np.zeros(shape, np.int32), pages)


@kernel
def swept_pct(coverage: Coverage) -> float:
    return 100.0 * coverage.sweep.swept_cells / coverage.ground.free_cells


@kernel
def sweep_square(coverage: Coverage, x: float, y: float) -> None:
    """Mark the square centred on (x, y)."""
    ground, sweep = coverage.ground, coverage.sweep
    left = math.floor(x / ground.cell_size + 0.5) - CELLS_ACROSS_BODY // 2
    bottom = math.floor(y / ground.cell_size + 0.5) - CELLS_ACROSS_BODY // 2
    if left == sweep.left and bottom == sweep.bottom:
        return
    sweep.left, sweep.bottom = left, bottom
    right = min(left + CELLS_ACROSS_BODY, len(ground.block_columns))
    top = min(bottom + CELLS_ACROSS_BODY, len(ground.block_rows))
    for page_column in range(max(left, 0) // _PAGE, (right - 1) // _PAGE + 1):
        first, end = _within_page(left, right, page_column)
        mask = _ALL_BITS >> np.uint64(_PAGE - (end - first)) << np.uint64(first)
        for page_row in range(max(bottom, 0) // _PAGE, (top - 1) // _PAGE + 1):
            first, end = _within_page(bottom, top, page_row)
            page = _page_index(coverage, page_row, page_column)
            sweep.swept_cells += _clear(coverage.pages[page, first:end], mask)


@kernel
def _within_page(first: int, end: int, page: int) -> tuple[int, int]:
    return max(first - page * _PAGE, 0), min(end - page * _PAGE, _PAGE)


@kernel
def _clear(words: NDArray[np.uint64], mask: np.uint64) -> int:
    """Clear the bits under `mask`, and count those that were set."""
    cleared = 0
    for index in range(len(words)):
        cleared += _count_bits(words[index] & mask)
        words[index] &= ~mask
    return cleared


@kernel
def _page_index(coverage: Coverage, page_row: int, page_column: int) -> int:
    if coverage.directory[page_row, page_column] == 0:
        page = coverage.pages[coverage.sweep.pages_used]
        _mark_free_cells(coverage.ground, page_row * _PAGE, page_column * _PAGE, page)
        coverage.sweep.pages_used += 1
        coverage.directory[page_row, page_column] = coverage.sweep.pages_used
    return int(coverage.directory[page_row, page_column]) - 1


@kernel
def _mark_free_cells(ground: Ground, bottom: int, left: int, page: NDArray[np.uint64]) -> None:
    rows = ground.block_rows[bottom : bottom + _PAGE]
    columns = ground.block_columns[left : left + _PAGE]
    word = np.uint64(0)
    for row in range(len(rows)):
        if row == 0 or rows[row] != rows[row - 1]:
            word = np.uint64(0)
            for bit in range(len(columns)):
                word |= np.uint64(not ground.blocks[rows[row], columns[bit]]) << np.uint64(bit)
        page[row] = word


@intrinsic  # type: ignore[untyped-decorator]
def _count_bits(typing_context: Any, word: Any) -> Any:
    """The processor's population count, which Numba does not expose."""
    return int64(word), lambda context, builder, signature, values: builder.ctpop(values[0])
