"""Which factors a model relies on, and how its score responds to each."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..classes.conform import UNSEEN
from ..folds import subsample
from ..models.model import Model
from ..progress import Progress
from ..raster.factor import CIRCULAR, Factor
from ..table import Table, concatenate, table
from .held_out import Folds

_BACKGROUND = 300
_STEPS = 31
_MOST_CLASSES = 20


class Response(NamedTuple):
    """The samples' mean score, and its quartiles, when the factor is set to each value: its partial dependence.

    `deciles` show where a measured factor's samples lie.
    """

    factor: Factor
    values: np.ndarray
    mean: np.ndarray
    lower: np.ndarray
    upper: np.ndarray
    deciles: np.ndarray


@dataclass(frozen=True)
class Explanation:
    """Both are in order of importance."""

    importance: Table
    responses: list[Response]

    def response_table(self) -> Table:
        return concatenate(
            table(
                factor=each.factor.name,
                value=each.values.astype(float),
                label=[each.factor.label(code) for code in each.values] if each.factor.discrete else "",
                score=each.mean,
                score_q25=each.lower,
                score_q75=each.upper,
            )
            for each in self.responses
        )


def explain(model: Model, folds: Folds, seed: int, progress: Progress) -> Explanation:
    """The importance comes from `folds`, which are refits of the model's recipe. The responses are the model's own."""
    losses = folds.losses(seed, progress.part(0, 0.6))
    order = np.argsort(-losses.mean(axis=0), kind="stable")
    importance = table(
        factor=[model.factors[index].name for index in order],
        importance=losses.mean(axis=0)[order],
        se=losses.std(axis=0, ddof=1)[order] / np.sqrt(len(losses)),
    )
    rows = folds.rows.conformed(model.factors)
    background = rows.values[:, subsample(rows.presence, rows.groups, _BACKGROUND, seed)]
    scorer, responses = model.scorer(background.size * _STEPS), []
    for index, _ in progress.part(0.6, 1).each(order.tolist()):
        factor, seen = model.factors[index], rows.values[index]
        steps = _steps(factor, seen)
        trial = np.tile(background, steps.size)
        trial[index] = np.repeat(steps, background.shape[1])
        scores = scorer(list(trial), progress).reshape(steps.size, background.shape[1])
        deciles = np.percentile(seen, np.arange(10, 100, 10))
        lower, upper = np.percentile(scores, [25, 75], axis=1)
        responses.append(Response(factor, steps, scores.mean(axis=1), lower, upper, deciles))
    return Explanation(importance, responses)


def _steps(factor: Factor, seen: np.ndarray) -> np.ndarray:
    """The commonest classes, the whole compass, or the range of all but the most extreme samples."""
    if factor.discrete:
        codes, counts = np.unique(seen[seen != UNSEEN] if (seen != UNSEEN).any() else seen, return_counts=True)
        return np.sort(codes[np.argsort(-counts, kind="stable")[:_MOST_CLASSES]])
    low, high = (0, 360) if factor.kind == CIRCULAR else np.percentile(seen, [1, 99])
    return np.unique(np.linspace(low, high, _STEPS, dtype=np.float32))
