"""Cross-validated deviance against the number of trees."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...state import State, expect

STEP = 50


@dataclass(frozen=True)
class Curve:
    """Means over the `folds` after every `STEP` trees, the standard `error` of the first, and the deviance of none."""

    held_out: np.ndarray
    error: np.ndarray
    training: np.ndarray
    null: float
    folds: int

    @classmethod
    def load(cls, state: State) -> Curve:
        held_out = state.array("held_out", np.float64, (None,), 0)
        expect(held_out.size, "held_out")
        error, training = (state.array(name, np.float64, held_out.shape, 0) for name in ("error", "training"))
        return cls(held_out, error, training, state.number("null", 1e-9), state.integer("folds", 2))

    @property
    def trees(self) -> np.ndarray:
        return STEP * np.arange(1, self.held_out.size + 1)

    @property
    def best(self) -> int:
        return int(self.trees[self.held_out.argmin()])
