import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from adaptive_nav.metrics.coverage import coverage_of, ground_of, sweep_square, swept_pct
from adaptive_nav.metrics.measures import measures_of, score_step, scorer_of
from adaptive_nav.world.arena import Arena, Pose, load_arena


def test_the_three_measures_by_hand():
    scorer = scorer_of(ground_of(load_arena("big"), 0.062), 0.002, 0.3, 0.3)
    for step in range(1, 31):
        score_step(scorer, 0.3 + 0.002 * step, 0.3, False)
    for _ in range(10):
        score_step(scorer, 0.36, 0.3, True)
    swept = (62 + 60) * 62 / 570**2
    assert measures_of(scorer) == pytest.approx((25, 75, 100 * swept))


@given(st.integers(0, 2**32), st.integers(1, 30), st.integers(1, 30), st.floats(0.02, 0.2))
def test_coverage_agrees_with_painting_a_dense_grid(seed, rows, columns, diameter):
    random = np.random.default_rng(seed)
    blocks = random.random((rows, columns)) < 0.3
    blocks[0, 0] = False
    block_size, cell = 0.015 * math.sqrt(1.01), diameter / 62
    arena = Arena(blocks, block_size, Pose(0, 0, 0))
    x, y = (np.arange(cell / 2, side, cell) for side in arena.extent)
    free = ~blocks[np.ix_((y / block_size).astype(int), (x / block_size).astype(int))]
    painted = np.zeros_like(free)
    coverage = coverage_of(ground_of(arena, diameter))
    for at_x, at_y in random.uniform(0, arena.extent, (10, 2)).tolist():
        sweep_square(coverage, at_x, at_y)
        painted |= np.outer(abs(y - at_y) < diameter / 2, abs(x - at_x) < diameter / 2)
        assert swept_pct(coverage) == pytest.approx(100 * (painted & free).sum() / free.sum())


def test_a_large_world_uses_pages_only_where_the_robot_went():
    coverage = coverage_of(
        ground_of(Arena(np.zeros((1000, 1000), bool), 0.05, Pose(0, 0, 0)), 0.062)
    )
    sweep_square(coverage, 25.0, 25.0)
    assert coverage.sweep.pages_used <= 4
    assert swept_pct(coverage) == pytest.approx(100 * (0.062 / 50) ** 2)
