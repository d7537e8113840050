"""Routes water over a DEM and adds up the area that drains through each cell."""

from __future__ import annotations

from typing import Callable

import numpy as np

from ..parallel import imap
from ..progress import Progress
from ..raster.grid import Window
from ..raster.ground import Ground
from .flats import flat_relief
from .neighbours import BATCH, INNER, STEPS, around, distinct, offsets, strips
from .sinks import fill_sinks

# Freeman's (1991) power of the slope, by which a cell shares its water among its lower neighbours.
FREEMAN = 1.1
# The direction of a cell whose water leaves the DEM.
OUT = 8

# Given cells and the area that each holds: the cells that they feed, and the area that each of those receives.
Spill = Callable[[np.ndarray, np.ndarray], "tuple[np.ndarray, np.ndarray]"]


class Drainage:
    """The ways down a DEM whose sinks are filled and whose flats drain.

    `z` holds Float32 heights inside a frame of NaN, and is filled in place. Every array here has that frame.
    `direction` is each cell's steepest way down, as an index into `STEPS`, or `OUT`.
    """

    def __init__(self, z: np.ndarray, ground: Ground, progress: Progress) -> None:
        self.z, self.ground, self.valid = z, ground, ~np.isnan(z)
        fill_sinks(z, progress.part(0, 0.55))
        self._relief = flat_relief(z, progress.part(0.55, 0.8))
        self._offsets = offsets(z)
        self.direction = np.full(z.shape, OUT, np.uint8)
        list(imap(self._steepest, strips(z), progress.part(0.8, 1)))

    def receivers(self, cells: np.ndarray) -> np.ndarray:
        """The cell that each cell drains to by the steepest way; itself, where the water leaves the DEM."""
        return cells + np.append(self._offsets, 0)[self.direction.take(cells)]

    def single_flow(self, progress: Progress) -> np.ndarray:
        """Catchment areas in square metres, with all of a cell's water taking the steepest way (D8)."""
        direction = self.direction.ravel()

        def spill(cells: np.ndarray, area: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
            way = direction[cells]
            stays = way != OUT
            return cells[stays] + self._offsets[way[stays]], area[stays]

        donors = np.zeros(self.z.shape, np.int8)
        for way, view in enumerate(around(donors)):
            view += self.direction[INNER] == way
        return self._accumulate(spill, donors, progress)

    def multiple_flow(self, progress: Progress) -> np.ndarray:
        """Catchment areas in square metres, with a cell's water shared among all of its lower neighbours."""
        shares = np.zeros((*self.z.shape, 8), np.float32)
        donors = np.zeros(self.z.shape, np.int8)

        def share(rows: slice) -> np.ndarray:
            slopes = self._slopes(rows)
            downhill = slopes > 0
            # Powers of zero take a slow path, so they are lifted to 1 and put back.
            slopes += ~downhill
            slopes **= np.float32(FREEMAN)
            slopes *= downhill
            slopes /= np.maximum(slopes.sum(axis=0), np.finfo(np.float32).tiny)
            shares[rows][INNER] = np.moveaxis(slopes, 0, -1)
            return slopes > 0

        for feeds, rows in zip(imap(share, strips(self.z), progress.part(0, 0.25)), strips(self.z)):
            for view, fed in zip(around(donors[rows]), feeds):
                view += fed
        by_cell = shares.reshape(-1, 8)

        def spill(cells: np.ndarray, area: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
            parts = by_cell.take(cells, axis=0).ravel()
            links = (parts > 0).nonzero()[0]
            source = links >> 3
            return cells.take(source) + self._offsets.take(links & 7), area.take(source) * parts.take(links)

        return self._accumulate(spill, donors, progress.part(0.25, 1))

    def _window(self, rows: slice) -> Window:
        return Window(0, rows.start, self.z.shape[1] - 2, rows.stop - rows.start - 2)

    def _slopes(self, rows: slice) -> np.ndarray:
        """The slope down to each neighbour (first axis) of a strip's cells; 0 where that way is not down."""
        z, relief = self.z[rows], self._relief[rows]
        slopes = np.empty((8, *z[INNER].shape), np.float32)
        for drop, view in zip(slopes, around(z)):
            np.subtract(z[INNER], view, out=drop)
        row, col = np.nonzero(relief[INNER] > 0)
        cells = (row + 1) * z.shape[1] + col + 1
        fall = relief.take(cells) - relief.take(cells + self._offsets[:, None])
        slopes[:, row, col] = fall * (slopes[:, row, col] == 0)
        metres = self.ground.steps(self._window(rows))
        for drop, (down, right) in zip(slopes, STEPS):
            drop /= np.hypot(*(metres[:, 0] * right + metres[:, 1] * down)).astype(np.float32)
        return np.fmax(slopes, 0, out=slopes)

    def _steepest(self, rows: slice) -> None:
        slopes = self._slopes(rows)
        steepest = slopes.max(axis=0)
        way = np.zeros(steepest.shape, np.uint8)
        for index in range(1, 8):
            np.maximum(way, (slopes[index] == steepest) * np.uint8(index), out=way)
        way[steepest == 0] = OUT
        self.direction[rows][INNER] = way

    def _accumulate(self, spill: Spill, donors: np.ndarray, progress: Progress) -> np.ndarray:
        """Pass water on in waves: a cell spills once all of its donors have."""
        total = np.zeros(self.z.shape)
        for rows in strips(self.z):
            total[rows][INNER] = self.ground.areas(self._window(rows)) * self.valid[rows][INNER]
        area, waiting = total.ravel(), donors.ravel()
        sources = (waiting == 0) & ~np.isnan(self.z.ravel())
        front, done = np.empty(0, np.intp), 0
        # The sources join a stretch at a time, which keeps the work in the cache. Thin waves wait for the next stretch.
        for start in range(0, area.size, BATCH):
            front = np.concatenate([front, np.flatnonzero(sources[start : start + BATCH]) + start])
            while front.size > (0 if start + BATCH >= area.size else BATCH // 32):
                fed, gift = spill(front, area.take(front))
                np.add.at(area, fed, gift)
                np.subtract.at(waiting, fed, np.int8(1))
                done += front.size
                front = distinct(fed[waiting.take(fed) == 0])
                progress.update(done / area.size)
        return total
