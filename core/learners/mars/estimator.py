"""MARS as a scikit-learn classifier."""

from __future__ import annotations

from collections.abc import Sequence

from ..estimator import LearnerClassifier
from . import LEARNER


class MARSClassifier(LearnerClassifier):
    """A logistic regression on products of hinge functions, which are chosen by least squares and pruned by GCV.

    Parameters
    ----------
    degree
        The most hinges in one term: 1 gives an additive model.
    max_terms
        The most terms before pruning, the intercept included. None gives twice the columns, within 20 to 200, plus 1.
    penalty
        GCV's cost of a knot. None gives 2 for an additive model, and 3 otherwise; more if `groups` have several rows.
    threshold
        The forward pass stops when a step adds less than this to R squared.
    categorical
        The indices of the columns that hold category codes.
    """

    learner = LEARNER

    def __init__(
        self,
        *,
        degree: int = 2,
        max_terms: int | None = None,
        penalty: float | None = None,
        threshold: float = 0.001,
        categorical: Sequence[int] | None = None,
    ) -> None:
        self.degree = degree
        self.max_terms = max_terms
        self.penalty = penalty
        self.threshold = threshold
        self.categorical = categorical
