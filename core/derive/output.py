"""What the derived factors share: writing one band tile by tile, and checking that a layer belongs to the grid."""

from __future__ import annotations

from pathlib import Path
from typing import Callable

import numpy as np
from numpy.typing import DTypeLike

from ..i18n import tr
from ..parallel import imap
from ..progress import Progress
from ..raster.factor import Factor
from ..raster.grid import Grid, Window
from ..raster.stack import Stack
from ..raster.writer import create
from ..vector.features import Features
from .segments import touching

TILE = 512


def tiles(grid: Grid) -> list[Window]:
    return list(grid.windows(TILE, TILE))


def write_band(
    path: Path,
    grid: Grid,
    factor: Factor,
    values: Callable[[Window], np.ndarray],
    progress: Progress,
    dtype: DTypeLike = np.float32,
) -> None:
    windows = tiles(grid)
    with create(path, grid, [factor], dtype) as writer:
        for tile, window in zip(imap(values, windows, progress), windows):
            writer.write(window, tile.astype(dtype, copy=False))


def require_nearby(segments: np.ndarray, features: Features, reference: Stack, progress: Progress) -> None:
    """Features may lie off the grid, but a layer that is wholly far from it has the wrong CRS.

    The segments are in columns and rows. Far is beyond both ten times the grid's size and 10,000 cells.
    """
    grid = reference.grid
    margin = max(10 * grid.width, 10 * grid.height, 10_000)
    if not touching(segments, -margin, -margin, grid.width + margin, grid.height + margin).size:
        raise features.elsewhere_error(grid, reference.label)
    if not touching(segments, 0, 0, grid.width, grid.height).size:
        message = tr("All of {layer} lies outside {raster}. If that is unexpected, check the layer's CRS.")
        progress.warn(message.format(layer=features.label, raster=reference.label))
    report_placeless(features, progress)


def report_placeless(features: Features, progress: Progress) -> None:
    count = sum(geometry is None for geometry in features.geometries)
    if count:
        message = tr("Features of {layer} left out because they have no geometry, or no place in this CRS: {count}.")
        progress.warn(message.format(layer=features.label, count=count))
