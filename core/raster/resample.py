"""Reading a raster on another grid."""

from __future__ import annotations

from typing import Callable

import numpy as np
from osgeo import gdal, gdal_array

from ..errors import UserError
from ..i18n import tr
from .factor import CIRCULAR, Factor
from .gdal_calls import checked
from .grid import Grid, Window
from .stack import Block, Stack

_MOST_VALUES = 2**23  # of the source, held at once by one thread


class Resampler:
    """Cells that coincide pass through untouched. Otherwise codes and directions are never blended."""

    def __init__(self, source: Stack, grid: Grid) -> None:
        self.source, self.grid = source, grid
        self.offset = source.grid.offset_of(grid)
        if not (source.grid.crs and grid.crs) and not source.grid.matches(grid):
            message = tr(
                "{layer} cannot be aligned, because it or the reference has no CRS and their grids differ. Give both "
                "a CRS with Assign projection."
            )
            raise UserError(message.format(layer=source.label))
        col, row = source.grid.outline_of(grid)
        with np.errstate(invalid="ignore"):
            steps = np.hypot(np.diff(col), np.diff(row)) * (len(col) - 1) / grid.width
        self._coarser = bool(np.isfinite(steps).any() and np.median(steps[np.isfinite(steps)]) > 1.5)

    def method(self, factor: Factor) -> str:
        """In GDAL's words; empty for none."""
        if self.offset is not None:
            return ""
        if factor.discrete:
            return "mode" if self._coarser else "near"
        return "near" if factor.kind == CIRCULAR else "average" if self._coarser else "bilinear"

    def read(self, reader: Callable[[Window], Block], window: Window) -> np.ndarray:
        """Bands by rows by columns of a window of the new grid, with NaN for no-data."""
        out = np.full((len(self.source.bands), window.height, window.width), np.nan, np.float32)
        needed = self._needed(window)
        if needed is None:
            return out
        if self.offset is not None:
            block = reader(needed)
            inside = needed._replace(
                col=needed.col - window.col - self.offset[0], row=needed.row - window.row - self.offset[1]
            )
            for index, plane in enumerate(out):
                plane[inside.slices] = block.filled(index)
        elif needed.width * needed.height * len(out) > _MOST_VALUES and window.width * window.height > 1:
            wide = window.width > window.height
            halves = (-(-window.width // 2), window.height) if wide else (window.width, -(-window.height // 2))
            for half in self.grid.part(window).windows(*halves):
                shifted = half._replace(col=half.col + window.col, row=half.row + window.row)
                out[(slice(None), *half.slices)] = self.read(reader, shifted)
        else:
            block = reader(needed)
            for index, factor in enumerate(self.source.factors):
                self._warp(block.filled(index), needed, out[index], window, self.method(factor))
        return out

    def _needed(self, window: Window) -> Window | None:
        """The source's cells under the window."""
        grid = self.source.grid
        if self.offset is not None:
            left, top = window.col + self.offset[0], window.row + self.offset[1]
            right, bottom = left + window.width, top + window.height
        else:
            col, row = grid.outline_of(self.grid.part(window))
            placed = np.isfinite(col) & np.isfinite(row)
            if not placed.any():
                return None
            # The margin covers the kernel, and an edge that bows between the points of the outline.
            margin = 3 + 0.01 * max(np.ptp(col[placed]), np.ptp(row[placed]))
            left, top = int(col[placed].min() - margin), int(row[placed].min() - margin)
            right, bottom = int(col[placed].max() + margin), int(row[placed].max() + margin)
        left, top, right, bottom = max(left, 0), max(top, 0), min(right, grid.width), min(bottom, grid.height)
        return Window(left, top, right - left, bottom - top) if right > left and bottom > top else None

    def _warp(self, values: np.ndarray, needed: Window, out: np.ndarray, window: Window, method: str) -> None:
        with checked(
            tr("{layer} cannot be brought onto the reference's grid. Check both CRSs.").format(layer=self.source.label)
        ):
            source, target = _wrap(values, self.source.grid.part(needed)), _wrap(out, self.grid.part(window))
            # Fixed scales keep the bilinear kernel to the four nearest cells, whatever the window's shape.
            gdal.Warp(target, source, resampleAlg=method, errorThreshold=0.01, warpOptions=["XSCALE=1", "YSCALE=1"])
            target.FlushCache()


def _wrap(values: np.ndarray, grid: Grid) -> gdal.Dataset:
    dataset = gdal_array.OpenArray(values)
    dataset.SetGeoTransform(grid.transform)
    dataset.SetProjection(grid.crs)
    dataset.GetRasterBand(1).SetNoDataValue(np.nan)
    return dataset
