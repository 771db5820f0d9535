"""What every controller provides."""

import functools
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from typing import Any, ClassVar, NamedTuple, Self

import numba
from pydantic import Field

from adaptive_nav.model.clock import MAX_RATE, nanoseconds
from adaptive_nav.model.drive import Wheels
from adaptive_nav.model.errors import InputError
from adaptive_nav.model.kernel import by_address
from adaptive_nav.model.observation import Observation
from adaptive_nav.model.records import Bytes, Floats
from adaptive_nav.model.robot import Robot
from adaptive_nav.model.schema import Schema
from adaptive_nav.model.streams import Seed

Step = Callable[[Bytes, Observation, float], Wheels]
Probe = Callable[[Bytes, Floats], None]


class Constant(NamedTuple):
    name: str
    value: Any
    meaning: str


def _constants_of(group: Schema, prefix: str) -> Iterator[Constant]:
    for name, field in type(group).model_fields.items():
        value = getattr(group, name)
        if isinstance(value, Schema):
            yield from _constants_of(value, f"{prefix}{name}.")
        else:
            yield Constant(prefix + name, value, field.description or "")


class Parameters(Schema):
    """A controller's constants. Those of a nested group have dotted names, as in ROS."""

    rate: float = Field(default=50.0, ge=1, le=MAX_RATE, description="steps per second")

    @property
    def period(self) -> int:
        """Nanoseconds between steps."""
        return nanoseconds(1 / self.rate)

    def constants(self) -> list[Constant]:
        return list(_constants_of(self, prefix=""))

    def flattened(self) -> dict[str, Any]:
        return {constant.name: constant.value for constant in self.constants()}

    @classmethod
    def overriding(cls, changes: Mapping[str, Any]) -> Self:
        """The defaults, but for `changes`."""
        defaults = cls()
        known, values = defaults.flattened(), defaults.model_dump()
        for written, value in changes.items():
            name = written.strip().lower()
            if name not in known:
                raise InputError(f"unknown parameter {written!r}; `adaptive-nav list` shows them")
            group, _, inner = name.rpartition(".")
            (values[group] if group else values)[inner] = value
        return cls.parse(values, "parameters")


class Controller(ABC):
    """Owns the state that its two kernels work on.

    `step(state, observation, dt)` returns wheel commands in [-1, 1]. `probe(state, values)` fills
    in one value for each of `probe_names`. The state is passed as bytes, so that one compiled loop
    serves every controller.
    """

    name: ClassVar[str]
    parameters_type: ClassVar[type[Parameters]]
    step: ClassVar["staticmethod[[Bytes, Observation, float], Wheels]"]
    probe: ClassVar["staticmethod[[Bytes, Floats], None]"]

    state: Bytes
    probe_names: list[str]  # "part/quantity"

    @abstractmethod
    def __init__(self, robot: Robot, parameters: Any, seed: Seed) -> None:
        """A controller that has learned nothing yet."""

    @abstractmethod
    def begin_trial(self, seed: Seed) -> None:
        """Keep what was learned, and forget the rest."""

    @abstractmethod
    def learned(self) -> dict[str, Any]:
        """What was learned, fit for JSON."""

    @abstractmethod
    def restore(self, learned: Any, source: object) -> None:
        """Take back what `learned` gave, or raise an InputError that starts with `source`."""


class Addresses(NamedTuple):
    step: Step
    probe: Probe


@functools.cache
def addresses_of(controller: type[Controller]) -> Addresses:
    """A controller's kernels, as arguments for the engine's."""
    state, observation = numba.uint8[::1], numba.from_dtype(Observation.dtype)
    wheels = numba.typeof(Wheels(0.0, 0.0))
    return Addresses(
        by_address(controller.step, wheels(state, observation, numba.float64)),
        by_address(controller.probe, numba.void(state, numba.float64[::1])),
    )
