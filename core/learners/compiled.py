"""When to use the kernels that Numba compiles. Each has a twin that needs no compiler, so Numba only saves time."""

from __future__ import annotations

from collections import defaultdict
from functools import cache
from importlib import import_module
from types import ModuleType

WORTHWHILE_SECONDS = 2.0
"""About what it takes to compile a kernel the first time."""

_spent: defaultdict[str, float] = defaultdict(float)


def compiled(name: str, seconds: float) -> ModuleType | None:
    """The module `name` of this package, if it is worth loading for a job that would take `seconds` without it.

    Jobs add up, so a small one never waits for the compiler, and a long run of small ones soon gets the kernel.
    """
    _spent[name] += seconds
    return _load(name) if _spent[name] > WORTHWHILE_SECONDS else None


@cache
def _load(name: str) -> ModuleType | None:
    try:
        return import_module(f".{name}", __package__)
    except Exception:  # Numba may be missing, or broken in any way, as when it was built for another NumPy.
        return None
