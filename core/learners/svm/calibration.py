"""From decision values to scores, after Platt."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...metrics import logistic
from ..logit import fit_logit

_KNEE = 6.0
_LEAST_SPREAD = 0.1


@dataclass(frozen=True)
class Calibration:
    """Log-odds as a rising straight line. Beyond `_KNEE` they grow by their logarithm, so scores never reach 0 or 1."""

    intercept: float
    slope: float

    @classmethod
    def of(cls, decisions: np.ndarray, y: np.ndarray) -> Calibration:
        """A machine without skill still keeps its ranking: its log-odds then vary a little about those of `y`."""
        intercept, slope = fit_logit(decisions[:, None], y).coefficients
        least = _LEAST_SPREAD / max(decisions.std(), 1e-6)
        if slope < least:
            intercept, slope = np.log(y.sum() / (~y).sum()) - least * decisions.mean(), least
        return cls(float(intercept), float(slope))

    def __call__(self, decisions: np.ndarray) -> np.ndarray:
        log_odds = self.intercept + self.slope * decisions
        far = np.flatnonzero(np.abs(log_odds) > _KNEE)
        log_odds[far] = np.copysign(_KNEE + np.log(np.abs(log_odds[far]) - _KNEE + 1), log_odds[far])
        return logistic(log_odds)
