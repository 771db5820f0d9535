import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from adaptive_nav.faults.injection import damage_command, damage_proximity
from adaptive_nav.faults.notation import Fault, parse_faults
from adaptive_nav.faults.schedule import schedule_of
from adaptive_nav.model.clock import nanoseconds
from adaptive_nav.model.drive import Velocity, Wheels, drive_of, to_velocity, to_wheels
from adaptive_nav.model.errors import InputError
from adaptive_nav.model.robot import load_robot
from adaptive_nav.model.streams import Seed

PAPER = load_robot("paper")
DRIVE = drive_of(PAPER)


def schedule(text):
    return schedule_of(parse_faults(text, PAPER), PAPER)


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        ("", []),
        ("swap_motors@30", [Fault("swap_motors", (), 30)]),
        (" Swap-Motors @ 30.0s - 60 ", [Fault("swap_motors", (), 30, 60)]),
        ("0/motor_gain: .5, -1", [Fault("motor_gain", (0.5, -1))]),
        (
            "dead_sensors:1,3+reverse_motors",
            [Fault("dead_sensors", (1, 3)), Fault("reverse_motors")],
        ),
    ],
)
def test_notation(text, faults):
    assert list(parse_faults(text, PAPER)) == faults


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("swap", "choose from dead_sensors"),
        ("swap_motors:1", "write it like swap_motors"),
        ("motor_gain:0.5", "write it like motor_gain:0.5,1"),
        ("motor_gain:50,100", "half force is 0.5"),
        ("sensor_noise:0,5", "write it like sensor_noise:0.5"),
        ("sensor_noise:0.05", "the robot's own noise"),
        ("dead_sensors", "write it like"),
        ("dead_sensors:8", "no sensor 8"),
        ("dead_sensors:1.5", "no sensor 1.5"),
        ("dead_sensors:0 1", "write NAME"),
        ("swap_motors@60-30", "end after it starts"),
        ("swap_motors@soon", "write NAME"),
        ("swap_motors@" + "9" * 12, "limited"),
        ("1/swap_motors", "only robot"),
    ],
)
def test_a_wrong_fault_is_explained(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_faults(text, PAPER)


@given(st.floats(-10, 10), st.floats(0, 1e6), st.none() | st.floats(0.001, 1e6))
def test_a_fault_reads_back_as_it_prints(gain, start, length):
    fault = Fault("motor_gain", (gain, 1.0), start, length and start + length)
    assert parse_faults(str(fault), PAPER) == (fault,)


@given(st.lists(st.sampled_from([*"/:,@-+. 019e", "swap_motors", "dead_sensors", "sensor_noise"])))
def test_any_text_gives_a_schedule_or_an_input_error(pieces):
    try:
        starts = [phase.start for phase in schedule("".join(pieces))]
    except InputError as error:
        refusal = str(error)
    else:
        assert starts == sorted({0, *starts})
        return
    assert refusal.startswith("fault '")


@pytest.mark.parametrize(
    ("text", "time", "wheels"),
    [
        ("swap_motors", 0, (0.8, 0.2)),
        ("reverse_motors", 0, (-0.2, -0.8)),
        ("motor_gain:0.5,1", 0, (0.1, 0.8)),
        ("motor_gain:0.5,1+swap_motors", 0, (0.4, 0.2)),
        ("swap_motors+motor_gain:0.5,1", 0, (0.4, 0.2)),
        ("swap_motors@30-60", 29.999, (0.2, 0.8)),
        ("swap_motors@30-60", 30, (0.8, 0.2)),
        ("swap_motors@30-60", 60, (0.2, 0.8)),
        ("swap_motors@30-60+reverse_motors@45", 50, (-0.8, -0.2)),
        ("swap_motors@30-60+reverse_motors@45", 70, (-0.2, -0.8)),
    ],
)
def test_motor_faults(text, time, wheels):
    command = to_velocity(DRIVE, Wheels(0.2, 0.8))
    damaged = damage_command(schedule(text), DRIVE, nanoseconds(time), command)
    assert to_wheels(DRIVE, damaged) == pytest.approx(wheels)


@given(st.floats(-1, 1), st.floats(-1, 1))
def test_idle_faults_change_no_bit(first, second):
    idle, stream = schedule("sensor_noise:0.5@9+swap_motors@9"), Seed(1).stream("test")
    proximity = np.array([first, second] * 4)
    damage_proximity(idle, stream, 0, proximity)
    assert proximity.tolist() == [first, second] * 4
    assert stream.counter == Seed(1).stream("test").counter
    assert damage_command(idle, DRIVE, 0, Velocity(first, second)) == (first, second)


def test_dead_sensors_read_zero_even_under_noise():
    proximity = np.array([0.5] * 7 + [math.nan])
    faults = schedule("dead_sensors:1,3,7+sensor_noise:0.3")
    damage_proximity(faults, Seed(1).stream("test"), 0, proximity)
    assert np.flatnonzero(proximity == 0).tolist() == [1, 3]
    assert math.isnan(proximity[7])


def test_added_noise_amounts_to_replacing_the_sensors_own():
    faults, stream = schedule("sensor_noise:0.5"), Seed(1).stream("test")
    idle = np.random.default_rng(1).uniform(-0.1, 0.1, (20_000, 8))
    for proximity in idle:
        damage_proximity(faults, stream, 0, proximity)
    assert idle.std() == pytest.approx(0.5 / math.sqrt(3), rel=0.005)
    assert 1.8 * idle.clip(0, 1).mean() == pytest.approx(0.225, abs=0.004)  # idle activation
