"""Writes terrain factors as a named stack."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ..derive.circles import steps_at
from ..derive.output import tiles
from ..errors import UserError
from ..i18n import tr
from ..parallel import imap
from ..progress import Progress
from ..raster.factor import CIRCULAR, CONTINUOUS, Factor
from ..raster.grid import Window
from ..raster.ground import Ground
from ..raster.stack import Stack
from ..raster.writer import create
from .dem import Dem
from .local import Surface, disc, position_index, trim, vector_ruggedness
from .settings import FACTORS, FROM_CATCHMENT, FROM_STREAMS, LOCAL, TerrainSettings

_WIDEST_TPI = 200  # cells from the centre


def write_terrain(
    raster: Stack,
    names: Sequence[str],
    settings: TerrainSettings,
    path: Path,
    progress: Progress,
    band: int | None = None,
) -> None:
    """Write the factors `names`, in the order of `FACTORS`. Each has a value wherever the DEM has one."""
    names = [name for name in FACTORS if name in names]
    if settings.vrm_window % 2 == 0:
        message = tr("VRM_WINDOW is {window}, but a window needs a middle cell. Give an odd number.")
        raise UserError(message.format(window=settings.vrm_window))
    dem = Dem(raster, band, settings.z_factor, progress)
    ground = dem.ground
    footprint = _tpi_footprint(settings.tpi_radius if "tpi" in names else 0, ground, progress)
    margin = max(len(footprint), settings.vrm_window) // 2 + 1
    if any(name not in LOCAL for name in names):
        from .hydrology import Hydrology

        hydrology = Hydrology(dem, names, settings, progress.part(0, 0.45))
        progress = progress.part(0.45, 1)

    def derive(window: Window) -> np.ndarray:
        z = heights(window)
        missing = np.isnan(trim(z, margin))
        values = np.full((len(names), window.height, window.width), np.nan, np.float32)
        if missing.all():
            return values
        surface = Surface(trim(z, margin - 1), ground.steps(window))
        for name, out in zip(names, values):
            progress.check()
            if name == "elevation":
                out[...] = trim(z, margin)
            elif name == "tpi":
                out[...] = position_index(trim(z, margin - len(footprint) // 2 - 1), footprint)
            elif name == "vrm":
                out[...] = _ruggedness(trim(z, margin - settings.vrm_window // 2 - 1), window, ground)
            elif name in FROM_CATCHMENT:
                out[...] = hydrology.catchment_factor(name, window, surface.tangent)
            elif name in FROM_STREAMS:
                out[...] = hydrology.stream_factor(name, window)
            else:
                out[...] = getattr(surface, name)()
        values[:, missing] = np.nan
        return values

    factors = [Factor(name, CIRCULAR if name == "aspect" else CONTINUOUS) for name in names]
    windows, empty = tiles(ground.grid), True
    with dem.reader(margin) as heights, create(path, ground.grid, factors) as writer:
        for values, window in zip(imap(derive, windows, progress), windows):
            writer.write(window, values)
            empty = empty and bool(np.isnan(values[0]).all())
    if empty:
        raise raster.empty_error()


def _tpi_footprint(radius: float, ground: Ground, progress: Progress) -> np.ndarray:
    steps = steps_at(ground, ground.grid.whole)
    widest = _WIDEST_TPI * float(np.hypot(*steps).min())
    if radius > widest:
        message = tr("The radius of TPI is cut to {radius:.4g} m, which is {cells} cells.")
        progress.warn(message.format(radius=widest, cells=_WIDEST_TPI))
    return disc(min(radius, widest), steps)


def _ruggedness(z: np.ndarray, window: Window, ground: Ground) -> np.ndarray:
    reach = (len(z) - window.height) // 2 - 1
    wider = Window(window.col - reach, window.row - reach, window.width + 2 * reach, window.height + 2 * reach)
    return vector_ruggedness(Surface(z, ground.steps(wider)), ~np.isnan(trim(z, 1)), 2 * reach + 1)
