"""Sums over trees, by whichever walk suits the job."""

from __future__ import annotations

import math
import sys
from functools import cache, partial
from pathlib import Path
from types import ModuleType

import numpy as np

from ..fit import Predictor
from .ensemble import Ensemble
from .lookup import MOST_SPLITS, Lookup

_WALK_SECONDS, _LOOKUP_SECONDS = 2e-8, 2.5e-9
"""For one row in one tree, without Numba."""

_COMPILE_SECONDS, _LOAD_SECONDS, _IMPORT_SECONDS = 3.5, 0.5, 1.0
"""To compile the kernel, to load it from Numba's cache, and to import scikit-learn."""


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
    seconds += _IMPORT_SECONDS * (not shallow and "sklearn.tree" not in sys.modules)
    if seconds > _start_up_seconds() and (fast := _compiled()):
        return fast.Sliced(trees, values)
    if shallow:
        return Lookup(trees, values)
    from .walk import Walker

    return partial(Walker(trees).total, values)


def _start_up_seconds() -> float:
    """Until the kernel can run. A job that is quicker than this without it never waits for it."""
    if f"{__package__}.sliced" in sys.modules:
        return 0.0
    here = Path(__file__).parent
    cached = (here / "__pycache__").glob("*{}.kernel.walk-*.py{}{}*.nbi".format(__package__, *sys.version_info))
    current = any(index.stat().st_mtime > (here / "kernel.py").stat().st_mtime for index in cached)
    return _LOAD_SECONDS if current else _COMPILE_SECONDS


@cache
def _compiled() -> ModuleType | None:
    try:
        from . import sliced
    except Exception:  # Numba may be missing, or broken in any way, as when it was built for another NumPy.
        return None
    return sliced
