"""Sums over trees, by whichever walk suits the job."""

from __future__ import annotations

import math
from functools import partial

import numpy as np

from ..fit import Predictor
from .ensemble import Ensemble


def totaller(trees: Ensemble, values: np.ndarray, cells: int) -> Predictor:
    """A function that gives each row's sum of the `values` of its leaves, for a job of about `cells` rows.

    It adds whole multiples of a small unit, so that the result is the same to the last bit whichever walk is used.
    """
    greatest = np.maximum.reduceat(np.abs(values), trees.starts[:-1]).sum()
    unit = 2.0 ** (math.frexp(greatest)[1] - 30)
    whole = np.rint(values / unit).astype(np.int32)
    from .walk import Walker

    total = partial(Walker(trees).total, whole)
    return lambda x: total(x) * unit
