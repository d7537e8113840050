"""Reads a DEM as metres, with NaN for no-data and beyond its edges."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Callable

import numpy as np

from ..errors import UserError
from ..i18n import tr
from ..progress import Progress
from ..raster.gdal_calls import open_raster
from ..raster.grid import Window, spatial_reference
from ..raster.ground import Ground
from ..raster.stack import Block, Stack
from .neighbours import INNER

_NAMES = ("elevation", "elev", "dem", "dtm", "height", "altitude")
_FEET = {"ft": 0.3048, "foot": 0.3048, "feet": 0.3048, "us survey foot": 1200 / 3937, "ftus": 1200 / 3937}


class Dem:
    """One band of a raster. `z_factor` is the metres in a unit of height; None goes by what the band declares."""

    def __init__(self, raster: Stack, band: int | None, z_factor: float | None, progress: Progress) -> None:
        self.stack, self.ground = _heights(raster, band), Ground(raster.grid)
        if not raster.grid.crs:
            progress.warn(tr("{layer} has no CRS. Its cells are taken to be in metres.").format(layer=raster.label))
        self._scale = np.float32(z_factor or self._declared_unit(progress))

    def framed(self, progress: Progress) -> np.ndarray:
        """All of it, inside a frame of one cell."""
        z = np.full((self.stack.grid.height + 2, self.stack.grid.width + 2), np.nan, np.float32)

        def keep(block: Block) -> bool:
            z[INNER][block.window.slices] = block.filled() * self._scale
            return bool(block.valid.any())

        if not any(list(self.stack.map(keep, progress))):
            raise self.stack.empty_error()
        return z

    @contextmanager
    def reader(self, margin: int) -> Iterator[Callable[[Window], np.ndarray]]:
        """Give a function that reads a window and a margin round it, on any thread.

        It keeps the last two bands of rows, so that a file stored in strips is not unpacked once for each window.
        """
        grid, lock = self.stack.grid, threading.Lock()
        with self.stack.reader() as read:

            @lru_cache(2)
            def rows(top: int, height: int) -> np.ndarray:
                first, last = max(top - margin, 0), min(top + height + margin, grid.height)
                z = read(Window(0, first, grid.width, last - first)).filled() * self._scale
                missing = margin - (top - first), margin - (last - top - height)
                return np.pad(z, (missing, (margin, margin)), constant_values=np.nan)

            def heights(window: Window) -> np.ndarray:
                with lock:
                    return rows(window.row, window.height)[:, window.col : window.col + window.width + 2 * margin]

            yield heights

    def _declared_unit(self, progress: Progress) -> float:
        dataset, label = open_raster(self.stack.source.path, self.stack.label), self.stack.label
        unit = dataset.GetRasterBand(self.stack.bands[0].number).GetUnitType().lower()
        if unit in _FEET:
            progress.info(tr("The heights of {layer} are in feet, and are turned into metres.").format(layer=label))
        elif not unit and spatial_reference(self.stack.grid.crs).GetLinearUnits() < 0.5:
            message = tr(
                "The CRS of {layer} is in feet, but its heights are taken as metres. If they are in feet too, set "
                "Z_FACTOR to 0.3048."
            )
            progress.warn(message.format(layer=label))
        return _FEET.get(unit, 1.0)


def _heights(raster: Stack, number: int | None) -> Stack:
    if number is None:
        found = [band for band in raster.bands if len(raster.bands) == 1 or band.factor.key in _NAMES]
    else:
        found = [band for band in raster.bands if band.number == number]
    if len(found) != 1:
        message = tr("Set BAND to the band of {layer} that holds the heights. Its bands are: {bands}.")
        bands = ", ".join(f"{band.number} {band.factor.name}".strip() for band in raster.bands)
        raise UserError(message.format(layer=raster.label, bands=bands))
    if found[0].factor.discrete:
        message = tr("{layer} holds classes, not heights. Give the DEM itself.")
        raise UserError(message.format(layer=raster.label))
    return raster.only(found[0])
