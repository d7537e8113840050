"""Sums over trees, by whichever walk suits the job."""

from __future__ import annotations

import math
from functools import cache, partial
from types import ModuleType

import numpy as np

from ..fit import Predictor
from .ensemble import Ensemble
from .lookup import MOST_SPLITS, Lookup

_WALK_SECONDS, _LOOKUP_SECONDS = 2e-8, 2.5e-9
"""For one row in one tree, without Numba."""

WORTHWHILE_SECONDS = 2.0
"""About what it takes to compile the kernel the first time. A shorter job never waits for that."""


def totaller(trees: Ensemble, values: np.ndarray, cells: int) -> Predictor:
    """A function that gives each row's sum of the `values` of its leaves, for a job of about `cells` rows.

    It adds whole multiples of a small unit, so that the result is the same to the last bit whichever walk is used.
    """
    greatest = np.maximum.reduceat(np.abs(values), trees.starts[:-1]).sum()
    unit = 2.0 ** (math.frexp(greatest)[1] - 30)
    total = _walk(trees, np.rint(values / unit).astype(np.int32), cells)
    return lambda x: total(x) * unit


def _walk(trees: Ensemble, values: np.ndarray, cells: int) -> Predictor:
    shallow = trees.sizes.max() <= 2 * MOST_SPLITS + 1
    seconds = cells * len(trees) * (_LOOKUP_SECONDS if shallow else _WALK_SECONDS)
    if seconds > WORTHWHILE_SECONDS and (fast := _compiled()):
        return fast.Sliced(trees, values)
    if shallow:
        return Lookup(trees, values)
    from .walk import Walker

    return partial(Walker(trees).total, values)


@cache
def _compiled() -> ModuleType | None:
    try:
        from . import sliced
    except Exception:  # Numba may be missing, or broken in any way, as when it was built for another NumPy.
        return None
    return sliced
