"""A trained MARS model."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ...i18n import tr
from ...metrics import logistic
from ...progress import Progress
from ...state import State, expect
from ..columns import indicators, origins
from ..design import Column, Design
from ..fit import Fit
from ..logit import fit_logit
from .terms import Hinge, Term, TermSum, basis


@dataclass(frozen=True)
class Splines(Fit):
    """The log-odds are the sum of `terms` times `coefficients`.

    The terms are in the reverse order of their removal, the intercept first. `rss` and `gcv` belong to the
    least-squares fits of 1, 2, 3... terms, as far as GCV is finite. `separated` says that the logistic fit has a prior.
    """

    columns: tuple[Column, ...]
    terms: tuple[Term, ...]
    coefficients: np.ndarray
    rss: np.ndarray
    gcv: np.ndarray
    penalty: float
    separated: bool

    @classmethod
    def train(cls, design: Design, settings: Mapping[str, Any], seed: int, progress: Progress) -> Splines:
        from .passes import backward, forward, gcv  # They need SciPy, which a map does not.

        wide, y = indicators(design.x, design.columns), design.y
        degree, penalty = settings["degree"], settings["penalty"]
        if penalty is None:
            penalty = _suited_penalty(degree, design.groups)
        predictors = wide.shape[1] - sum(bool(column.levels) for column in design.columns)
        max_terms = settings["max_terms"] or min(200, max(20, 2 * predictors)) + 1
        grown = forward(wide, y, degree, max_terms, penalty, settings["threshold"], progress.part(0, 0.85))
        terms, rss = backward(grown, progress)
        scores = gcv(rss, np.arange(1, rss.size + 1), y.size, penalty)
        terms = terms[: np.argmin(scores) + 1]
        if len(terms) == 1:
            progress.warn(tr("MARS found no term worth keeping, so its map is flat. Add samples or other factors."))
        logit = fit_logit(basis(wide, terms[1:]), y, progress=progress.part(0.85, 1))
        finite, separated = np.isfinite(scores), bool(logit.separating.any())
        return cls(design.columns, tuple(terms), logit.coefficients, rss[finite], scores[finite], penalty, separated)

    @classmethod
    def load(cls, state: State, columns: tuple[Column, ...]) -> Splines:
        last = len(origins(columns)) - 1
        terms = tuple(
            tuple(
                Hinge(hinge.integer("column", 0, last), hinge.integer("side", -1, 1), hinge.number("knot", -4e38, 4e38))
                for hinge in term.children("hinges")
            )
            for term in state.children("terms")
        )
        rss = state.array("rss", np.float64, (None,), 0)
        expect(0 < len(terms) <= rss.size and not terms[0] and all(0 < len(term) <= 4 for term in terms[1:]), "terms")
        coefficients = state.array("coefficients", np.float64, (len(terms),), -1e140, 1e140)
        scores = state.array("gcv", np.float64, rss.shape, 0)
        expect(rss[0] > 0 and scores[0] > 0, "gcv")
        separated = bool(state.integer("separated", 0, 1))
        return cls(columns, terms, coefficients, rss, scores, state.number("penalty", 0), separated)

    def state(self) -> dict[str, Any]:
        return {
            "terms": [{"hinges": [hinge._asdict() for hinge in term]} for term in self.terms],
            "coefficients": self.coefficients,
            "rss": self.rss,
            "gcv": self.gcv,
            "penalty": self.penalty,
            "separated": int(self.separated),
        }

    def predict(self, x: np.ndarray) -> np.ndarray:
        return logistic(self._sum(x))

    def influence(self) -> tuple[str, np.ndarray]:
        """Each step of the pruning sequence credits its fall in the residual sum to the columns of its term."""
        sources, credit = origins(self.columns), np.zeros(len(self.columns))
        for term, fall in zip(self.terms[1:], -np.diff(self.rss)):
            for hinge in term:
                credit[sources[hinge.column][0]] += fall / len(term)
        return "relative_influence", 100 * credit / (credit.sum() or 1)

    @cached_property
    def _sum(self) -> TermSum:
        return TermSum(self.terms, self.coefficients, self.columns)


def _suited_penalty(degree: int, groups: np.ndarray) -> float:
    """Friedman's penalty, raised so that GCV counts features rather than cells as the evidence.

    The cost of a term grows by Kish's design effect, but never so far that one vast polygon flattens the map.
    """
    sizes = np.unique(groups, return_counts=True)[1]
    effect = max(1.0, min(float(sizes @ sizes) / groups.size, groups.size / 100))
    return (5 if degree > 1 else 4) * effect - 2
