import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from adaptive_nav.model.drive import Velocity, Wheels, drive_of, to_velocity, to_wheels
from adaptive_nav.model.errors import InputError
from adaptive_nav.model.robot import Robot, load_robot
from adaptive_nav.model.streams import Seed
from adaptive_nav.world.arena import Pose, load_arena, parse_grid
from adaptive_nav.world.body import move
from adaptive_nav.world.simulator import place, read_ranges, simulator_of

DT, TICK = 0.02, 20_000_000
BLOCK_RADIUS = 0.0075
BIG = load_arena("big")
WHEEL = st.floats(-1, 1)


def with_sensing(**changes):
    content = load_robot("paper").model_dump()
    content["proximity"] |= {"noise": 0} | changes
    return Robot.model_validate(content)


def drive(simulator, command, steps=1):
    if isinstance(command, Wheels):
        command = to_velocity(simulator.drive, command)
    for _ in range(steps):
        move(simulator.body, simulator.drive, simulator.surroundings, command, DT)
    return simulator.body


def ranges_of(simulator, tick=0):
    ranges = np.empty(len(simulator.sectors), np.float32)
    read_ranges(simulator, tick * TICK, ranges)
    return ranges


def block_centres(arena):
    walled = np.pad(arena.blocks, 1, constant_values=True)
    return (np.argwhere(walled)[:, ::-1] - 0.5) * arena.block_size


def test_wheels_give_the_papers_speed_and_turn_rate(paper):
    assert to_velocity(drive_of(paper), Wheels(1.0, 1.0)) == pytest.approx((0.1, 0))
    assert to_velocity(drive_of(paper), Wheels(0.0, 1.0)) == pytest.approx((0.05, math.pi))


@given(WHEEL, WHEEL)
def test_a_twist_converts_back_to_its_wheels(paper, left, right):
    velocity = to_velocity(drive_of(paper), Wheels(left, right))
    assert to_wheels(drive_of(paper), velocity) == pytest.approx((left, right))


@pytest.mark.parametrize(
    ("command", "travel"),
    [((0.1, 0.0), 0.1), ((5.0, 0.0), 0.1), ((math.nan, 0.0), 0), ((0.1, math.inf), 0)],
)
def test_a_seconds_travel(paper, command, travel):
    body = drive(simulator_of(paper, BIG, Seed(1)), Velocity(*command), steps=50)
    assert (body.x, body.y, body.yaw) == pytest.approx((0.3, 0.3 + travel, math.pi / 2))


def test_a_move_into_a_wall_is_undone_but_its_turn_is_kept(paper):
    simulator = simulator_of(paper, BIG, Seed(1))
    body = drive(simulator, Wheels(1.0, 1.0), steps=200)
    x, y, yaw = body.x, body.y, body.yaw
    drive(simulator, Wheels(0.9, 1.0))
    assert body.hit
    assert (body.x, body.y) == (x, y)
    assert body.yaw == pytest.approx(yaw + 0.1 * math.pi * DT)
    assert not drive(simulator, Wheels(-1.0, -1.0)).hit


def test_a_grid_without_a_border_still_holds_the_robot(paper):
    arena = parse_grid(("." * 10 + "\n") * 10, "open")
    body = drive(simulator_of(paper, arena, Seed(1)), Wheels(1.0, 1.0), steps=200)
    assert body.hit
    assert body.y < 0.15


@pytest.mark.parametrize("pose", [(0.02, 0.3, 0), (-1, 0.3, 0), (0.3, 0.3, math.nan)])
def test_a_robot_is_not_put_where_it_cannot_be(paper, pose):
    simulator = simulator_of(paper, BIG, Seed(1))
    with pytest.raises(InputError):
        place(simulator, BIG, Pose(*pose))
    assert (simulator.body.x, simulator.body.y) == (0.3, 0.3)


def test_a_wall_straight_ahead_reads_the_gap_between_the_discs():
    simulator = simulator_of(with_sensing(), BIG, Seed(1))
    place(simulator, BIG, Pose(0.3075, 0.5445, math.pi / 2))
    # The block at y = 592.5 mm, less 18 to the sensor, its 12.5 radius and the block's 7.5.
    assert ranges_of(simulator)[[0, 4]] == pytest.approx([0.010, 0.031])


SENSORS = st.fixed_dictionaries(
    {
        "x": st.floats(-0.03, 0.03),
        "y": st.floats(-0.03, 0.03),
        "yaw_deg": st.floats(-360, 360),
        "reach": st.floats(0.01, 0.8),
        "field_of_view_deg": st.floats(5, 360),
    }
)


@given(st.lists(SENSORS, min_size=1, max_size=4), st.integers(0, 2**32))
def test_sensing_and_contact_agree_with_a_search_of_every_block(sensors, seed):
    arena, robot = load_arena("diagonal_maze"), with_sensing(sensors=sensors)
    simulator, centres = simulator_of(robot, arena, Seed(1)), block_centres(arena)
    wheels = np.random.default_rng(seed).uniform(0.5, 1, (30, 2))
    for tick, (left, right) in enumerate(wheels.tolist()):
        body = drive(simulator, Wheels(left, right), steps=7)
        position, heading = complex(body.x, body.y), np.exp(1j * body.yaw)
        blocks = centres @ [1, 1j]
        assert abs(blocks - position).min() >= 0.031 + BLOCK_RADIUS - 1e-12
        for sensor, measured in zip(sensors, ranges_of(simulator, tick), strict=True):
            offsets = (blocks - position) / heading - complex(sensor["x"], sensor["y"])
            bearings = np.angle(offsets / np.exp(1j * math.radians(sensor["yaw_deg"])), deg=True)
            seen = abs(offsets[abs(bearings) <= sensor["field_of_view_deg"] / 2])
            gap = seen.min(initial=math.inf) - 0.0125 - BLOCK_RADIUS
            assert measured == pytest.approx(min(gap, sensor["reach"]), abs=1e-6)


def test_noise_is_uniform_and_not_yet_clipped(paper):
    simulator = simulator_of(paper, BIG, Seed(1))
    noise = np.array([ranges_of(simulator, tick) for tick in range(1000)]) / 0.031 - 1
    assert (noise.min(), noise.mean(), noise.max()) == pytest.approx((-0.1, 0, 0.1), abs=0.002)
    assert noise.std() == pytest.approx(0.1 / math.sqrt(3), rel=0.02)


def test_slow_sensors_send_no_data_between_readings():
    simulator = simulator_of(with_sensing(rate=16), BIG, Seed(1))
    assert sum(np.isfinite(ranges_of(simulator, tick)).all() for tick in range(100)) == 32
