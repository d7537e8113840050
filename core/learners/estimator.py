"""Our own learners as scikit-learn classifiers, for scripts. The algorithms do without them, and so start sooner."""

from __future__ import annotations

from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import check_random_state, validation
from sklearn.utils.multiclass import check_classification_targets

from ..parallel import single_blas
from ..progress import SILENT
from .design import Column, Design
from .learner import Learner

# scikit-learn 1.6 turned this method into a function.
_validate = getattr(validation, "validate_data", None) or BaseEstimator._validate_data


class LearnerClassifier(ClassifierMixin, BaseEstimator):
    """A two-class estimator whose parameters are a learner's settings and `categorical`.

    `categorical` lists the indices of the columns that hold category codes. After fitting, `model_` is the `Fit`, and
    `categories_` maps each of those columns to its codes.
    """

    learner: ClassVar[Learner]

    def fit(self, X: ArrayLike, y: ArrayLike, groups: ArrayLike | None = None) -> LearnerClassifier:
        """Rows that share a value in `groups`, such as the cells of one polygon, stay together in tuning folds."""
        x, labels = _validate(self, X, y, dtype=np.float32, order="F", copy=True)
        check_classification_targets(labels)
        self.classes_, outcome = np.unique(labels, return_inverse=True)
        if self.classes_.size != 2:
            raise ValueError(f"Only binary classification is supported. y has {self.classes_.size} class(es).")
        validation.check_consistent_length(x, groups)
        self.categories_ = {int(i): np.unique(x[:, i]) for i in (() if self.categorical is None else self.categorical)}
        names = getattr(self, "feature_names_in_", [f"x{index}" for index in range(x.shape[1])])
        columns = tuple(
            Column(name, index, tuple(f"{code:g}" for code in self.categories_.get(index, ())))
            for index, name in enumerate(names)
        )
        design = Design(self._levels(x), outcome == 1, np.asarray(range(len(x)) if groups is None else groups), columns)
        given = {name: np.asarray(getattr(self, name)).item() for name in self.learner.settings}
        seed = check_random_state(getattr(self, "random_state", 0)).randint(2**31 - 1)
        with single_blas():
            self.model_ = self.learner.fit.train(design, self.learner.complete(given), seed, SILENT)
        return self

    def predict_proba(self, X: ArrayLike) -> np.ndarray:
        validation.check_is_fitted(self)
        score = self.model_.predict(
            self._levels(_validate(self, X, dtype=np.float32, order="F", copy=True, reset=False))
        )
        return np.column_stack([1 - score, score])

    def predict(self, X: ArrayLike) -> np.ndarray:
        chosen = self.predict_proba(X).argmax(axis=1)
        return self.classes_[chosen]

    def _levels(self, x: np.ndarray) -> np.ndarray:
        for index, codes in self.categories_.items():
            if not np.isin(x[:, index], codes).all():
                raise ValueError(f"Column {index} has a category that was not seen in training.")
            x[:, index] = np.searchsorted(codes, x[:, index])
        return x

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = False
        return tags

    def _more_tags(self) -> dict[str, bool]:
        """The same tag, before scikit-learn 1.6."""
        return {"binary_only": True}
