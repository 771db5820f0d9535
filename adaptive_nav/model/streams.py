"""Random streams. Each component owns one, so no draw of its shifts another's."""

import hashlib
import math
from typing import NamedTuple

import numpy as np

from adaptive_nav.model.kernel import kernel
from adaptive_nav.model.records import Record


class Stream(Record):
    """SplitMix64 (Steele, Lea and Flood, 2014): one word of state, which fits inside a record."""

    counter: np.uint64


class Seed(NamedTuple):
    """Names one trial of one robot. Any process that knows it derives the same streams."""

    seed: int
    run: int = 0
    robot: int = 0
    trial: int = 0

    def stream(self, component: str) -> Stream:
        key = f"{self.seed}/{self.run}/{self.robot}/{self.trial}/{component}"
        digest = hashlib.blake2b(key.encode(), digest_size=8).digest()
        return Stream.new(counter=int.from_bytes(digest))


@kernel
def uniform(stream: Stream) -> float:
    """A draw from [0, 1)."""
    stream.counter += np.uint64(0x9E3779B97F4A7C15)
    bits = stream.counter
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    bits ^= bits >> np.uint64(31)
    return float(np.int64(bits >> np.uint64(11))) * 2.0**-53


@kernel
def jitter(stream: Stream, amplitude: float) -> float:
    """A uniform draw from +-amplitude."""
    return amplitude * (2.0 * uniform(stream) - 1.0)


@kernel
def gaussian(stream: Stream) -> float:
    """A standard normal draw, by the Box-Muller transform."""
    radius = math.sqrt(-2.0 * math.log(1.0 - uniform(stream)))
    return radius * math.cos(math.tau * uniform(stream))
