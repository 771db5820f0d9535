import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from adaptive_nav.model.streams import Seed
from adaptive_nav.perception.flow import flow_meter_of, measure_flow
from adaptive_nav.perception.intake import intake_of, observe
from adaptive_nav.perception.proximity import to_proximity

TICK = 20_000_000


def test_ranges_follow_rep_117():
    ranges = np.array([0, 0.025, 0.1, 0.11, math.inf, -math.inf, math.nan], np.float32)
    proximity = np.empty(7)
    to_proximity(ranges, np.full(7, 0.1), proximity)
    np.testing.assert_allclose(proximity, [1, 0.75, 0, -0.1, 0, 1, math.nan], atol=1e-6)


@given(st.integers(0, 2**32))
def test_flow_is_the_net_speed_over_the_last_two_seconds(paper, seed):
    meter = flow_meter_of(paper, TICK, Seed(1))._replace(noise=0.0)
    path = np.random.default_rng(seed).uniform(-1, 1, (350, 2)).tolist()
    for tick, position in enumerate(path):
        expected = math.dist(position, path[max(tick - 100, 0)]) / 2
        assert measure_flow(meter, tick * TICK, *position) == pytest.approx(expected)


def test_flow_noise_is_a_tenth_of_full_scale(paper):
    meter = flow_meter_of(paper, TICK, Seed(1))
    speeds = [measure_flow(meter, tick * TICK, 0.0, 0.0) for tick in range(2000)]
    assert (min(speeds), max(speeds)) == pytest.approx((-0.007, 0.007), rel=0.01)


def test_readings_are_clipped_held_and_then_expire(paper):
    intake, nothing = intake_of(paper), np.full(8, math.nan)
    inputs, flow = intake.observation.proximity, intake.observation.flow
    observe(intake, nothing, math.nan, 0.02)
    assert not inputs[0].valid
    assert not flow.valid

    observe(intake, np.array([-0.1, 1.1, *[0.4] * 6]), 0.035, 0.02)
    observe(intake, nothing, math.nan, 0.1)
    assert [inputs[index].value for index in range(3)] == [0, 1, 0.4]
    assert (flow.value, flow.age, flow.valid) == pytest.approx((0.5, 0.1, True))

    observe(intake, nothing, 0.0, 0.15)
    assert not inputs[2].valid
    assert flow.valid
