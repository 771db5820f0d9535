"""One step of the network: a neuron per proximity sensor, then one for flow."""

import math
from typing import Annotated

from adaptive_nav.model.drive import Wheels
from adaptive_nav.model.kernel import clip, kernel
from adaptive_nav.model.observation import Observation
from adaptive_nav.model.records import Bytes, Floats, Record, Table
from adaptive_nav.model.robot import MAX_SENSORS
from adaptive_nav.model.streams import Stream, gaussian, jitter, uniform

PROBED = ("activation", "irritation", "left_weight", "right_weight")


class Synapse(Record):
    weight: float  # in [-1, 1]
    age: float  # s in use since it was drawn


class Neuron(Record):
    activation: float  # in [0, 1]
    irritation: float  # in [0, 1]
    left: Synapse
    right: Synapse


class Kind(Record):
    """What the neurons of one kind share: see `NeuronParameters`."""

    stimulation: float
    activation_time: float
    activation_threshold: float
    irritation_time: float
    irritation_threshold: float
    change_scale: float


class Network(Record):
    """The constants (see `UltrastableParameters`), then what changes."""

    obstacle: Kind
    flow: Kind
    stillness_slope: float
    stillness_offset: float
    output_slope: float
    output_offset: float
    subsumption: bool
    subsumption_threshold: float
    motor_noise: float
    max_age: float
    min_change_probability: float
    ages_in_one_step: bool
    spread_is_variance: bool
    sensor_count: int

    stream: Stream
    neurons: Annotated[Table[Neuron], MAX_SENSORS + 1]  # the flow neuron follows the sensors'


_NETWORK = Network.dtype


@kernel
def step(state: Bytes, observation: Observation, dt: float) -> Wheels:
    network: Network = state.view(_NETWORK)[0]
    left = right = 0.0
    subsumed = False
    for index in range(network.sensor_count):
        neuron, reading = network.neurons[index], observation.proximity[index]
        _adapt(network, network.obstacle, neuron, reading.value if reading.valid else 0.0, dt)
        subsumed |= network.subsumption and neuron.activation > network.subsumption_threshold
        push = _fire(network, neuron, dt)
        left, right = left + push.left, right + push.right

    neuron = network.neurons[network.sensor_count]
    if observation.flow.valid:  # unknown flow is no evidence of standing still
        stillness = _sigmoid(
            1.0 - observation.flow.value, network.stillness_slope, network.stillness_offset
        )
        _adapt(network, network.flow, neuron, stillness, dt)
    if not subsumed:
        push = _fire(network, neuron, dt)
        left, right = left + push.left, right + push.right
    return Wheels(clip(left, -1.0, 1.0), clip(right, -1.0, 1.0))


@kernel
def _adapt(network: Network, kind: Kind, neuron: Neuron, stimulus: float, dt: float) -> None:
    pull = kind.stimulation * stimulus - neuron.activation
    activation = clip(neuron.activation + pull * min(dt / kind.activation_time, 1.0), 0.0, 1.0)
    discomfort = _discomfort(activation, kind.activation_threshold)
    neuron.activation = activation
    neuron.irritation = clip(neuron.irritation + discomfort * (dt / kind.irritation_time), 0.0, 1.0)
    if neuron.irritation > kind.irritation_threshold:
        _redraw(network, neuron.left, kind.change_scale * activation)
        _redraw(network, neuron.right, kind.change_scale * activation)
        neuron.irritation = 0.0


@kernel
def _discomfort(activation: float, threshold: float) -> float:
    """Piecewise linear through (0, -1), (threshold, 0) and (1, 1)."""
    return (activation - threshold) / (threshold if activation < threshold else 1.0 - threshold)


@kernel
def _redraw(network: Network, synapse: Synapse, spread: float) -> None:
    """Maybe move the weight at random: the longer it has served, the less likely."""
    maturity = min(synapse.age / network.max_age, 1.0)
    if network.ages_in_one_step:
        maturity = float(math.floor(maturity))
    if uniform(network.stream) < 1.0 - (1.0 - network.min_change_probability) * maturity:
        deviation = math.sqrt(spread) if network.spread_is_variance else spread
        synapse.weight = clip(synapse.weight + deviation * gaussian(network.stream), -1.0, 1.0)
        synapse.age = 0.0


@kernel
def _fire(network: Network, neuron: Neuron, dt: float) -> Wheels:
    output = _sigmoid(neuron.activation, network.output_slope, network.output_offset)
    left = _transmit(network, neuron.left, output, dt)
    return Wheels(left, _transmit(network, neuron.right, output, dt))


@kernel
def _transmit(network: Network, synapse: Synapse, output: float, dt: float) -> float:
    synapse.age = min(synapse.age + dt, network.max_age)
    return output * synapse.weight + jitter(network.stream, network.motor_noise)


@kernel
def _sigmoid(level: float, slope: float, offset: float) -> float:
    if level == 0.0 or level == 1.0:
        return level
    return 1.0 / (1.0 + math.exp(offset - slope * level))


@kernel
def probe(state: Bytes, values: Floats) -> None:
    network: Network = state.view(_NETWORK)[0]
    for index in range(network.sensor_count + 1):
        neuron, first = network.neurons[index], index * len(PROBED)
        values[first] = neuron.activation
        values[first + 1] = neuron.irritation
        values[first + 2] = neuron.left.weight
        values[first + 3] = neuron.right.weight
