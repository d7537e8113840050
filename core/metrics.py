"""Quick measures of how well scores tell occurrences from absences."""

from __future__ import annotations

import numpy as np


def share_below(scores: np.ndarray, ordered: np.ndarray) -> np.ndarray:
    """For each score, the share of the sorted values `ordered` that it beats, a tie counting half."""
    return (np.searchsorted(ordered, scores, "left") + np.searchsorted(ordered, scores, "right")) / (2 * ordered.size)


def auc(presence: np.ndarray, scores: np.ndarray) -> float:
    """The share of pairs of an occurrence and an absence that are ranked correctly."""
    return float(share_below(np.sort(scores[presence]), np.sort(scores[~presence])).mean())


def logistic(log_odds: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-np.maximum(log_odds, -80)))


def deviance(presence: np.ndarray, log_odds: np.ndarray) -> float:
    """Mean binomial deviance."""
    return float(2 * np.logaddexp(0, np.where(presence, -log_odds, log_odds)).mean())
