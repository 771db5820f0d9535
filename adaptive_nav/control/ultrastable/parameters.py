"""The paper's constants. It counts in steps; here 50 of them make a second."""

from typing import Annotated, Literal

from pydantic import Field

from adaptive_nav.control.controller import Parameters
from adaptive_nav.model.schema import ANY_CASE, Schema

Gain = Annotated[float, Field(ge=0, le=1000)]
Seconds = Annotated[float, Field(ge=0.001, le=1e6)]
Level = Annotated[float, Field(ge=0, le=1)]


class NeuronParameters(Schema):
    stimulation: Gain = Field(description="multiplies the stimulus")
    activation_time: Seconds = Field(description="time constant of activation, s")
    activation_threshold: float = Field(gt=0, lt=1, description="irritation grows above this")
    irritation_time: Seconds = Field(description="time constant of irritation, s")
    irritation_threshold: Level = Field(description="weights are re-drawn above this")
    change_scale: Gain = Field(description="spread of a re-draw at full activation")


class UltrastableParameters(Parameters):
    obstacle: NeuronParameters = NeuronParameters(
        stimulation=1.8,
        activation_time=0.4,
        activation_threshold=0.25,
        irritation_time=1.6,
        irritation_threshold=0.7,
        change_scale=0.5,
    )
    flow: NeuronParameters = NeuronParameters(
        stimulation=0.7,
        activation_time=0.4,
        activation_threshold=0.65,
        irritation_time=0.8,
        irritation_threshold=0.2,
        change_scale=1.5,
    )
    stillness_slope: Gain = Field(default=25.0, description="of the sigmoid of 1 - flow")
    stillness_offset: Gain = Field(default=7.0, description="of the same sigmoid")
    output_slope: Gain = Field(default=13.0, description="of the sigmoid of activation")
    output_offset: Gain = Field(default=7.0, description="of the same sigmoid")
    subsumption: bool = Field(default=True, description="obstacles silence the flow neuron")
    subsumption_threshold: Level = Field(default=0.5, description="activation that does so")
    initial_weight: Level = Field(default=1.0, description="first weights are within +- this")
    motor_noise: Level = Field(default=0.1, description="each weight adds up to +- this")
    max_age: Seconds = Field(default=200.0, description="a weight ages no further, s")
    min_change_probability: Level = Field(default=0.2, description="of a weight that old")
    ageing: Annotated[Literal["linear", "step"], ANY_CASE] = Field(
        default="linear", description="linear (the paper's text) or step (its code)"
    )
    spread: Annotated[Literal["deviation", "variance"], ANY_CASE] = Field(
        default="deviation", description="read the spread as deviation or variance"
    )
