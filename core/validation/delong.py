"""The AUC's standard error by DeLong's method, with each feature's cells as one cluster (Obuchowski 1997)."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from ..metrics import share_below


@dataclass(frozen=True)
class Estimate:
    """The degrees of freedom `df` are infinite for points, as in DeLong's own test."""

    value: float
    se: float
    df: float

    def interval(self) -> tuple[float, float]:
        """The 95% interval."""
        if math.isinf(self.df):
            multiple = NormalDist().inv_cdf(0.975)
        else:
            from scipy.special import stdtrit

            multiple = float(stdtrit(self.df, 0.975))
        return self.value - multiple * self.se, self.value + multiple * self.se

    def p(self, null: float) -> float:
        """The two-sided probability of a value this far from `null`."""
        if self.se == 0:
            return float(self.value == null)
        distance = abs(self.value - null) / self.se
        if math.isinf(self.df):
            return math.erfc(distance / math.sqrt(2))
        from scipy.special import stdtr

        return float(2 * stdtr(self.df, -distance))


@dataclass(frozen=True)
class Placements:
    """For each side, the share of the other side that each sample is ranked correctly against, and its group.

    Against all the cells of a map there is only the occurrences' side, since the cells are a census.
    """

    shares: Sequence[np.ndarray]
    groups: Sequence[np.ndarray]

    @classmethod
    def of(cls, presence: np.ndarray, scores: np.ndarray, groups: np.ndarray) -> Placements:
        high, low = scores[presence], scores[~presence]
        return cls(
            [share_below(high, np.sort(low)), 1 - share_below(low, np.sort(high))],
            [groups[presence], groups[~presence]],
        )

    def __sub__(self, other: Placements) -> Placements:
        """Those of the difference between two maps' AUCs on the same samples."""
        return Placements([mine - theirs for mine, theirs in zip(self.shares, other.shares)], self.groups)

    def estimate(self) -> Estimate:
        """A cluster's square is inflated for its leverage (Bell and McCaffrey), which for points is n/(n − 1).

        A few large polygons are little evidence, so clusters get Satterthwaite's degrees of freedom.
        """
        value, variances, freedoms, clustered = float(self.shares[0].mean()), [], [], False
        for shares, groups in zip(self.shares, self.groups):
            _, member, sizes = np.unique(groups, return_inverse=True, return_counts=True)
            if sizes.size < 2:
                return Estimate(value, math.nan, math.inf)
            weight = sizes / shares.size
            variances.append(((np.bincount(member, shares - value) / shares.size) ** 2 / (1 - weight)).sum())
            freedoms.append(max((weight**2).sum() ** 2 / (weight**4).sum() - 1, 1))
            clustered |= sizes.size < shares.size
        variance = float(sum(variances))
        if not clustered or variance < 1e-24:
            return Estimate(value, math.sqrt(variance) if variance >= 1e-24 else 0.0, math.inf)
        return Estimate(value, math.sqrt(variance), variance**2 / sum(v**2 / df for v, df in zip(variances, freedoms)))
