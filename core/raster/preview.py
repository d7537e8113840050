"""A small picture of a band."""

from __future__ import annotations

import numpy as np

from .band import HUGE
from .gdal_calls import checked, open_raster, unreadable
from .grid import Window
from .stack import Stack


def preview(stack: Stack, index: int, side: int, window: Window | None = None) -> np.ndarray:
    """Every so many cells of a band, at most `side` along each edge, with NaN for no-data."""
    band, window = stack.bands[index], window or stack.grid.whole
    shrink = max(window.width / side, window.height / side, 1)
    values = np.empty((max(round(window.height / shrink), 1), max(round(window.width / shrink), 1)), np.float32)
    dataset = open_raster(stack.source.path, stack.label)
    with checked(unreadable(stack.label)):
        dataset.GetRasterBand(band.number).ReadAsArray(*window, buf_obj=values)
    with np.errstate(over="ignore"):
        blank = (values == band.nodata) | ~(np.abs(values) < HUGE)
        return np.where(blank, np.float32("nan"), values * band.scale + band.offset)
