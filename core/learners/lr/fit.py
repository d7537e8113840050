"""A logistic regression with the figures that a paper reports."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...i18n import tr
from ...metrics import deviance, logistic
from ...progress import Progress
from ...state import State
from ..columns import indicators, origins
from ..design import Column, Design
from ..fit import Fit
from ..logit import fit_logit, linear_score

ESTIMATED, SEPARATING, REFERENCE, REDUNDANT = range(4)


@dataclass(frozen=True)
class Regression(Fit):
    """The arrays have the intercept first, then an entry for each column of `indicators`.

    An odds ratio is for a rise by the term's entry in `steps`: a power of ten within its spread, or 1 for a category.

    The deviances are sums over the `rows`, which come from `features` clusters. In a `weighted` fit, a hybrid, the
    predictors have seen the outcome, which the errors do not allow for.
    """

    columns: tuple[Column, ...]
    coefficients: np.ndarray
    errors: np.ndarray
    status: np.ndarray
    steps: np.ndarray
    deviance: float
    null_deviance: float
    rows: int
    features: int
    weighted: int

    chunk = 65536

    @classmethod
    def train(cls, design: Design, settings: Mapping[str, Any], seed: int, progress: Progress) -> Regression:
        y, sources = design.y, origins(design.columns)
        status = np.full(len(sources) + 1, ESTIMATED, np.uint8)
        for index, column in enumerate(design.columns):
            if column.levels:
                status[1 + sources.index((index, _reference(design.x[:, index], y)))] = REFERENCE
        free = np.flatnonzero(status == ESTIMATED)
        logit = fit_logit(indicators(design.x, design.columns)[:, free[1:] - 1], y, design.groups, progress)
        status[free[1:][~logit.used]] = REDUNDANT
        status[free[1:][logit.separating]] = SEPARATING
        coefficients, errors = np.zeros((2, status.size))
        coefficients[free], errors[free] = logit.coefficients, np.sqrt(np.abs(logit.covariance.diagonal()))

        def named(wanted: int) -> str:
            found = (design.columns[sources[term][0]].name for term in np.flatnonzero(status[1:] == wanted))
            return ", ".join(dict.fromkeys(found))

        if REDUNDANT in status:
            message = tr("Terms that are constant in the samples, or follow from others, were left out of: {factors}.")
            progress.info(message.format(factors=named(REDUNDANT)))
        if SEPARATING in status:
            message = tr(
                "Some values of {factors} have only occurrences or only absences, so ordinary coefficients would be "
                "infinite. A weak prior keeps them finite. To avoid it, merge rare categories or add samples."
            )
            progress.warn(message.format(factors=named(SEPARATING)))
        deviances = y.size * logit.deviance, y.size * deviance(y, np.full(y.size, np.log(y.sum() / (~y).sum())))
        features, weighted = np.unique(design.groups).size, int(design.reweigh is not None)
        spread = [design.x[:, index].std(dtype=float) if level is None else 0 for index, level in sources]
        steps = np.array([10.0 ** math.floor(math.log10(2 * each or 1)) for each in (0, *spread)])
        return cls(design.columns, coefficients, errors, status, steps, *deviances, y.size, features, weighted)

    @classmethod
    def load(cls, state: State, columns: tuple[Column, ...]) -> Regression:
        shape = (len(origins(columns)) + 1,)
        return cls(
            columns,
            state.array("coefficients", np.float64, shape, -1e100, 1e100),
            state.array("errors", np.float64, shape, 0),
            state.array("status", np.uint8, shape, 0, REDUNDANT),
            state.array("steps", np.float64, shape, 0, 1e40),
            state.number("deviance", 0),
            state.number("null_deviance", 1e-300),
            state.integer("rows", 1),
            state.integer("features", 1),
            state.integer("weighted", 0, 1),
        )

    def state(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "columns"}

    def predict(self, x: np.ndarray) -> np.ndarray:
        return logistic(linear_score(x, self.columns, self.coefficients))

    def inference(self) -> dict[str, np.ndarray]:
        """Wald's two-sided test of each term, and its odds ratio with a 95% interval. NaN marks a term left out."""
        coefficient = np.where(self.status <= SEPARATING, self.coefficients, np.nan)
        se = np.where(self.errors > 0, self.errors, np.nan)
        with np.errstate(over="ignore"):
            odds_ratio, low, high = np.exp(self.steps * (coefficient + np.outer([0, -1.959964, 1.959964], se)))
            p = np.array([math.erfc(z / math.sqrt(2)) for z in np.abs(coefficient / se)])
        return {"coefficient": coefficient, "se": se, "p": p, "odds_ratio": odds_ratio, "low": low, "high": high}


def _reference(levels: np.ndarray, y: np.ndarray) -> int:
    """The commonest level among those with both outcomes, if any has: the others are compared with it."""
    counts = np.bincount(levels.astype(np.intp))
    occurrences = np.bincount(levels.astype(np.intp), y)
    return int(np.argmax(counts + y.size * ((occurrences > 0) & (occurrences < counts))))
