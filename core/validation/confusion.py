"""The measures of a yes-or-no prediction. A score at or above the threshold predicts an occurrence."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np


class Confusion(NamedTuple):
    tp: int
    fn: int
    tn: int
    fp: int

    @classmethod
    def at(cls, threshold: float, presence: np.ndarray, scores: np.ndarray) -> Confusion:
        said = scores >= threshold
        return cls(
            *(int(part.sum()) for part in (said & presence, ~said & presence, ~said & ~presence, said & ~presence))
        )

    def measures(self) -> dict[str, float]:
        tp, fn, tn, fp = self
        return {
            "sensitivity": _ratio(tp, tp + fn),
            "specificity": _ratio(tn, tn + fp),
            "ppv": _ratio(tp, tp + fp),
            "npv": _ratio(tn, tn + fn),
            "accuracy": _ratio(tp + tn, sum(self)),
            "kappa": _ratio(2 * (tp * tn - fn * fp), (tp + fp) * (fp + tn) + (tp + fn) * (fn + tn)),
        }


def _ratio(part: int, whole: int) -> float:
    return part / whole if whole else math.nan
