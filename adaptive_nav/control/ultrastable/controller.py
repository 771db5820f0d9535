"""Builds, saves and restores the network."""

from typing import Any

import numpy as np
from pydantic import Field

from adaptive_nav.control.controller import Controller
from adaptive_nav.control.ultrastable import network
from adaptive_nav.control.ultrastable.network import PROBED, Network
from adaptive_nav.control.ultrastable.parameters import UltrastableParameters
from adaptive_nav.model.errors import InputError
from adaptive_nav.model.records import assign
from adaptive_nav.model.robot import Robot
from adaptive_nav.model.schema import Schema
from adaptive_nav.model.streams import Seed, jitter

_MOTORS = ("left", "right")


class _SavedSynapse(Schema):
    weight: float = Field(ge=-1, le=1)
    age: float = Field(ge=0)


class _SavedNeuron(Schema):
    left: _SavedSynapse
    right: _SavedSynapse


class _Learned(Schema):
    obstacle: list[_SavedNeuron]
    flow: _SavedNeuron


class Ultrastable(Controller):
    name = "ultrastable"
    parameters_type = UltrastableParameters
    step = staticmethod(network.step)
    probe = staticmethod(network.probe)

    def __init__(self, robot: Robot, parameters: UltrastableParameters, seed: Seed) -> None:
        self.state = np.zeros(Network.dtype.itemsize, np.uint8)
        self.network: Network = self.state.view(Network.dtype)[0]
        assign(
            self.network,
            **parameters.model_dump(
                exclude={"rate", "obstacle", "flow", "initial_weight", "ageing", "spread"}
            ),
            ages_in_one_step=parameters.ageing == "step",
            spread_is_variance=parameters.spread == "variance",
            sensor_count=robot.sensor_count,
        )
        assign(self.network.obstacle, **parameters.obstacle.model_dump())
        assign(self.network.flow, **parameters.flow.model_dump())

        names = [*(f"obstacle{number}" for number in range(robot.sensor_count)), "flow"]
        self.probe_names = [f"{name}/{quantity}" for name in names for quantity in PROBED]
        self._neurons = np.asarray(self.network.neurons)[: len(names)]
        stream = seed.stream("first weights")
        for motor in _MOTORS:
            weights = [jitter(stream, parameters.initial_weight) for _ in names]
            self._neurons[motor]["weight"] = weights
        self.begin_trial(seed)

    def begin_trial(self, seed: Seed) -> None:
        self.network.stream = seed.stream("controller")
        self._neurons["activation"] = self._neurons["irritation"] = 0.0

    def learned(self) -> dict[str, Any]:
        *obstacle, flow = (
            {
                motor: {"weight": weight, "age": age}
                for motor, (weight, age) in zip(_MOTORS, synapses, strict=True)
            }
            for synapses in self._neurons[list(_MOTORS)].tolist()
        )
        return {"obstacle": obstacle, "flow": flow}

    def restore(self, learned: Any, source: object) -> None:
        saved = _Learned.parse(learned, source)
        if len(saved.obstacle) != self.network.sensor_count:
            raise InputError(
                f"{source}: saved with {len(saved.obstacle)} sensors, "
                f"but this robot has {self.network.sensor_count}"
            )
        neurons = [*saved.obstacle, saved.flow]
        self._neurons["left"] = [(each.left.weight, each.left.age) for each in neurons]
        self._neurons["right"] = [(each.right.weight, each.right.age) for each in neurons]
