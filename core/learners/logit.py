"""Logistic regression that always has an answer, whether columns repeat each other or separate the outcomes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..metrics import deviance, logistic
from ..progress import SILENT, Progress
from .design import Column

PRIOR_SD = 2.5
"""Under separation: the prior's spread, in log-odds per standard deviation, or per step of a two-valued column."""

_BLOCK = 8192


@dataclass(frozen=True)
class Logit:
    """`coefficients` and their `covariance` start with the intercept, and are in the columns' own units.

    A column that is constant, or follows from earlier ones, is not `used`: its coefficient and variance are 0.
    Where any column is `separating`, the likelihood has no maximum, and a weak normal prior keeps the slopes finite.
    """

    coefficients: np.ndarray
    covariance: np.ndarray
    used: np.ndarray
    separating: np.ndarray
    deviance: float


def fit_logit(x: np.ndarray, y: np.ndarray, groups: np.ndarray | None = None, progress: Progress = SILENT) -> Logit:
    """Fit the Boolean `y`, which has both outcomes. Rows that share a group are one cluster in the covariance."""
    centre, scale = np.array([_standard(column) for column in x.T]).reshape(-1, 2).T
    z = np.ones((x.shape[1] + 1, len(x)))
    np.subtract(x.T, centre[:, None], out=z[1:])
    z[1:] /= scale[:, None]
    kept = _independent(_gram(z, np.ones(len(x)), progress))
    z = z if kept.all() else z[kept]

    precision = np.zeros(len(z))
    beta, information, drift = _maximise(z, y, precision, progress.part(0, 0.7))
    separating = np.zeros(kept.size, bool)
    if np.abs(drift @ z).max() > 0.5:  # The likelihood has stopped rising, yet some log-odds keep running away.
        separating[kept] = np.abs(drift) > 0.1 * np.abs(drift[1:]).max()
        precision[1:] = PRIOR_SD**-2
        beta, information, _ = _maximise(z, y, precision, progress.part(0.7, 1))

    log_odds = beta @ z
    covariance = np.linalg.inv(information)
    if groups is not None:
        labels, member = np.unique(groups, return_inverse=True)
        if 1 < labels.size < len(x):
            residual = y - logistic(log_odds)
            scores = np.array([np.bincount(member, column * residual) for column in z])
            spread = scores @ scores.T * labels.size / (labels.size - 1) + np.diag(precision)
            covariance = covariance @ spread @ covariance

    to_units = np.diag(np.append(1, 1 / scale))
    to_units[0, 1:] = -centre / scale
    to_units = to_units[:, kept]
    return Logit(to_units @ beta, to_units @ covariance @ to_units.T, kept[1:], separating[1:], deviance(y, log_odds))


def linear_score(
    x: np.ndarray, columns: Sequence[Column], coefficients: np.ndarray, model: np.ndarray | None = None
) -> np.ndarray:
    """The intercept plus `indicators(x, columns)` times the other coefficients, without building the indicators.

    With `model`, the coefficients are a table with a row for each model, and `model` says which each row of `x` uses.
    """
    flat, place = coefficients.ravel(), 1
    offset = np.zeros(1, np.intp) if model is None else model * coefficients.shape[1]
    score, term = np.empty((2, len(x)))
    score[:] = flat.take(offset)
    for values, column in zip(x.T, columns):
        if column.levels:
            score += flat[place:].take(values.astype(np.intp) + offset)
        else:
            score += np.multiply(values, flat[place:].take(offset), out=term, dtype=float)
        place += len(column.levels) or 1
    return score


def _standard(column: np.ndarray) -> tuple[float, float]:
    """A centre and a scale. A constant column becomes exactly 0."""
    column = column.astype(float)
    low, high = column.min(), column.max()
    if low == high:
        return low, 1.0
    return column.mean(), high - low if ((column == low) | (column == high)).all() else column.std()


def _gram(z: np.ndarray, weights: np.ndarray, progress: Progress) -> np.ndarray:
    total = np.zeros((len(z), len(z)))
    for start in range(0, weights.size, _BLOCK):
        progress.check()
        block = z[:, start : start + _BLOCK] * np.sqrt(weights[start : start + _BLOCK])
        total += block @ block.T
    return total


def _independent(gram: np.ndarray) -> np.ndarray:
    """Which columns differ from every mix of the earlier ones by more than Float32's rounding could explain."""
    floor = 1e-9 * gram.diagonal()
    kept = np.zeros(len(gram), bool)
    for index in range(len(gram)):
        kept[index] = gram[index, index] > floor[index]
        if kept[index]:
            gram = gram - np.outer(gram[index], gram[index] / gram[index, index])
    return kept


def _maximise(
    z: np.ndarray, y: np.ndarray, precision: np.ndarray, progress: Progress
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Newton's method with step halving. Returns the coefficients, their information matrix, and the last step."""

    def loss(beta: np.ndarray) -> float:
        return y.size * deviance(y, beta @ z) + precision @ beta**2

    beta = np.zeros(len(z))
    beta[0] = np.log(y.sum() / (~y).sum())
    least = loss(beta)
    for iteration in range(100):
        progress.update(1 - 0.85**iteration)
        p = logistic(beta @ z)
        gradient = z @ (y - p) - precision * beta
        information = _gram(z, p * (1 - p), progress) + np.diag(precision)
        information += np.diag(1e-14 * information.diagonal() + 1e-30)  # Invertible even as weights vanish.
        step = np.linalg.solve(information, gradient)
        if gradient @ step < 1e-8:
            return beta + step, information, step
        for length in 0.5 ** np.arange(30):
            trial = loss(beta + length * step)
            if trial <= least:
                break
        beta, least = beta + length * step, trial
    return beta, information, step
