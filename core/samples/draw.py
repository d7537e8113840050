"""Drawing valid cells at random, in one pass."""

from __future__ import annotations

from typing import Callable, NamedTuple

import numpy as np

from ..chance import scramble
from ..errors import UserError
from ..i18n import tr
from ..progress import Progress
from ..raster.stack import Block, Stack
from ..vector.burn import Burner


class Drawn(NamedTuple):
    """The cells in the order of drawing, so that any first few are a random sample too, and their values."""

    cells: np.ndarray
    values: np.ndarray


def draw_cells(
    stack: Stack,
    count: int,
    seed: int,
    progress: Progress,
    taken: np.ndarray | None = None,
    mask: Burner | None = None,
    allowed: Callable[[np.ndarray], np.ndarray] | None = None,
) -> Drawn:
    """Up to `count` valid cells that are inside `mask`, not among the sorted cells `taken`, and `allowed`.

    Each cell has a lot that depends on its number and the seed alone, and the lowest lots win. So the draw does not
    depend on blocks or threads, and most cells can be passed over at once.
    """
    cutoff = np.iinfo(np.uint64).max
    barred = np.append(() if taken is None else taken, -1).astype(np.int64)

    def candidates(block: Block) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        window = block.window
        index = np.flatnonzero(block.valid if mask is None else block.valid & mask.covers(window))
        cells = index + (index // window.width) * (stack.grid.width - window.width)
        cells += window.row * stack.grid.width + window.col
        lots = scramble(cells, seed)
        keep = np.flatnonzero(lots <= np.uint64(cutoff))
        keep = keep[barred[np.searchsorted(barred[:-1], cells[keep])] != cells[keep]]
        if allowed is not None and keep.size:
            keep = keep[allowed(cells[keep])]
        if keep.size > count:
            keep = keep[np.argpartition(lots[keep], count)[:count]]
        return lots[keep], cells[keep], block.values.reshape(len(block.values), -1)[:, index[keep]].T

    def lowest(found: list[tuple[np.ndarray, ...]]) -> tuple[np.ndarray, ...]:
        joined = [np.concatenate(side) for side in zip(*found)]
        order = np.argsort(joined[0])[:count]
        return tuple(side[order] for side in joined)

    found: list[tuple[np.ndarray, ...]] = []
    for part in stack.map(candidates, progress):
        found.append(part)
        if sum(len(lots) for lots, *_ in found) >= 2 * count:
            found = [lowest(found)]
            cutoff = int(found[0][0][-1])
    _, cells, values = lowest(found)
    if not cells.size:
        if taken is None:
            raise stack.empty_error()
        message = tr("{layer} has no cell left for absences. Lower BUFFER, enlarge the study area, or give ABSENCE.")
        raise UserError(message.format(layer=stack.label))
    return Drawn(cells, values.T.astype(np.float32))
