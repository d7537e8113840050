"""The demo area in memory: a folded range of limestone and marl above a farmed plain."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from osgeo import gdal, gdal_array
from scipy import ndimage

from ..derive.nearest import Nearest
from ..derive.output import tiles
from ..derive.plane import Plane
from ..metrics import logistic
from ..parallel import imap
from ..progress import Progress
from ..terrain.flow import Drainage
from ..terrain.local import Surface
from ..terrain.neighbours import INNER
from . import networks
from .relief import CELL, carve, drain, noise

# Labels are data, which models match on, so they are not translated.
ROCKS = {1: "Alluvium", 2: "Conglomerate", 3: "Limestone", 4: "Marl", 5: "Sandstone", 6: "Shale"}
USES = {1: "Bare rock", 2: "Dry farming", 3: "Forest", 4: "Irrigated farming", 5: "Rangeland", 6: "Settlement"}
ALLUVIUM, CONGLOMERATE, LIMESTONE, MARL, SANDSTONE, SHALE = ROCKS
BARE, DRY_FARMING, FOREST, IRRIGATED, RANGELAND, SETTLEMENT = USES
_BEDS = np.array([LIMESTONE, LIMESTONE, MARL, SANDSTONE, SHALE, LIMESTONE, MARL, MARL, CONGLOMERATE], np.uint8)
_HARDNESS = np.array([0, 0.5, 0.95, 1.25, 0.6, 1.0, 0.7], np.float32)


@dataclass(frozen=True)
class Landscape:
    """Square arrays of cells of `CELL` metres, and lines of (column, row). The scores are in log-odds, up to scale."""

    elevation: np.ndarray
    rock: np.ndarray
    use: np.ndarray
    rain: np.ndarray
    lines: dict[str, list[np.ndarray]]
    drainage: Drainage
    spring_score: np.ndarray
    gully_score: np.ndarray


def landscape(size: int, rng: np.random.Generator, progress: Progress) -> Landscape:
    span = min(size, 400)
    row, col = np.ogrid[:size, :size]
    across = (0.9 * row - 0.43 * col + 0.2 * size).astype(np.float32) / span + 0.05 * noise(rng, size, span / 2.5)
    uplift = logistic(3.5 * np.cos(4.4 * (across - 0.15)) + 1.3 + 0.9 * noise(rng, size, span / 2))
    beds = 13 * across + 0.5 * noise(rng, size, span / 4) + 0.08 * noise(rng, size, 12)
    hardness = ndimage.gaussian_filter(_HARDNESS[_BEDS[np.floor(beds).astype(int) % _BEDS.size]], 2)
    relief = carve((0.06 + 0.94 * uplift) * hardness, rng, progress.part(0.05, 0.5))
    z = np.round(relief + 850, 2).astype(np.float32)

    drainage = drain(z, CELL, progress.part(0.5, 0.6))
    lines = {"rivers": networks.rivers(drainage, drainage.single_flow(progress.part(0.6, 0.65)))}
    surface = Surface(np.pad(z, 1, constant_values=np.nan), drainage.ground.steps(drainage.ground.grid.whole))
    slope, specific = surface.slope(), drainage.multiple_flow(progress.part(0.65, 0.8))[INNER] / CELL
    wetness = np.log(specific / np.maximum(surface.tangent, 0.001)).astype(np.float32)
    lines["faults"] = networks.faults(size, rng)
    lines["roads"], villages = networks.roads(slope, rng)
    river, fault, road = (
        _distances(lines[name], drainage, part) for name, part in progress.part(0.8, 0.95).each(list(lines))
    )
    village = _distances([np.array([place, place]) for place in villages], drainage, progress.quiet())

    # Dipping beds crop out further along in valleys than on ridges, and rivers have buried the low ground.
    gentle = ndimage.gaussian_filter(slope, 2.5)
    rock = _BEDS[np.floor(beds + (z - ndimage.uniform_filter(z, 61)) / 250).astype(int) % _BEDS.size]
    rock[(gentle < 3.2) | (river < 25 * (9 - gentle))] = ALLUVIUM
    rock = _sieved(rock)
    height = relief / np.percentile(relief, 99)
    rain = 330 + 300 * ndimage.uniform_filter(height, span // 4) + 35 * noise(rng, size, span / 1.5)

    patchy, north = noise(rng, size, 14), -ndimage.gaussian_filter(surface.gradient[1], 2)
    cover = {
        SETTLEMENT: village < 190 + 50 * patchy,
        IRRIGATED: (gentle < 5) & (river < 230 + 130 * patchy),
        DRY_FARMING: gentle + road / 500 < 8 + 3 * patchy,
        BARE: gentle + 10 * height > 37 + 3 * patchy,
        FOREST: 5 * north + (rain - 470) / 110 + 0.6 * noise(rng, size, 30) > 0.7,
    }
    use = _sieved(np.select(list(cover.values()), list(cover), RANGELAND).astype(np.uint8))

    # Springs rise where faults cut limestone, in wet hollows, and at middling heights.
    springs = (
        np.array([0, -0.6, 0.2, 0.9, -0.7, 0.3, -0.9], np.float32)[rock]
        + np.exp(-fault / 300) * np.where(rock == LIMESTONE, 3.0, 1.2)
        + 2.0 * logistic(wetness - 7.5)
        + 1.3 * _hump(height, 0.4, 0.22)
        + 0.8 * np.exp(-river / 150)
        + (rain - 450) / 250
    )
    # Gullies cut soft rock on gentle slopes where runoff gathers, most of all under the plough and beside roads.
    soft = np.isin(rock, (ALLUVIUM, MARL, SHALE))
    gullies = (
        _hump(slope, 6, 5) * np.where(soft, 2.6, 0.8)
        + 1.3 * logistic(1.5 * (wetness - 7))
        + np.array([0, -1.0, 0.8, -1.2, -0.2, 0.3, -1.5], np.float32)[use]
        + 1.5 * np.exp(-river / 250)
        + 0.9 * np.exp(-road / 250)
    )
    return Landscape(z, rock, use, rain, lines, drainage, springs.astype(np.float32), gullies.astype(np.float32))


def _hump(values: np.ndarray, peak: float, width: float) -> np.ndarray:
    return np.exp(-(((values - peak) / width) ** 2))


def _sieved(codes: np.ndarray) -> np.ndarray:
    """Without the specks that no map would show."""
    dataset = gdal_array.OpenArray(codes)
    raster = gdal.GetDriverByName("MEM").CreateCopy("", dataset)
    gdal.SieveFilter(dataset.GetRasterBand(1), None, raster.GetRasterBand(1), 16)
    return raster.ReadAsArray()


def _distances(lines: list[np.ndarray], drainage: Drainage, progress: Progress) -> np.ndarray:
    segments = np.concatenate([np.hstack([line[:-1], line[1:]]) for line in lines]).T
    nearest = Nearest(segments * np.array([[CELL], [-CELL]] * 2), Plane(drainage.ground))
    metres = np.empty(drainage.z[INNER].shape, np.float32)
    windows = tiles(drainage.ground.grid)
    for values, window in zip(imap(lambda window: nearest.distances(window, progress), windows, progress), windows):
        metres[window.slices] = values
    return metres
