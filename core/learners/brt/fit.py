"""Trained boosted regression trees."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ...i18n import tr
from ...metrics import logistic
from ...progress import Progress
from ...state import State
from ..design import Column, Design
from ..fit import Fit, Predictor
from ..trees.ensemble import ROUGH_TREES, Ensemble
from ..trees.total import totaller
from ..tuning import can_fold
from .curve import STEP, Curve
from .recipe import Recipe

_TREES_WITHOUT_FOLDS = 100
_LONGEST_ROUGH_STEP = 0.1


@dataclass(frozen=True)
class BoostedTrees(Fit):
    """A score's log-odds is the `intercept` plus the row's leaf in each tree. There is a `curve` after a search."""

    trees: Ensemble
    intercept: float
    recipe: Recipe
    gains: np.ndarray
    curve: Curve | None

    local = True

    @classmethod
    def train(cls, design: Design, settings: Mapping[str, Any], seed: int, progress: Progress) -> BoostedTrees:
        from .booster import Booster, Task
        from .step import search

        recipe, count, curve = Recipe.suited(design, settings), settings["trees"], None
        if count is None and can_fold(design):
            recipe, curve = search(design, recipe, seed, progress.part(0, 0.8))
            count, progress = curve.best, progress.part(0.8, 1)
        elif count is None:
            count = _TREES_WITHOUT_FOLDS
            message = tr("There are too few features to choose the number of trees by folds, so {trees} are used.")
            progress.warn(message.format(trees=count))

        booster = Booster(design, [Task(design.x, np.ones(design.y.size, bool), (seed, 0))], recipe)
        parts, gains = [], np.zeros(len(design.columns))
        for start, share in progress.each(range(0, count, STEP)):
            part, gain = booster.trees([booster.advance() for _ in share.each(range(min(STEP, count - start)))])
            parts.append(part)
            gains += gain
        return cls(Ensemble.join(parts), float(booster.intercepts[0]), recipe, gains, curve)

    @classmethod
    def load(cls, state: State, columns: tuple[Column, ...]) -> BoostedTrees:
        return cls(
            Ensemble.load(state.child("trees"), columns),
            state.number("intercept"),
            Recipe(
                state.integer("complexity", 1), state.number("learning_rate", 0), state.number("bag_fraction", 0, 1)
            ),
            state.array("gains", np.float64, (len(columns),), 0),
            Curve.load(state.child("curve")) if "curve" in state else None,
        )

    def state(self) -> dict[str, Any]:
        return {
            "trees": self.trees.state(),
            "intercept": self.intercept,
            **asdict(self.recipe),
            "gains": self.gains,
            "curve": asdict(self.curve) if self.curve else None,
        }

    def predict(self, x: np.ndarray) -> np.ndarray:
        return self._predictor(x)

    @cached_property
    def _predictor(self) -> Predictor:
        return self.predictor(0)

    def predictor(self, cells: int) -> Predictor:
        total = totaller(self.trees, self.trees.values, cells)
        return lambda x: logistic(total(x) + self.intercept)

    def tuned(self) -> dict[str, Any]:
        return {"trees": len(self.trees), **asdict(self.recipe)} if self.curve else {}

    def rough(self) -> dict[str, Any]:
        """The same distance in fewer, longer steps."""
        rate, count = self.recipe.learning_rate, len(self.trees)
        trees = min(count, max(ROUGH_TREES, round(count * rate / _LONGEST_ROUGH_STEP)))
        return {**asdict(self.recipe), "trees": trees, "learning_rate": min(rate * count / trees, 1.0)}

    def influence(self) -> tuple[str, np.ndarray]:
        return "relative_influence", 100 * self.gains / (self.gains.sum() or 1)
