"""A trained random forest."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ...i18n import tr
from ...progress import Progress
from ...state import State, expect
from ..design import Column, Design
from ..fit import Fit, Predictor
from ..trees.ensemble import ROUGH_TREES, Ensemble
from ..trees.total import totaller
from .bags import MOST_DRAWS, out_of_bag
from .grow import grow


@dataclass(frozen=True)
class Forest(Fit):
    """A score is the mean, over the trees, of the share of occurrences in the row's leaf."""

    trees: Ensemble
    candidates: int
    gini: np.ndarray
    seed: int

    local = True

    @classmethod
    def train(cls, design: Design, settings: Mapping[str, Any], seed: int, progress: Progress) -> Forest:
        width = len(design.columns)
        candidates = min(settings["candidates"] or math.isqrt(width), width)
        if design.y.size > MOST_DRAWS:
            message = tr("Each tree is grown on its own draw of {draws} of the {rows} training cells.")
            progress.info(message.format(draws=MOST_DRAWS, rows=design.y.size))
        trees, gini = grow(design, settings["trees"], candidates, settings["leaf_size"], seed, progress)
        return cls(trees, candidates, gini, int(seed))

    @classmethod
    def load(cls, state: State, columns: tuple[Column, ...]) -> Forest:
        trees = Ensemble.load(state.child("trees"), columns)
        values = trees.values
        expect(values.min() >= 0 and values.max() <= 1, "number")
        gini = state.array("gini", np.float64, (len(columns),), 0)
        return cls(trees, state.integer("candidates", 1, len(columns)), gini, state.integer("seed"))

    def state(self) -> dict[str, Any]:
        return {"trees": self.trees.state(), "candidates": self.candidates, "gini": self.gini, "seed": self.seed}

    def predict(self, x: np.ndarray) -> np.ndarray:
        return self._predictor(x)

    @cached_property
    def _predictor(self) -> Predictor:
        return self.predictor(0)

    def predictor(self, cells: int) -> Predictor:
        total = totaller(self.trees, self.trees.values, cells)
        return lambda x: total(x) / len(self.trees)

    def spread(self, cells: int) -> Predictor:
        mean, squares = self.predictor(cells), totaller(self.trees, self.trees.values**2, cells)
        return lambda x: np.sqrt(np.maximum(squares(x) / len(self.trees) - mean(x) ** 2, 0))

    def rough(self) -> dict[str, Any]:
        return {"trees": min(len(self.trees), ROUGH_TREES)}

    def influence(self) -> tuple[str, np.ndarray]:
        return "gini", self.gini

    def out_of_bag(self, design: Design, seed: int, progress: Progress) -> tuple[np.ndarray, np.ndarray] | None:
        return out_of_bag(self.trees, self.seed, design, seed, progress) if design.independent else None
