"""A list of faults as a timeline: between two events, the damage stays the same."""

from collections.abc import Sequence
from typing import Annotated

from adaptive_nav.faults.catalogue import Damage
from adaptive_nav.faults.notation import Fault, events_of
from adaptive_nav.model.kernel import kernel
from adaptive_nav.model.records import Record, Table, assign, column
from adaptive_nav.model.robot import MAX_SENSORS, Robot


class SensorDamage(Record):
    dead: bool


class Phase(Record):
    start: int  # ns
    added_noise: float  # amplitude
    motors_healthy: bool
    swapped: bool
    left_gain: float  # of the motor on the left, whichever command it gets
    right_gain: float
    sensors: Annotated[Table[SensorDamage], MAX_SENSORS]


def schedule_of(faults: Sequence[Fault], robot: Robot) -> Table[Phase]:
    events = sorted({0} | events_of(faults))
    schedule = Phase.table(len(events))
    for phase, event in zip(schedule, events, strict=True):
        damage = Damage()
        for fault in faults:
            if fault.is_active(event):
                fault.kind.inflict(damage, fault.arguments, robot)
        left, right = damage.polarity * damage.left_gain, damage.polarity * damage.right_gain
        assign(
            phase,
            start=event,
            added_noise=damage.added_noise,
            motors_healthy=not damage.swapped and left == right == 1,
            swapped=damage.swapped,
            left_gain=left,
            right_gain=right,
        )
        column(phase.sensors, "dead")[list(damage.dead_sensors)] = True
    return schedule


@kernel
def phase_index(schedule: Table[Phase], now: int) -> int:
    """The last phase that has started by `now`."""
    low, high = 0, len(schedule)
    while high - low > 1:
        middle = (low + high) // 2
        if schedule[middle].start <= now:
            low = middle
        else:
            high = middle
    return low
