"""ROC curves, and success and prediction rate curves."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

MOST_POINTS = 2000


class Curve(NamedTuple):
    """For falling thresholds, the share of absences or area (`x`) and of occurrences (`y`) at or above each."""

    thresholds: np.ndarray
    x: np.ndarray
    y: np.ndarray

    def youden(self) -> float:
        """The threshold with the greatest sensitivity plus specificity, midway to the next lower score."""
        best = int(np.argmax((self.y - self.x)[1:])) + 1
        lower = self.thresholds[best:][self.thresholds[best:] < self.thresholds[best]]
        return float(
            (self.thresholds[best] + lower[0]) / 2 if lower.size and np.isfinite(lower[0]) else self.thresholds[best]
        )

    def thinned(self) -> Curve:
        kept = np.unique(np.linspace(0, self.x.size - 1, MOST_POINTS).round().astype(int))
        return Curve(*(values[kept] for values in self))


def roc_curve(presence: np.ndarray, scores: np.ndarray) -> Curve:
    thresholds = np.append(np.inf, np.unique(scores)[::-1])
    return Curve(thresholds, _at_least(scores[~presence], thresholds), _at_least(scores[presence], thresholds))


def rate_curve(scores: np.ndarray, area_above: np.ndarray, area_at_least: np.ndarray) -> Curve:
    """From the occurrences' scores, and the share of the area above each, without and with the cells that tie."""
    levels, first = (values[::-1] for values in np.unique(scores, return_index=True))
    found = _at_least(scores, levels)
    x = np.column_stack([area_above[first], area_at_least[first]]).ravel()
    y = np.column_stack([np.append(0, found[:-1]), found]).ravel()
    return Curve(np.r_[np.inf, np.repeat(levels, 2), -np.inf], np.r_[0, x, 1], np.r_[0, y, 1])


def _at_least(scores: np.ndarray, thresholds: np.ndarray) -> np.ndarray:
    return 1 - np.searchsorted(np.sort(scores), thresholds) / scores.size
