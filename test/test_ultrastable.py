import math

import numpy as np
import pytest

from adaptive_nav.control.ultrastable.controller import Ultrastable
from adaptive_nav.control.ultrastable.parameters import UltrastableParameters
from adaptive_nav.model.errors import InputError
from adaptive_nav.model.robot import load_robot
from adaptive_nav.model.streams import Seed
from adaptive_nav.perception.intake import intake_of, observe

PAPER = load_robot("paper")
FULL_FLOW = 0.07  # m/s


class Bench:
    """A network without motor noise, with every weight 0, fed chosen readings."""

    def __init__(self, seed=1, **changes):
        changes = {name.replace("__", "."): value for name, value in changes.items()}
        parameters = UltrastableParameters.overriding(
            {"motor_noise": 0, "initial_weight": 0} | changes
        )
        self.controller = Ultrastable(PAPER, parameters, Seed(seed))
        self.neurons = self.controller.network.neurons
        self.front, self.flow = self.neurons[0], self.neurons[8]
        self.intake = intake_of(PAPER)

    def step(self, front=0.0, flow=FULL_FLOW, steps=1, dt=0.02):
        for _ in range(steps):
            observe(self.intake, np.array([front, *[0.0] * 7]), flow, dt)
            wheels = self.controller.step(self.controller.state, self.intake.observation, dt)
        return wheels


def test_one_step_by_hand():
    bench = Bench()
    bench.front.activation, bench.front.irritation = 0.4, 0.1
    bench.front.left.weight, bench.front.right.weight = 0.5, -1
    wheels = bench.step(front=0.5, flow=0.7 * FULL_FLOW)

    activation = 0.4 + (1.8 * 0.5 - 0.4) / 20
    output = 1 / (1 + math.exp(7 - 13 * activation))
    assert bench.front.activation == pytest.approx(activation)
    assert bench.front.irritation == pytest.approx(0.1 + (activation - 0.25) / 0.75 / 80)
    assert wheels == pytest.approx((0.5 * output, -output))
    assert bench.flow.activation == pytest.approx(0.7 / (1 + math.exp(7 - 25 * 0.3)) / 20)


def test_irritation_fades_at_full_rate_with_no_activation():
    bench = Bench()
    bench.front.irritation = 0.5
    bench.step(steps=20)
    assert bench.front.irritation == pytest.approx(0.25)


def test_the_sigmoid_is_exact_at_its_ends():
    bench = Bench()
    bench.front.left.weight = 0.5
    assert bench.step().left == 0
    assert bench.step(front=1.0, steps=30).left == 0.5


@pytest.mark.parametrize(("subsumption", "heard"), [(True, False), (False, True)])
def test_a_near_obstacle_silences_the_flow_neuron_but_it_still_adapts(subsumption, heard):
    bench = Bench(subsumption=subsumption)
    bench.front.activation, bench.flow.activation, bench.flow.left.weight = 0.6, 0.68, 1
    wheels = bench.step(front=0.5, flow=0.0)
    assert (wheels.left > 0, bench.flow.left.age > 0) == (heard, heard)
    assert bench.flow.irritation > 0


def test_lasting_discomfort_redraws_only_that_neurons_weights():
    bench = Bench()
    bench.front.activation = 1
    bench.step(front=1.0, steps=55)  # irritation reaches 0.7 after 0.7 x 80 steps
    assert bench.front.left.weight == 0
    bench.step(front=1.0, steps=2)
    assert 0 != bench.front.left.weight != bench.front.right.weight
    assert bench.front.irritation < 0.02
    assert bench.front.left.age < 0.05
    assert bench.neurons[1].left.weight == 0


def redrawn_weights(age, **changes):
    bench, weights = Bench(obstacle__change_scale=0.04, **changes), []
    for _ in range(3000):
        bench.front.activation, bench.front.irritation = 1, 0.7
        bench.front.left.weight, bench.front.left.age = 0, age
        bench.step(front=1.0)
        weights.append(bench.front.left.weight)
    return np.array(weights)


@pytest.mark.parametrize(
    ("ageing", "age", "probability"),
    [
        ("linear", 0, 1),
        ("linear", 100, 0.6),
        ("linear", 200, 0.2),
        ("step", 199, 1),
        ("Step", 200, 0.2),
    ],
)
def test_older_weights_change_less_often(ageing, age, probability):
    assert (redrawn_weights(age, ageing=ageing) != 0).mean() == pytest.approx(probability, abs=0.03)


@pytest.mark.parametrize(("spread", "deviation"), [("deviation", 0.04), ("variance", 0.2)])
def test_both_readings_of_the_spread(spread, deviation):
    assert redrawn_weights(0, spread=spread).std() == pytest.approx(deviation, rel=0.05)


def test_each_weight_adds_its_own_motor_noise():
    bench = Bench(motor_noise=0.1)
    wheels = np.array([bench.step() for _ in range(3000)])
    assert wheels.std(axis=0) == pytest.approx([0.1 * math.sqrt(9 / 3)] * 2, rel=0.05)


def test_time_constants_hold_at_another_rate():
    slow, fast = Bench(), Bench()
    slow.step(front=0.3, steps=20)
    fast.step(front=0.3, steps=80, dt=0.005)
    assert fast.front.activation == pytest.approx(slow.front.activation, rel=0.02)


def test_stale_inputs_cause_no_rewiring():
    bench = Bench()
    bench.step(front=1.0, flow=0.0)
    bench.step(front=math.nan, flow=math.nan, steps=1000)
    assert bench.front.activation == pytest.approx(0)
    assert bench.front.left.weight == bench.flow.left.weight == 0


def test_a_new_trial_keeps_weights_and_ages_only():
    bench = Bench()
    bench.step(front=1.0, flow=0.0, steps=100)
    learned = bench.controller.learned()
    bench.controller.begin_trial(Seed(1, trial=1))
    assert bench.controller.learned() == learned != Bench().controller.learned()
    assert bench.front.activation == bench.front.irritation == bench.flow.activation == 0


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"obstacle.treshold": 1}, "unknown parameter 'obstacle.treshold'"),
        ({"flow.activation_threshold": 1}, "flow.activation_threshold: should be less than 1"),
        ({"rate": "fast"}, "rate: should be a valid number"),
    ],
)
def test_a_wrong_parameter_is_named(changes, cause):
    with pytest.raises(InputError, match=cause):
        UltrastableParameters.overriding(changes)
