"""How much a cell's score could differ."""

from __future__ import annotations

import numpy as np

from ..i18n import tr
from ..models.model import Model, Scorer
from ..parallel import imap
from ..progress import Progress
from ..samples.samples import Rows

REFITS = 20


def uncertainty(model: Model, cells: int, progress: Progress) -> Scorer:
    """The model's own measure if it has one, or else the standard deviation among refits on resampled features."""
    if own := model.layer("uncertainty", cells):
        return own
    progress.info(
        tr("The uncertainty is the standard deviation among {count} refits on resampled features.").format(count=REFITS)
    )
    recipe = model.settled()

    def refit(turn: int) -> Scorer:
        return recipe.fit(resampled(model.rows, np.random.default_rng(turn)), progress.quiet()).scorer(cells)

    scorers = list(imap(refit, range(REFITS), progress))
    chunk = min(scorers[0].chunk, 8192)
    return Scorer(
        lambda values: np.std([scorer(values, progress) for scorer in scorers], axis=0, ddof=1), chunk, scorers[0].local
    )


def resampled(rows: Rows, rng: np.random.Generator) -> Rows:
    """A bootstrap of whole features, the occurrences and the absences apart. Copies of a feature stay one group."""
    _, first, member = np.unique(rows.groups, return_index=True, return_inverse=True)
    sides = np.flatnonzero(rows.presence[first]), np.flatnonzero(~rows.presence[first])
    copies = np.bincount(
        np.concatenate([rng.choice(side, side.size) for side in sides if side.size]), minlength=first.size
    )
    return rows.take(np.repeat(np.arange(len(rows)), copies[member]))
