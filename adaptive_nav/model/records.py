"""Mutable state with named fields, shared between Python and kernels without copying."""

from collections.abc import Iterator
from typing import (
    Annotated,
    Any,
    ClassVar,
    Protocol,
    Self,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Bytes = NDArray[np.uint8]


class Table[T](Protocol):
    """A NumPy array of `T`. As a field of a record: `Annotated[Table[T], length]`."""

    def __getitem__(self, index: int, /) -> T: ...
    def __setitem__(self, index: int, value: T, /) -> None: ...
    def __iter__(self) -> Iterator[T]: ...
    def __len__(self) -> int: ...


class Record:
    """Declares a NumPy structured type from annotations, so that mypy checks kernels' fields.

    Instances are `numpy.record`s, so a field must not share a name with an attribute of those.
    """

    dtype: ClassVar[np.dtype[Any]]

    def __init_subclass__(cls) -> None:
        hints = get_type_hints(cls, include_extras=True)
        fields = [(name, _dtype_of(hint)) for name, hint in hints.items() if name != "dtype"]
        cls.dtype = np.dtype((np.record, np.dtype(fields, align=True)))

    @classmethod
    def table(cls, length: int) -> Table[Self]:
        return cast(Table[Self], np.zeros(length, cls.dtype))

    @classmethod
    def new(cls, **fields: Any) -> Self:
        """A record that is zero but for `fields`."""
        return assign(cls.table(1)[0], **fields)


def assign[R: Record](record: R, /, **fields: Any) -> R:
    for name, value in fields.items():
        cast(Any, record)[name] = value
    return record


def column(table: Table[Any], field: str) -> NDArray[Any]:
    """One field of every record, as a view."""
    return np.asarray(table)[field]


def _dtype_of(hint: Any) -> np.dtype[Any]:
    if get_origin(hint) is Annotated:
        table, length = get_args(hint)
        return np.dtype((_dtype_of(get_args(table)[0]), (length,)))
    dtype: np.dtype[Any] = hint.dtype if issubclass(hint, Record) else np.dtype(hint)
    return dtype
