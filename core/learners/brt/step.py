"""The number of trees by cross-validated deviance, after dismo's gbm.step, and a learning rate that suits the data."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...i18n import tr
from ...metrics import deviance
from ...parallel import imap
from ...progress import Progress
from ..design import Design
from . import MOST_TREES
from .booster import Booster, Task
from .curve import STEP, Curve
from .recipe import Recipe

_FOLDS = 10
_MOST_ROWS = 20_000
_ROWS_IN_STEP = 25_000
"""Folds are boosted together up to about this many rows in all. Beyond that, threads gain more."""

_TOLERANCE = 0.001
_RATE_FACTOR, _SLOWEST, _FASTEST = 5, 0.0003, 0.5


def search(design: Design, recipe: Recipe, seed: int, progress: Progress) -> tuple[Recipe, Curve]:
    """The recipe, with its rate changed if need be, and its deviance curve."""
    if design.y.size > _MOST_ROWS:
        message = tr("The number of trees is chosen on {kept} of the {rows} training cells, thinned by feature.")
        progress.info(message.format(kept=_MOST_ROWS, rows=design.y.size))
        design = design.subsample(_MOST_ROWS, seed)
    tasks = []
    for index, fold in enumerate(design.folds(_FOLDS, seed)):
        training, x = np.ones(design.y.size, bool), np.empty_like(design.x)
        training[fold.rows] = False
        x[training], x[fold.rows] = fold.train.x, fold.x
        tasks.append(Task(x, training, (seed, index + 1)))

    slowed = hastened = False
    while True:
        rate = recipe.learning_rate
        may_slow = not hastened and rate / _RATE_FACTOR >= _SLOWEST
        curve = _curve(design, tasks, recipe, may_slow, progress)
        if may_slow and _too_fast(curve):
            slowed, new = True, rate / _RATE_FACTOR
            message = tr("At a learning rate of {old:g}, held-out deviance rose within a few trees. Trying {new:g}.")
        elif not slowed and rate * _RATE_FACTOR <= _FASTEST and _too_slow(curve, rate):
            hastened, new = True, rate * _RATE_FACTOR
            message = tr("At a learning rate of {old:g}, held-out deviance fell too slowly. Trying {new:g}.")
        else:
            return recipe, curve
        progress.info(message.format(old=rate, new=new))
        recipe = replace(recipe, learning_rate=float(f"{new:.6g}"))


def _too_fast(curve: Curve) -> bool:
    return bool((np.diff(curve.held_out[:4]) > 0).any())


def _too_slow(curve: Curve, rate: float) -> bool:
    """Still falling at the end: after the most trees, or after so little learning that the fall went unnoticed."""
    return curve.best == curve.trees[-1] and (curve.best >= MOST_TREES or curve.best * rate < 1)


def _curve(design: Design, tasks: list[Task], recipe: Recipe, may_give_up: bool, progress: Progress) -> Curve:
    y, together = design.y, max(1, _ROWS_IN_STEP // design.y.size)
    teams = [tasks[start : start + together] for start in range(0, len(tasks), together)]
    boosters = [(Booster(design, team, recipe), team) for team in teams]
    null = deviance(y, np.full(y.size, np.log(y.mean() / (1 - y.mean()))))

    def step(item: tuple[Booster, list[Task]]) -> list[tuple[float, float]]:
        booster, team = item
        for _ in range(STEP):
            progress.check()
            booster.advance()
        return [
            (deviance(y[~task.training], scores[~task.training]), deviance(y[task.training], scores[task.training]))
            for task, scores in zip(team, booster.log_odds)
        ]

    history = []
    while True:
        history.append([fold for team in imap(step, boosters, progress.quiet()) for fold in team])
        held_out, training = np.transpose(history, (2, 0, 1))
        mean = held_out.mean(axis=1)
        curve = Curve(mean, held_out.std(axis=1, ddof=1) / np.sqrt(len(tasks)), training.mean(axis=1), null, len(tasks))
        level = mean.size >= 20 and mean[-20:-9].mean() - mean[-10:].mean() <= _TOLERANCE * null
        if level or curve.trees[-1] >= MOST_TREES or (may_give_up and _too_fast(curve)):
            return curve
        progress.update(1 - np.exp(-mean.size / 20))
