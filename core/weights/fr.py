"""Frequency ratio: a class's share of the occurrences over its share of the area. A map is their sum."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..i18n import noop
from .counts import Counts
from .method import Method, with_neutral


class FrequencyRatio(Method):
    id = "fr"
    title = noop("Frequency ratio")
    citation = "Lee, S. and Talib, J. A. (2005). Environmental Geology 47, 982–990."
    weight = "fr"

    def table(self, counts: Sequence[Counts]) -> list[dict[str, np.ndarray]]:
        return [{"fr": each.frequency_ratio} for each in counts]

    def terms(self, counts: Sequence[Counts]) -> list[np.ndarray]:
        return [with_neutral(each.frequency_ratio, neutral=1) for each in counts]

    def neutral(self, counts: Counts) -> float:
        return 1.0

    def evidence(self, scores: np.ndarray) -> np.ndarray:
        return np.log(np.maximum(scores, 1e-3))


METHOD = FrequencyRatio()
