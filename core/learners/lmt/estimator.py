"""The logistic model tree as a scikit-learn classifier."""

from __future__ import annotations

from collections.abc import Sequence

from ..estimator import LearnerClassifier
from . import LEARNER


class LMTClassifier(LearnerClassifier):
    """A decision tree with logistic regressions that LogitBoost refines from the root to the leaves.

    Parameters
    ----------
    rounds
        Boosting rounds at each node. None chooses them by cross-validation at the root.
    min_split
        Only nodes with more rows than this are split.
    pruning
        The error rate that a split must save for each leaf it adds. None chooses it by cross-validation.
    categorical
        The indices of the columns that hold category codes.
    random_state
        Seeds the cross-validation folds.
    """

    learner = LEARNER

    def __init__(
        self,
        *,
        rounds: int | None = None,
        min_split: int = 15,
        pruning: float | None = None,
        categorical: Sequence[int] | None = None,
        random_state: int | None = 0,
    ) -> None:
        self.rounds = rounds
        self.min_split = min_split
        self.pruning = pruning
        self.categorical = categorical
        self.random_state = random_state
