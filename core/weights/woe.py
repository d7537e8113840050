"""Weights of evidence. A map is the posterior probability of an occurrence in a cell."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..i18n import noop
from ..metrics import logistic
from ..raster.factor import CIRCULAR
from .counts import Contingency, Counts
from .method import FLOAT32_LOG_ODDS, Method, unsaturated, with_neutral


class WeightsOfEvidence(Method):
    id = "woe"
    title = noop("Weights of evidence")
    citation = "Bonham-Carter, G. F. (1994). Geographic Information Systems for Geoscientists. Pergamon."
    weight = "w_plus"
    layers = ("uncertainty",)

    def table(self, counts: Sequence[Counts]) -> list[dict[str, np.ndarray]]:
        tables = []
        for each in counts:
            contingency = each.contingency()
            columns = {**_weights(contingency), "adjusted": contingency.adjusted}
            if each.features is not None and np.unique(each.features).size < each.features.size:
                columns["studentised_by_feature"] = columns["contrast"] / _error_by_feature(each, columns["s_contrast"])
            tables.append({**columns, **_cumulative(each)})
        return tables

    def terms(self, counts: Sequence[Counts]) -> list[np.ndarray]:
        tables = [each.contingency() for each in counts]
        return [with_neutral(np.log(table.ratio_inside), table.variance_inside) for table in tables]

    def combine(self, sums: np.ndarray, counts: Counts, layer: str = "") -> np.ndarray:
        posterior = logistic(unsaturated(_prior(counts) + sums[0]))
        return posterior * np.sqrt(1 / counts.occurrences.sum() + sums[1]) if layer else posterior

    def ties(self, terms: Sequence[np.ndarray], counts: Counts) -> bool:
        return _prior(counts) + sum(each[:, 0].max() for each in terms) > FLOAT32_LOG_ODDS


def _prior(counts: Counts) -> float:
    return float(np.log(counts.occurrences.sum() / (counts.cells.sum() - counts.occurrences.sum())))


def _weights(table: Contingency) -> dict[str, np.ndarray]:
    plus, minus = np.log(table.ratio_inside), np.log(table.ratio_outside)
    error = np.sqrt(table.variance_inside + table.variance_outside)
    return {
        "w_plus": plus,
        "s_w_plus": np.sqrt(table.variance_inside),
        "w_minus": minus,
        "s_w_minus": np.sqrt(table.variance_outside),
        "contrast": plus - minus,
        "s_contrast": error,
        "studentised": (plus - minus) / error,
    }


def _cumulative(counts: Counts) -> dict[str, np.ndarray]:
    """For ordered classes: the weights of each class with all below it (`asc`), and with all above it (`desc`)."""
    if counts.factor.kind == CIRCULAR or (counts.factor.nominal and counts.factor.labels):
        return {}
    columns = {}
    total, found = counts.cells.sum(), counts.occurrences.sum()
    for prefix, step in (("asc", 1), ("desc", -1)):
        cells, occurrences = (np.cumsum(values[::step])[::step] for values in (counts.cells, counts.occurrences))
        weights = _weights(Contingency(cells, occurrences, total, found))
        for name in ("w_plus", "w_minus", "contrast", "studentised"):
            columns[f"{prefix}_{name}"] = np.where(cells < total, weights[name], np.nan)
    return columns


def _error_by_feature(counts: Counts, textbook: np.ndarray) -> np.ndarray:
    """The contrast's standard error when a feature's cells are one cluster. It is never below the textbook's."""
    _, feature, sizes = np.unique(counts.features, return_inverse=True, return_counts=True)  # type: ignore[call-overload]
    pairs, shared = np.unique(feature * counts.codes.size + counts.classes, return_counts=True)
    owner, index = np.divmod(pairs, counts.codes.size)
    share, squares = counts.occurrences / sizes.sum(), (sizes**2.0).sum()
    scatter = np.bincount(index, shared * (shared - 2 * share[index] * sizes[owner]), share.size) + share**2 * squares
    with np.errstate(divide="ignore", invalid="ignore"):
        effect = scatter / (sizes.sum() * share * (1 - share)) * sizes.size / (sizes.size - 1)
    # With none of the occurrences or all, the scatter says nothing, so each feature is taken to lie in one class.
    effect = np.where(np.isfinite(effect) & (share > 0) & (share < 1), effect, squares / sizes.sum())
    table = counts.contingency()
    return np.sqrt(textbook**2 + np.maximum(effect - 1, 0) * (1 / table.inside + (share.size > 1) / table.outside))


METHOD = WeightsOfEvidence()
