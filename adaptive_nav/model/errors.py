"""The one error that is the user's to fix."""

from collections.abc import Iterable


class InputError(ValueError):
    """A wrong name, argument or file. The message is one line that says what to change."""


def unknown_name(kind: str, name: str, known: Iterable[str]) -> InputError:
    return InputError(f"unknown {kind} {name!r}; choose from {', '.join(sorted(known))}")
