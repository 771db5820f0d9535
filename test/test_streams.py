import numpy as np
import pytest

from adaptive_nav.model.streams import Seed, Stream, gaussian, uniform


def test_the_generator_is_splitmix64():
    stream = Stream.new(counter=0)
    published = [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]
    assert [uniform(stream) for _ in published] == [(word >> 11) / 2**53 for word in published]


def test_every_part_of_a_seed_gives_another_stream():
    seeds = [Seed(1), Seed(2), Seed(1, run=1), Seed(1, robot=1), Seed(1, trial=1)]
    draws = {uniform(seed.stream(component)) for seed in seeds for component in "ab"}
    assert len(draws) == 10
    assert uniform(Seed(1).stream("a")) in draws


def test_gaussian_draws_are_standard_normal():
    stream = Seed(1).stream("test")
    draws = np.array([gaussian(stream) for _ in range(20_000)])
    assert (draws.mean(), draws.std()) == pytest.approx((0, 1), abs=0.02)
    assert (abs(draws) > 1.96).mean() == pytest.approx(0.05, abs=0.005)
