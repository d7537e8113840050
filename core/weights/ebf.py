"""Evidential belief, in its likelihood-ratio form, combined by Dempster's rule.

Under that rule (Bel + Unc)/Unc and (Dis + Unc)/Unc each multiply across factors, so the terms are their logarithms.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..i18n import noop
from ..metrics import logistic
from .counts import Counts
from .method import FLOAT32_LOG_ODDS, Method, unsaturated, with_neutral

# In a map every class keeps this much uncertainty, so that no factor overrules the rest or conflicts totally.
LEAST_UNCERTAINTY = 1e-4


class EvidentialBelief(Method):
    id = "ebf"
    title = noop("Evidential belief")
    citation = "Carranza, E. J. M. and Hale, M. (2003). Ore Geology Reviews 22, 117–132."
    weight = "bel"
    layers = ("disbelief", "uncertainty", "plausibility")
    sums = 2

    def table(self, counts: Sequence[Counts]) -> list[dict[str, np.ndarray]]:
        tables = []
        for each in counts:
            belief, disbelief = _masses(each, textbook=True)
            total = np.maximum(belief + disbelief, 1)
            bel, dis = belief / total, disbelief / total
            unc = np.maximum(1 - bel - dis, 0)
            tables.append({"bel": bel, "dis": dis, "unc": unc, "pls": 1 - dis, "rescaled": total > 1 + 1e-9})
        return tables

    def terms(self, counts: Sequence[Counts]) -> list[np.ndarray]:
        terms = []
        for each in counts:
            masses = np.array(_masses(each, textbook=False)) * (each.codes.size > 1)
            masses /= np.maximum(masses.sum(axis=0) / (1 - LEAST_UNCERTAINTY), 1)
            terms.append(with_neutral(*np.log1p(masses / (1 - masses.sum(axis=0)))))
        return terms

    def neutral(self, counts: Counts) -> float:
        return float(1 / counts.contingency().ratio_inside.sum())

    def combine(self, sums: np.ndarray, counts: Counts, layer: str = "") -> np.ndarray:
        # Belief, disbelief and uncertainty are as e^a − 1 to e^b − 1 to 1.
        a, b = sums[::-1] if layer in ("disbelief", "plausibility") else sums
        log_odds = a - b + np.log(np.maximum(-np.expm1(-a), 1e-30))
        if layer == "uncertainty":
            return logistic(-log_odds) * np.exp(-b)
        return logistic(unsaturated(-log_odds if layer == "plausibility" else log_odds))

    def ties(self, terms: Sequence[np.ndarray], counts: Counts) -> bool:
        return sum((each[:, 0] - each[:, 1]).max() for each in terms) > FLOAT32_LOG_ODDS


def _masses(counts: Counts, textbook: bool) -> tuple[np.ndarray, np.ndarray]:
    """Belief and disbelief. The textbook gives exactly 0 where a map uses pseudo-counts."""
    contingency = counts.contingency()
    inside, outside = contingency.ratio_inside, contingency.ratio_outside
    if textbook:
        inside = inside * (counts.occurrences > 0)
        outside = outside * (counts.occurrences < counts.occurrences.sum())
    return inside / inside.sum(), outside / (outside.sum() or 1)


METHOD = EvidentialBelief()
