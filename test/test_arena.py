import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from adaptive_nav.model.errors import InputError
from adaptive_nav.world.arena import load_arena, parse_grid


@pytest.mark.parametrize("name", ["big", "easy", "Maze", "diagonal_maze"])
def test_the_papers_arenas_start_at_the_centre_facing_up(name):
    arena = load_arena(name)
    assert arena.extent == pytest.approx((0.6, 0.6))
    assert arena.start == pytest.approx((0.3, 0.3, math.pi / 2))


@given(
    arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=12)),
    st.sampled_from(["\n", "\r\n", "\r", " \n\n", "\t\n  "]),
)
def test_the_first_line_is_the_top_however_lines_end(blocks, ending):
    text = "".join("".join(".#"[int(block)] for block in row) + ending for row in blocks)
    assert np.array_equal(parse_grid(text, "grid").blocks, blocks[::-1])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("###\n#.\n###", "line 2: 2 cells, but the first row has 3"),
        ("###\n\n# #", "line 3: found ' '"),
        ("\n \n", "empty"),
        ("." * 4001, "limit"),
    ],
    ids=["ragged", "stray", "empty", "wide"],
)
def test_a_wrong_grid_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_grid(text, "grid")
