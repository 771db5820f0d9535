"""What the engine and the nodes rely on, for every controller."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from adaptive_nav.control.catalogue import CONTROLLERS
from adaptive_nav.engine.scenario import Scenario
from adaptive_nav.model.streams import Seed
from adaptive_nav.perception.intake import intake_of, observe

pytestmark = pytest.mark.parametrize("name", CONTROLLERS)
READING = st.floats(-2, 2) | st.sampled_from([math.nan, math.inf, -math.inf])


@given(ticks=st.lists(st.tuples(READING, READING, st.floats(0, 10)), min_size=1))
def test_commands_stay_in_range_whatever_arrives(name, ticks):
    scenario = Scenario(controller=name)
    controller, intake = scenario.new_controller(Seed(1)), intake_of(scenario.robot)
    for proximity, flow, dt in ticks:
        observe(intake, np.full(8, proximity), flow, dt)
        wheels = controller.step(controller.state, intake.observation, dt)
        assert all(-1 <= wheel <= 1 for wheel in wheels)
    probes = np.full(len(controller.probe_names), math.nan)
    controller.probe(controller.state, probes)
    assert np.isfinite(probes).all()


def test_every_parameter_says_what_it_means(name):
    assert all(constant.meaning for constant in CONTROLLERS[name].parameters_type().constants())
