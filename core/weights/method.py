"""The contract of a bivariate method."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from .counts import Counts

# Beyond this log-odds a score is within 1e-7 of its limit, and is squeezed so that Float64 still ranks it.
_SATURATED = 16.0
# Beyond this one, Float32 would tie scores that differ.
FLOAT32_LOG_ODDS = 7.0


class Method(ABC):
    """Every rule of combination here is a function of sums: a map adds up each class's `terms`, then `combine`s them.

    Each function takes the counts of all factors, and returns a result for each.
    """

    id: ClassVar[str]
    title: ClassVar[str]
    citation: ClassVar[str]
    weight: ClassVar[str]
    """The table's column that a hybrid sees."""
    layers: ClassVar[tuple[str, ...]] = ()
    """What `combine` can give beside the score."""
    sums: ClassVar[int] = 1
    """How many of the terms the score needs. Any others serve `layers`."""

    @abstractmethod
    def table(self, counts: Sequence[Counts]) -> list[dict[str, np.ndarray]]:
        """The textbook figures of each class."""

    @abstractmethod
    def terms(self, counts: Sequence[Counts]) -> list[np.ndarray]:
        """Classes by terms, with a last row for a class that was never seen."""

    def neutral(self, counts: Counts) -> float:
        """The `weight` of a class that says nothing either way."""
        return 0.0

    def emphasis(self, counts: Sequence[Counts]) -> np.ndarray:
        """What a hybrid multiplies each factor by, after scaling."""
        return np.ones(len(counts))

    def combine(self, sums: np.ndarray, counts: Counts, layer: str = "") -> np.ndarray:
        """The score, or another layer, from the sums of the terms (terms by cells) and any one factor's counts."""
        return sums[0]

    def evidence(self, scores: np.ndarray) -> np.ndarray:
        """The scores in the same order, on a scale like log-odds that resolves them near their limits."""
        return np.log(np.maximum(scores, 1e-37) / np.maximum(1 - scores, 1e-16))

    def ties(self, terms: Sequence[np.ndarray], counts: Counts) -> bool:
        """Whether Float32 would tie scores that the weakest factor tells apart."""
        spans = [span for each in terms if (span := np.ptp(each[:, 0])) > 0]
        return bool(spans) and sum(np.abs(each[:, 0]).max() for each in terms) > 1e4 * min(spans)


def unsaturated(log_odds: np.ndarray) -> np.ndarray:
    """The same order, and the same score within 1e-7, but never so far out that scores round to their limit."""
    far = np.flatnonzero(np.abs(log_odds) > _SATURATED)
    if far.size:
        log_odds = log_odds.copy()
        log_odds[far] = np.sign(log_odds[far]) * (_SATURATED + 2 * np.log1p((np.abs(log_odds[far]) - _SATURATED) / 2))
    return log_odds


def with_neutral(*columns: np.ndarray, neutral: float = 0.0) -> np.ndarray:
    """Terms from their columns, with the row of an unseen class added."""
    return np.column_stack([np.append(column, neutral) for column in columns])
