"""The contract of a trained learner. Mapping, cross-validation, explanation and model files rely on nothing else."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Callable, ClassVar

import numpy as np

from ..progress import Progress
from ..state import State
from .design import Column, Design

Predictor = Callable[[np.ndarray], np.ndarray]


class Fit(ABC):
    """A trained learner as plain arrays, independent of library versions."""

    chunk: ClassVar[int] = 16384
    """The most rows that a predictor is given at once: few enough for the processor's cache, and to cancel quickly."""

    local: ClassVar[bool] = False
    """Whether prediction is faster when consecutive rows are neighbours. A map then sends its cells tile by tile."""

    @classmethod
    @abstractmethod
    def train(cls, design: Design, settings: Mapping[str, Any], seed: int, progress: Progress) -> Fit:
        """Fit with complete settings. The result depends on the arguments alone, not on the number of threads."""

    @classmethod
    @abstractmethod
    def load(cls, state: State, columns: tuple[Column, ...]) -> Fit:
        """Rebuild what `state` saved, checking every shape and index."""

    @abstractmethod
    def state(self) -> dict[str, Any]:
        """JSON values and arrays, nested in dictionaries and lists."""

    @abstractmethod
    def predict(self, x: np.ndarray) -> np.ndarray:
        """Scores from 0 to 1 for Float32 rows, which are usually stored column by column.

        Several threads call this at once. Every nominal value is one of its column's levels.
        """

    def predictor(self, cells: int) -> Predictor:
        """The fastest equal of `predict` for a job of about this many rows, which may repay some preparation."""
        return self.predict

    def spread(self, cells: int) -> Predictor | None:
        """Like `predictor`, for the standard deviation among the fit's members, if it has such."""
        return None

    def tuned(self) -> dict[str, Any]:
        """The settings that a search chose. Training with them added skips the search."""
        return {}

    def rough(self) -> dict[str, Any]:
        """Settings for a much quicker fit that ranks nearly alike. An ensemble weighs its members by such fits."""
        return self.tuned()

    def influence(self) -> tuple[str, np.ndarray] | None:
        """The learner's own measure of importance, if it has one: its name in tables, and a value per column."""
        return None

    def out_of_bag(self, design: Design, seed: int, progress: Progress) -> tuple[np.ndarray, np.ndarray] | None:
        """Each row's out-of-bag score, and the loss of AUC on permuting each factor, where those are honest."""
        return None
