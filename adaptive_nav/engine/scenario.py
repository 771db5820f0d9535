"""Everything that decides a run, checked before any of it starts."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import Field

from adaptive_nav.control.catalogue import find_controller
from adaptive_nav.control.controller import Controller
from adaptive_nav.faults.notation import parse_faults
from adaptive_nav.faults.schedule import schedule_of
from adaptive_nav.metrics.coverage import ground_of
from adaptive_nav.model import defaults
from adaptive_nav.model.clock import MAX_SECONDS, NANOSECONDS, nanoseconds
from adaptive_nav.model.errors import InputError
from adaptive_nav.model.robot import load_robot
from adaptive_nav.model.schema import Schema
from adaptive_nav.model.streams import Seed
from adaptive_nav.world.arena import load_arena
from adaptive_nav.world.simulator import simulator_of


class SavedState(NamedTuple):
    """What a controller learned in an earlier run."""

    controller: str
    learned: Any
    source: object  # for messages: where it came from


class _Numbers(Schema):
    warmup: float = Field(ge=0, le=MAX_SECONDS)
    duration: float = Field(gt=0, le=MAX_SECONDS)
    seed: int = Field(ge=0, lt=2**63)


class Scenario:
    """Takes what `adaptive-nav run` takes, and raises InputError if any of it is wrong."""

    def __init__(
        self,
        *,
        world: str | Path = defaults.WORLD,
        robot: str | Path = defaults.ROBOT,
        controller: str = defaults.CONTROLLER,
        parameters: Mapping[str, Any] | None = None,
        faults: str | Iterable[str] = (),
        warmup: float = defaults.WARMUP,
        duration: float = defaults.DURATION,
        seed: int = defaults.SEED,
        state: SavedState | None = None,
    ) -> None:
        numbers = _Numbers.parse({"warmup": warmup, "duration": duration, "seed": seed}, "run")
        self.world_name, self.arena = str(world), load_arena(world)
        self.robot_name, self.robot = str(robot), load_robot(robot)
        self.controller_type = find_controller(controller)
        self.parameters = self.controller_type.parameters_type.overriding(parameters or {})
        joined = faults if isinstance(faults, str) else "+".join(faults)
        self.faults = parse_faults(joined, self.robot)
        self.seed, self.state = numbers.seed, state

        self.period = self.parameters.period
        self.warmup_steps = round(nanoseconds(numbers.warmup) / self.period)
        self.steps = max(round(nanoseconds(numbers.duration) / self.period), 1)
        self.longest_step = self.robot.top_speed * self.seconds(1)
        if self.longest_step > self.robot.diameter / 2:
            raise InputError(
                f"{robot}: at top_speed it moves more than its radius in one step and could pass "
                f"through walls; raise the controller's rate above {self.parameters.rate:g}"
            )
        try:
            self.ground = ground_of(self.arena, self.robot.diameter)
            simulator_of(self.robot, self.arena, Seed(self.seed))
        except InputError as error:
            raise InputError(f"{world}: {error}") from None
        self.schedule = schedule_of(self.faults, self.robot)
        self.probe_names = self.new_controller(Seed(self.seed)).probe_names

    def seconds(self, steps: int) -> float:
        return steps * self.period / NANOSECONDS

    def new_controller(self, seed: Seed) -> Controller:
        controller = self.controller_type(self.robot, self.parameters, seed)
        if (state := self.state) is not None:
            if state.controller != controller.name:
                raise InputError(
                    f"{state.source}: saved by {state.controller!r}, not {controller.name!r}"
                )
            controller.restore(state.learned, state.source)
        return controller
