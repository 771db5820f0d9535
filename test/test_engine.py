import math

import numpy as np
import pytest

from adaptive_nav.engine.batch import simulate
from adaptive_nav.engine.scenario import Scenario
from adaptive_nav.faults.injection import damage_command, damage_proximity
from adaptive_nav.metrics.periods import periods_of
from adaptive_nav.model.drive import to_velocity
from adaptive_nav.model.errors import InputError
from adaptive_nav.model.records import column
from adaptive_nav.model.streams import Seed
from adaptive_nav.perception.flow import flow_meter_of, measure_flow
from adaptive_nav.perception.intake import intake_of, observe
from adaptive_nav.perception.proximity import to_proximity
from adaptive_nav.world.body import move
from adaptive_nav.world.simulator import read_ranges, simulator_of


def path_of(scenario):
    samples = simulate(scenario, trace=True).trace.samples
    return np.column_stack([column(samples, field) for field in ("x", "y", "yaw")])


def test_the_papers_baseline_is_reproduced():
    mean = simulate(Scenario(warmup=120, duration=120), runs=400).mean
    assert mean.hit_time_pct == pytest.approx(2.747, abs=2)
    assert mean.speed_pct == pytest.approx(29.848, abs=5)


def test_an_unconfigured_robot_hits_as_often_as_the_papers():
    assert 8 <= simulate(Scenario(duration=120), runs=400).mean.hit_time_pct <= 17


def test_reversed_motors_hurt_and_then_heal():
    def hits(seed):
        scenario = Scenario(warmup=300, duration=700, faults="reverse_motors@100", seed=seed)
        return column(simulate(scenario, trace=True).trace.samples, "hit").reshape(7, -1)

    before, just_after, *_, at_last = np.mean([hits(seed) for seed in range(100)], axis=(0, 2))
    assert just_after > 3 * max(before, at_last)


@pytest.mark.parametrize("faults", ["", "swap_motors@30+sensor_noise:0.3@60-90+dead_sensors:2@100"])
def test_kernels_called_one_by_one_give_the_engines_exact_trajectory(faults):
    scenario, seed, dt = Scenario(faults=faults, seed=7), Seed(7), 0.02
    robot, schedule, fault_stream = scenario.robot, scenario.schedule, seed.stream("sensor faults")
    simulator, controller = simulator_of(robot, scenario.arena, seed), scenario.new_controller(seed)
    meter, intake = flow_meter_of(robot, scenario.period, seed), intake_of(robot)
    ranges, reaches, proximity = np.empty(8, np.float32), np.full(8, 0.031), np.empty(8)
    body, drive, path = simulator.body, simulator.drive, []
    for now in range(0, scenario.steps * scenario.period, scenario.period):
        read_ranges(simulator, now, ranges)
        to_proximity(ranges, reaches, proximity)
        damage_proximity(schedule, fault_stream, now, proximity)
        observe(intake, proximity, measure_flow(meter, now, body.x, body.y), dt)
        command = to_velocity(drive, controller.step(controller.state, intake.observation, dt))
        move(body, drive, simulator.surroundings, damage_command(schedule, drive, now, command), dt)
        path.append((body.x, body.y, body.yaw))
    assert np.array_equal(path, path_of(scenario))


def test_a_fault_changes_nothing_before_it_starts():
    healthy = path_of(Scenario(warmup=20, duration=40))
    faulty = path_of(Scenario(warmup=20, duration=40, faults=["swap_motors@30"]))
    assert np.flatnonzero((healthy != faulty).any(axis=1))[0] == 1500


def test_a_result_depends_on_its_seed_and_run_alone():
    scenario = Scenario(warmup=5, duration=10)
    measures = simulate(scenario, runs=9, threads=1).measures
    assert len(np.unique(measures, axis=0)) == 9
    assert np.array_equal(simulate(scenario, runs=7, threads=3, trace=True).measures, measures[:7])
    next_seed = simulate(Scenario(warmup=5, duration=10, seed=2), runs=9).measures
    assert not set(next_seed[:, 1]) & set(measures[:, 1])


def test_a_long_trace_adds_up_to_the_measures():
    scenario = Scenario(duration=2500, faults="swap_motors@1000.01-2000+reverse_motors@9000")
    results = simulate(scenario, trace=True)
    periods = periods_of(results.trace, scenario.faults, scenario.period, 0.002)
    assert [(each.start, each.end, len(each.faults)) for each in periods] == [
        (0, 1000.02, 0),
        (1000.02, 2000, 1),
        (2000, 2500, 0),
    ]
    overall = np.average(
        [(each.hit_time_pct, each.speed_pct) for each in periods],
        weights=[each.end - each.start for each in periods],
        axis=0,
    )
    assert (*overall, results.trace.samples[-1].coverage_pct) == pytest.approx(results.mean)


@pytest.mark.parametrize("count", [1, 5, 360])
def test_any_number_of_sensors(robot_file, count):
    bearings = [math.tau * number / count for number in range(count)]
    sensors = [
        {"x": 0.03 * math.cos(each), "y": 0.03 * math.sin(each), "yaw_deg": math.degrees(each)}
        for each in bearings
    ]
    scenario = Scenario(robot=robot_file({"sensors": sensors, "rate": 10}), duration=20)
    results = simulate(scenario, trace=True)
    assert results.trace.probes.shape == (1000, 4 * (count + 1))
    assert 0 < results.mean.speed_pct <= 100


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"diameter": 0.4}, "maze: a robot 0.4 m across overlaps"),
        ({"top_speed": 2}, "through walls"),
    ],
)
def test_a_robot_that_does_not_suit_the_world_is_refused(robot_file, fields, cause):
    with pytest.raises(InputError, match=cause):
        Scenario(robot=robot_file(**fields))


def test_an_interruption_abandons_the_remaining_work():
    def interrupt(finished):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        simulate(Scenario(warmup=1e7), runs=1_000_000, progress=interrupt)
