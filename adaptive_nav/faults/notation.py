"""Faults as users write them: `[ROBOT/]NAME[:ARGS][@START[-END]]`, joined by `+`."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from adaptive_nav.faults.catalogue import FAULT_KINDS, Arguments, Damage, FaultKind
from adaptive_nav.model.clock import MAX_SECONDS, nanoseconds
from adaptive_nav.model.errors import InputError, unknown_name
from adaptive_nav.model.robot import Robot

MAX_FAULTS = 200

_NUMBER = r"(?:\d+(?:\.\d*)?|\.\d+)"
_FAULT = re.compile(
    rf"""(?:(?:robot_?)?(?P<robot>\d{{1,6}})/)?
         (?P<name>[a-z_-]+)
         (?::(?P<arguments>-?{_NUMBER}(?:,-?{_NUMBER})*))?
         (?:@(?P<start>{_NUMBER})s?(?:-(?P<end>{_NUMBER})s?)?)?""",
    re.VERBOSE,
)


class Fault(NamedTuple):
    name: str
    arguments: Arguments = ()
    start: float = 0.0  # s
    end: float | None = None  # s; None lasts to the end of the run

    @property
    def kind(self) -> FaultKind:
        return FAULT_KINDS[self.name]

    def is_active(self, now: int) -> bool:
        """`now` is in nanoseconds."""
        return nanoseconds(self.start) <= now and (self.end is None or now < nanoseconds(self.end))

    def __str__(self) -> str:
        text = self.name
        if self.arguments:
            text += ":" + ",".join(map(_plain, self.arguments))
        if self.start or self.end is not None:
            text += f"@{_plain(self.start)}"
        return text if self.end is None else f"{text}-{_plain(self.end)}"


def events_of(faults: Iterable[Fault]) -> set[int]:
    """The times, in nanoseconds, at which a fault starts or ends."""
    times = (time for fault in faults for time in (fault.start, fault.end))
    return {nanoseconds(time) for time in times if time is not None}


def parse_faults(text: str, robot: Robot) -> tuple[Fault, ...]:
    """Read the faults in `text`, and check that each can befall `robot`."""
    written = [part.strip() for part in text.split("+") if part.strip()]
    if len(written) > MAX_FAULTS:
        raise InputError(f"{len(written):,} faults are more than the limit of {MAX_FAULTS:,}")
    faults = []
    for part in written:
        try:
            faults.append(_parse(part, robot))
        except InputError as error:
            raise InputError(f"fault {part!r}: {error}") from None
    return tuple(faults)


def _parse(text: str, robot: Robot) -> Fault:
    match = _FAULT.fullmatch("".join(map(str.strip, re.split(r"([/:,@-])", text.lower()))))
    if match is None:
        raise InputError("write NAME[:ARGS][@START[-END]], such as motor_gain:0.5,1@30-60")
    if int(match["robot"] or 0) != 0:
        raise InputError("the only robot is robot 0")
    name = match["name"].replace("-", "_")
    if name not in FAULT_KINDS:
        raise unknown_name("name", name, FAULT_KINDS)
    fault = Fault(
        name,
        tuple(map(float, match["arguments"].split(","))) if match["arguments"] else (),
        float(match["start"] or 0),
        float(match["end"]) if match["end"] else None,
    )
    expected, given = fault.kind.argument_count, len(fault.arguments)
    if not (given > 0 if expected is None else given == expected):
        raise InputError(f"wrong number of arguments; write it like {name}{fault.kind.example}")
    if max(fault.start, fault.end or 0) > MAX_SECONDS:
        raise InputError(f"times are limited to {MAX_SECONDS:,.0f} s")
    if fault.end is not None and fault.end <= fault.start:
        raise InputError("it must end after it starts")
    fault.kind.inflict(Damage(), fault.arguments, robot)
    return fault


def _plain(number: float) -> str:
    return np.format_float_positional(number, trim="-")
