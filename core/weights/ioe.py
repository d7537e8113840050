"""Index of entropy: frequency ratios, summed with more weight for factors whose ratios are uneven."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..i18n import noop
from .counts import Counts
from .fr import FrequencyRatio


class IndexOfEntropy(FrequencyRatio):
    id = "ioe"
    title = noop("Index of entropy")
    citation = "Bednarik, M. et al. (2010). Physics and Chemistry of the Earth 35, 162–171."

    def table(self, counts: Sequence[Counts]) -> list[dict[str, np.ndarray]]:
        tables = [_entropy(each.frequency_ratio) for each in counts]
        total = sum(table["v"][0] for table in tables)
        return [{**table, "w": table["v"] / total if total > 0 else table["v"] + 1 / len(tables)} for table in tables]

    def emphasis(self, counts: Sequence[Counts]) -> np.ndarray:
        return np.array([table["w"][0] for table in self.table(counts)])

    def terms(self, counts: Sequence[Counts]) -> list[np.ndarray]:
        return [ratios * weight for ratios, weight in zip(super().terms(counts), self.emphasis(counts))]


def _entropy(ratios: np.ndarray) -> dict[str, np.ndarray]:
    density = ratios / ratios.sum()
    entropy, most = abs((density * np.log2(np.where(density > 0, density, 1))).sum()), np.log2(ratios.size)
    information = max(1 - entropy / most, 0.0) if most else 0.0
    figures = {"h": entropy, "h_max": most, "i": information, "v": information * ratios.mean()}
    return {"fr": ratios, "pd": density, **{name: np.full(ratios.size, value) for name, value in figures.items()}}


METHOD = IndexOfEntropy()
