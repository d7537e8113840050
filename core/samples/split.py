"""Choosing the validation samples. A feature's cells always stay together."""

from __future__ import annotations

import numpy as np

from ..errors import UserError
from ..folds import group_centres
from ..i18n import tr
from .samples import DRAWN, Samples


def split_at_random(samples: Samples, share: float, rng: np.random.Generator) -> np.ndarray:
    """That share of the occurrence features, and of the absence features."""
    groups, held = samples.groups, np.zeros(len(samples), bool)
    for side in (samples.presence, ~samples.presence & (samples.feature != DRAWN)):
        features = np.unique(groups[side])
        held |= np.isin(groups, rng.permutation(features)[: _quota(features.size, share)])
    return with_drawn_absences(samples, held, rng)


def with_drawn_absences(samples: Samples, held: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Add drawn absences to the held-out features, so that both sides have the same ratio."""
    drawn, held = np.flatnonzero(samples.feature == DRAWN), held.copy()
    held[rng.permutation(drawn)[: _quota(drawn.size, held[samples.presence].mean())]] = True
    return held


def split_by_blocks(samples: Samples, share: float, rng: np.random.Generator) -> tuple[np.ndarray, float]:
    """Whole square blocks that together hold about that share of the features. Also gives their side in metres.

    About 25 blocks span the occurrences. They shrink until no block holds more of them than the smaller side needs.
    """
    groups = samples.groups
    centres, presence = group_centres(samples.metres(), groups), np.bincount(groups, samples.presence) > 0
    extent = np.ptp(centres[presence], axis=0)
    if not extent.any():
        raise UserError(tr("A spatial split needs occurrences in at least two places. Choose the random split."))
    largest = max(np.sqrt(extent.prod()) / 5, extent.max() / 25)
    for side in largest * 0.8 ** np.arange(30):
        corners = np.floor((centres - centres[presence].min(axis=0)) / side + rng.random(2))
        block = np.unique(corners[:, 0] + 1j * corners[:, 1], return_inverse=True)[1]
        if np.bincount(block, presence).max() <= max(min(share, 1 - share) * presence.sum(), 1):
            break
    shares = np.array([np.bincount(block, kind) / kind.sum() for kind in (presence, ~presence) if kind.any()])
    trials = rng.random((500, block.max() + 1)) < share
    held = trials @ shares.T
    one_sided = (held < 1e-9) | (held > 1 - 1e-9)
    best = trials[(np.abs(held - share) + one_sided).sum(axis=1).argmin()]
    return best[block][groups], float(side)


def _quota(count: int, share: float) -> int:
    """A share of `count`, leaving at least one on each side where there are two."""
    return min(max(int(count * share + 0.5), 1), count - 1) if share > 0 and count else 0
