"""How much of the area each factor costs a stack."""

from __future__ import annotations

import numpy as np

from ..errors import UserError
from ..i18n import tr
from ..progress import Progress
from .grid import Grid, Window


class Coverage:
    """Where any factor has data and where all have, at one bit a cell."""

    _BITS = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1).sum(axis=1)

    def __init__(self, grid: Grid) -> None:
        self._any = np.zeros((grid.height, -(-grid.width // 8)), np.uint8)
        self._all = ~self._any
        self.cells: dict[str, int] = {}

    def add(self, name: str, window: Window, present: np.ndarray) -> None:
        bits = np.packbits(present, axis=1)
        place = window._replace(col=window.col // 8, width=bits.shape[1]).slices
        self._any[place] |= bits
        self._all[place] &= bits
        self.cells[name] = self.cells.get(name, 0) + int(np.count_nonzero(present))

    def report(self, progress: Progress) -> None:
        area, valid = (sum(int(self._BITS[row].sum()) for row in bits) for bits in (self._any, self._all))
        shares = {name: 100 * (1 - count / area) for name, count in self.cells.items() if count < area}
        if not valid:
            message = tr("The factors do not overlap: no cell has them all. Check the extents and CRSs of: {names}.")
            raise UserError(message.format(names=", ".join(shares)))
        for name, share in shares.items():
            message = tr("“{name}” has no data on {percent:.3g}% of the area, which a map will leave blank.")
            (progress.warn if share >= 5 else progress.info)(message.format(name=name, percent=share))
        progress.info(tr("{count} cells have every factor.").format(count=valid))
