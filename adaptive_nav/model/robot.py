"""The robot description, as written in YAML. Metres and seconds; x forward, y left."""

import math
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from adaptive_nav.model.clock import MAX_RATE
from adaptive_nav.model.files import locate, read_yaml
from adaptive_nav.model.schema import Schema

MAX_SENSORS = 360

Length = Annotated[float, Field(ge=0.001, le=30)]
Share = Annotated[float, Field(ge=0, le=1)]
FieldOfView = Annotated[float, Field(gt=0, le=360)]


class Sensor(Schema):
    """One proximity sensor. `reach` and `field_of_view_deg` override the shared values."""

    x: float
    y: float
    yaw_deg: float
    reach: Length | None = None
    field_of_view_deg: FieldOfView | None = None


class Proximity(Schema):
    rate: float = Field(default=50.0, ge=0.1, le=MAX_RATE)
    noise: Share = 0.1
    reach: Length
    radius: float = Field(default=0.0, ge=0, le=1)
    field_of_view_deg: FieldOfView = 90.0
    sensors: list[Sensor] = Field(min_length=1, max_length=MAX_SENSORS)

    @property
    def reaches(self) -> list[float]:
        return [sensor.reach or self.reach for sensor in self.sensors]


class Flow(Schema):
    window: float = Field(default=2.0, ge=0.01, le=60)
    full_scale: float = Field(default=0.7, ge=0.01, le=1)
    noise: Share = 0.1


class Robot(Schema):
    format: int = Field(default=1, ge=1, le=1)
    diameter: float = Field(ge=0.005, le=5)
    track: Length
    top_speed: float = Field(ge=0.001, le=10)
    proximity: Proximity
    flow: Flow = Field(default_factory=Flow)

    @property
    def sensor_count(self) -> int:
        return len(self.proximity.sensors)

    @property
    def full_flow_speed(self) -> float:
        """The speed, in m/s, at which flow reads 1."""
        return self.flow.full_scale * self.top_speed

    @model_validator(mode="after")
    def _sensors_are_near_the_body(self) -> Self:
        for number, sensor in enumerate(self.proximity.sensors):
            offset = math.hypot(sensor.x, sensor.y)
            if offset > 2 * self.diameter:
                raise ValueError(
                    f"sensor {number} is {offset:g} m from the centre of a body "
                    f"{self.diameter:g} m across; x and y are in metres"
                )
        return self


def load_robot(name_or_path: str | Path) -> Robot:
    path = locate("robot", name_or_path)
    return Robot.parse(read_yaml(path), path)
