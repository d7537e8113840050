"""Gives level ground a slope to drain by: towards its outlets and away from higher ground.

The rule is Garbrecht and Martz's (1997), in the form of Barnes, Lehman and Mulla (2014).
"""

from __future__ import annotations

import numpy as np

from ..parallel import imap
from ..progress import Progress
from .neighbours import BATCH, INNER, around, distinct, offsets, strips


def flat_relief(z: np.ndarray, progress: Progress) -> np.ndarray:
    """A stand-in height for each cell of the filled surface `z` that has no way down, and 0 for the others.

    Every such cell has a neighbour of the same true height and a lower stand-in.
    """
    flat = np.zeros(z.shape, bool)

    def mark(rows: slice) -> None:
        views = around(z[rows])
        lowest = views[0].copy()
        for view in views[1:]:
            np.minimum(lowest, view, out=lowest)
        flat[rows][INNER] = lowest >= z[rows][INNER]

    def shores(rows: slice) -> tuple[np.ndarray, np.ndarray]:
        cells = np.flatnonzero(flat[rows][1:-1]) + (rows.start + 1) * z.shape[1]
        near = cells + steps[:, None]
        rise = z.take(near) - z.take(cells)
        return cells[((rise == 0) & ~flat.take(near)).any(axis=0)], cells[(rise > 0).any(axis=0)]

    steps = offsets(z)
    list(imap(mark, strips(z), progress.part(0, 0.2)))
    low, high = (np.concatenate(part) for part in zip(*imap(shores, strips(z), progress.part(0.2, 0.4))))
    relief = _steps_from(low, flat, progress)
    inland = _steps_from(high, flat, progress)
    relief *= 2
    relief -= inland
    np.add(relief, inland.max(), out=relief, where=flat)
    return relief


def _steps_from(front: np.ndarray, flat: np.ndarray, progress: Progress) -> np.ndarray:
    """How many steps across the flat lead to each cell from `front`, which counts as 1."""
    count, unseen, steps = np.zeros(flat.size, np.int32), flat.flatten(), offsets(flat)[:, None]
    unseen[front] = False
    wave = 1
    while front.size:
        count[front] = wave
        reached = []
        for start in range(0, front.size, BATCH):
            progress.check()
            near = (front[start : start + BATCH] + steps).ravel()
            reached.append(distinct(near[unseen[near]]))
            unseen[reached[-1]] = False
        front, wave = np.concatenate(reached), wave + 1
    return count.reshape(flat.shape)
