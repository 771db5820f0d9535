"""Damage done to what crosses a link.

A healthy link passes every bit unchanged and draws no random number, so a run is the same with an
idle injector as with none.
"""

import math

from adaptive_nav.faults.schedule import Phase, phase_index
from adaptive_nav.model.drive import Drive, Velocity, Wheels, to_velocity, to_wheels
from adaptive_nav.model.kernel import kernel
from adaptive_nav.model.records import Floats, Table
from adaptive_nav.model.streams import Stream, jitter


@kernel
def damage_proximity(schedule: Table[Phase], stream: Stream, now: int, proximity: Floats) -> None:
    phase = schedule[phase_index(schedule, now)]
    for index in range(len(proximity)):
        if phase.added_noise > 0.0:
            proximity[index] += jitter(stream, phase.added_noise)
        if phase.sensors[index].dead and not math.isnan(proximity[index]):
            proximity[index] = 0.0


@kernel
def damage_command(schedule: Table[Phase], drive: Drive, now: int, command: Velocity) -> Velocity:
    phase = schedule[phase_index(schedule, now)]
    if phase.motors_healthy:
        return command
    left, right = to_wheels(drive, command)
    if phase.swapped:
        left, right = right, left
    return to_velocity(drive, Wheels(left * phase.left_gain, right * phase.right_gain))
