"""From ranges to proximity: 0 at the sensor's reach, 1 when touching."""

import math

import numpy as np
from numpy.typing import NDArray

from adaptive_nav.model.kernel import kernel
from adaptive_nav.model.records import Floats


@kernel
def to_proximity(ranges: NDArray[np.float32], reaches: Floats, proximity: Floats) -> None:
    """Follows REP 117: +Inf is nothing seen, -Inf too close, and NaN no data, which stays NaN.

    Finite readings are not clipped here, but once, on entering the observation.
    """
    for index in range(len(ranges)):
        distance = ranges[index]
        if math.isinf(distance):
            proximity[index] = 0.0 if distance > 0 else 1.0
        else:
            proximity[index] = 1.0 - distance / reaches[index]
