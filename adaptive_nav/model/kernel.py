"""Compilation. A kernel is called once per message by a node and in a tight loop by the engine."""

import functools
import hashlib
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, cast

import numba
from numba.core import caching, event

_LAYERS_WITH_KERNELS = ("model", "world", "control", "perception", "faults", "metrics", "engine")


@functools.cache
def _sources_digest() -> str:
    package = Path(__file__).parents[1]
    digest = hashlib.sha256()
    for layer in _LAYERS_WITH_KERNELS:
        for source in sorted((package / layer).rglob("*.py")):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


class _KeyedOnAllSources:
    """Numba keys a cached function on its own file, and so misses edits to what it calls."""

    _lineno: int

    def get_disambiguator(self) -> str:
        return f"{self._lineno}-{_sources_digest()}"


class _CacheFiles(caching.CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = tuple(
        type(locator.__name__, (_KeyedOnAllSources, locator), {})
        for locator in caching.CacheImpl._locator_classes
    )


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    _impl_class = _CacheFiles


def kernel[F: Callable[..., Any]](function: F) -> F:
    """Compile on first use and cache on disk.

    Kernels never allocate, which spares them reference counting. There is no fastmath: a kernel
    must give the same bits alone as it does inlined into the engine's loop.
    """
    compiled = numba.njit(nogil=True, error_model="numpy", forceinline=True, _nrt=False)(function)
    compiled._cache = _Cache(function)
    return cast(F, compiled)


def by_address[F: Callable[..., Any]](compiled: F, signature: Any) -> F:
    """A kernel as an argument for another, which then compiles just once for all callees."""
    result = cast(Any, compiled).get_compile_result(signature)
    return cast(F, numba.types.CompileResultWAP(result))


class _FirstCompile(event.Listener):  # type: ignore[misc]
    def __init__(self, announce: Callable[[], None]) -> None:
        self._announce = functools.cache(announce)

    def on_start(self, event: object) -> None:
        self._announce()

    def on_end(self, event: object) -> None:
        pass


def announcing_compilation(announce: Callable[[], None]) -> AbstractContextManager[None]:
    """Call `announce` once if a kernel turns out not to be in the cache."""
    listening = event.install_listener("numba:compile", _FirstCompile(announce))
    return cast(AbstractContextManager[None], listening)


@kernel
def clip(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)
