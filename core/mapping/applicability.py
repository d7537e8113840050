"""The area of applicability, after Meyer and Pebesma (2021): where cells resemble the training samples.

Factors are standardised and weighted by their importance. A cell is inside if its nearest training sample is no
further than the upper whisker of the distances from each sample to the nearest in another fold. Their index divides
both sides by the mean distance between samples, which changes no answer.
"""

from __future__ import annotations

import numpy as np

from ..classes.codes import Lookup
from ..classes.conform import Values
from ..folds import random_folds, subsample
from ..i18n import tr
from ..learners.columns import indicators, origins, scaling
from ..metrics import share_below
from ..models.encoding import Encoder
from ..models.model import Model, Scorer
from ..progress import Progress

REFERENCE_ROWS = 5000
FOLDS = 10


def applicability(model: Model, progress: Progress) -> Scorer:
    """1 inside and 0 outside. A class that training never saw is always outside."""
    seen = [(index, Lookup(codes, np.ones(codes.size), False, bool)) for index, codes in model.known().items()]
    rows = model.rows
    if min(np.unique(rows.groups[side]).size for side in (rows.presence, ~rows.presence)) < 2:
        progress.warn(tr("The model has too few absences to compare cells with, so only unseen classes are outside."))
        space = None
    else:
        space = _Space(model, progress)

    def inside(values: Values) -> np.ndarray:
        answer = np.ones(len(values[0]), bool) if space is None else space.near(values)
        for index, lookup in seen:
            answer &= lookup(values[index])
        return answer

    return Scorer(inside, 4096)


class _Space:
    def __init__(self, model: Model, progress: Progress) -> None:
        rows = model.rows.take(subsample(model.rows.presence, model.rows.groups, REFERENCE_ROWS, 0))
        self._encoder = Encoder.plain(rows)
        columns = self._encoder.columns
        self._centre, multiplier = scaling(indicators(self._encoder(rows.values), columns), columns)
        self._multiplier = (
            multiplier * _importance(model, rows.values, progress)[[columns[i].factor for i, _ in origins(columns)]]
        )
        points, fold = self._place(rows.values), random_folds(rows.presence, rows.groups, FOLDS, 0)
        nearest = np.concatenate([_nearest(points[fold == k], points[fold != k]) for k in range(fold.max() + 1)])
        distances = np.sqrt(np.maximum(nearest, 0))
        lower, upper = np.percentile(distances, [25, 75])
        self._limit = min(upper + 1.5 * (upper - lower), distances.max()) ** 2 + 1e-9
        self._points = np.random.default_rng(0).permutation(np.unique(points, axis=0))

    def near(self, values: Values) -> np.ndarray:
        """One close sample settles a cell, so most are done after the first few."""
        cells = self._place(values)
        waiting, start = np.arange(len(cells)), 0
        while waiting.size and start < len(self._points):
            stop = start + min(max(start, 32), 512)
            waiting = waiting[_nearest(cells[waiting], self._points[start:stop]) > self._limit]
            start = stop
        answer = np.ones(len(cells), bool)
        answer[waiting] = False
        return answer

    def _place(self, values: Values | np.ndarray) -> np.ndarray:
        return (indicators(self._encoder(values), self._encoder.columns) - self._centre) * self._multiplier


def _nearest(cells: np.ndarray, points: np.ndarray) -> np.ndarray:
    """The squared distance from each cell to the nearest point."""
    products = (-2 * points) @ cells.T
    products += (points**2).sum(axis=1)[:, None]
    return products.min(axis=0) + np.einsum("ij,ij->i", cells, cells)


def _importance(model: Model, values: np.ndarray, progress: Progress) -> np.ndarray:
    """How far shuffling each factor moves the samples' ranks. It measures reliance, so it needs no held-out data."""
    scorer, order = model.scorer(values.size), np.random.default_rng(0).permutation(values.shape[1])
    scores = scorer(list(values), progress)
    ordered, moved = np.sort(scores), []
    for index, _ in progress.each(range(len(values))):
        shuffled = scorer([*values[:index], values[index][order], *values[index + 1 :]], progress)
        moved.append(np.abs(share_below(shuffled, ordered) - share_below(scores, ordered)).mean())
    return np.array(moved) / max(moved) if max(moved) else np.ones(len(values))
