"""Certainty factor, combined by the rule of MYCIN.

That rule is plain addition of −sign(CF)·ln(1 − |CF|), so the order of the factors does not matter.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..i18n import noop
from .counts import Counts
from .method import FLOAT32_LOG_ODDS, Method, unsaturated, with_neutral


class CertaintyFactor(Method):
    id = "cf"
    title = noop("Certainty factor")
    citation = "Shortliffe, E. H. and Buchanan, B. G. (1975). Mathematical Biosciences 23, 351–379."
    weight = "cf"

    def table(self, counts: Sequence[Counts]) -> list[dict[str, np.ndarray]]:
        tables = []
        for each in counts:
            inside, prior = each.occurrences / each.cells, each.occurrences.sum() / each.cells.sum()
            tables.append(
                {"cf": (inside - prior) / np.where(inside >= prior, inside * (1 - prior), prior * (1 - inside))}
            )
        return tables

    def terms(self, counts: Sequence[Counts]) -> list[np.ndarray]:
        # 1 − |CF| is the likelihood ratio or its inverse. Its pseudo-counts hold CF short of ±1.
        return [with_neutral(np.log(each.contingency().ratio_inside)) for each in counts]

    def combine(self, sums: np.ndarray, counts: Counts, layer: str = "") -> np.ndarray:
        return np.copysign(1 - np.exp(-np.abs(unsaturated(sums[0]))), sums[0])

    def evidence(self, scores: np.ndarray) -> np.ndarray:
        return np.copysign(np.log(np.maximum(1 - np.abs(scores), 1e-16)), scores)

    def ties(self, terms: Sequence[np.ndarray], counts: Counts) -> bool:
        return max(sum(each.max() for each in terms), -sum(each.min() for each in terms)) > FLOAT32_LOG_ODDS


METHOD = CertaintyFactor()
