"""All that a controller knows of the world."""

from typing import Annotated

from adaptive_nav.model.records import Record, Table
from adaptive_nav.model.robot import MAX_SENSORS


class Input(Record):
    value: float  # the newest reading, in [0, 1]
    age: float  # s since it arrived; infinite before the first
    valid: bool  # young enough to act on


class Observation(Record):
    sensor_count: int
    flow: Input  # 0 is standing still, 1 is the robot's full scale
    proximity: Annotated[Table[Input], MAX_SENSORS]  # 0 is nothing in reach, 1 is touching
