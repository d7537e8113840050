"""Writes the demo area, and draws its springs and gullies from their true probabilities."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal, ogr, osr

from ..derive.output import tiles, write_band
from ..derive.plane import resample
from ..i18n import tr
from ..metrics import logistic
from ..progress import Progress
from ..raster.factor import CATEGORICAL, Factor
from ..raster.gdal_calls import checked, open_raster
from ..raster.grid import Grid, Window, spatial_reference
from ..raster.writer import create
from ..staging import unwritable
from .files import FILES
from .landscape import LIMESTONE, ROCKS, USES, Landscape, landscape
from .relief import CELL

# A larger area is this landscape with finer cells, so that memory is bounded.
LARGEST_LANDSCAPE = 2600
_EPSG, _WEST, _NORTH = 32639, 540_000.0, 3_420_000.0
_TRUE_AUC = 0.88


def write_demo(folder: Path, size: int, seed: int, progress: Progress) -> None:
    """Write `FILES` into `folder`, with `size` cells along each side of the rasters."""
    rng = np.random.default_rng(seed)
    land = landscape(min(size, LARGEST_LANDSCAPE), rng, progress.part(0, 0.7))
    area = _Area(folder, size, land, rng)
    steps = area.rasters, area.geology, area.lines, area.gauges, area.springs, area.gullies
    for step, part in progress.part(0.7, 1).each(steps):
        step(part)


class _Area:
    def __init__(self, folder: Path, size: int, land: Landscape, rng: np.random.Generator) -> None:
        self._folder, self._land, self._rng, self._side = folder, land, rng, len(land.elevation)
        crs = osr.SpatialReference()
        crs.ImportFromEPSG(_EPSG)
        self._coarse, self._grid = (
            Grid(
                side,
                side,
                (_WEST, CELL * self._side / side, 0, _NORTH, 0, -CELL * self._side / side),
                crs.ExportToWkt(),
            )
            for side in (self._side, size)
        )

    def rasters(self, progress: Progress) -> None:
        land, grid = self._land, self._grid
        write_band(self._path("DEM"), grid, Factor("elevation"), lambda w: self._smooth(land.elevation, w), progress)
        for key, codes, labels in (("LANDUSE", land.use, USES), ("LITHOLOGY", land.rock, ROCKS)):

            def classes(window: Window, codes: np.ndarray = codes) -> np.ndarray:
                cols, rows = self._positions(window)
                return codes[np.ix_(rows.astype(int), cols.astype(int))]

            write_band(self._path(key), grid, Factor(key.lower(), CATEGORICAL, labels), classes, progress, np.uint8)

    def geology(self, progress: Progress) -> None:
        raster = open_raster(str(self._path("LITHOLOGY")), FILES["LITHOLOGY"][0])
        with self._layer("UNITS", ogr.wkbPolygon, {"code": ogr.OFTInteger, "lithology": ogr.OFTString}) as layer:
            gdal.Polygonize(raster.GetRasterBand(1), None, layer, 0)
            for feature in list(layer):
                progress.check()
                feature["lithology"] = ROCKS[feature["code"]]
                layer.SetFeature(feature)

    def lines(self, progress: Progress) -> None:
        for name, lines in self._land.lines.items():
            progress.check()
            self._write(name.upper(), [self._line(line) for line in lines], {})

    def gauges(self, progress: Progress) -> None:
        """Spread evenly, as a weather service would place them."""
        across = int(np.clip(self._side // 80, 4, 12))
        places = (np.indices((across, across)).reshape(2, -1) + self._rng.uniform(0.1, 0.9, (2, across**2))) / across
        col, row = places * self._side
        rain = self._land.rain[row.astype(int), col.astype(int)] + self._rng.normal(0, 6, col.size)
        self._write("GAUGES", self._points(col, row), {"rainfall": rain.round(1)})

    def springs(self, progress: Progress) -> None:
        """Yields are in litres per second. Likelier places, and limestone, give more."""
        score = self._land.spring_score
        col, row = self._draw("SPRINGS_PROBABILITY", score, max(0.75 * self._side, 60), progress)
        cells = row.astype(int), col.astype(int)
        logarithm = 0.4 * (score[cells] - score[cells].mean()) + 0.6 * (self._land.rock[cells] == LIMESTONE)
        flow = np.exp(logarithm + self._rng.normal(1.5, 0.8, col.size)).round(1) + 0.1
        self._write("SPRINGS", self._points(col, row), {"yield": flow.round(1), "date": self._dates(col.size)})
        progress.info(tr("Springs: {count}.").format(count=col.size))

    def gullies(self, progress: Progress) -> None:
        """Each runs a short way downhill from the cell that was drawn."""
        col, row = self._draw("GULLIES_PROBABILITY", self._land.gully_score, max(0.4 * self._side, 40), progress)
        width = self._side + 2
        courses = [(row.astype(int) + 1) * width + col.astype(int) + 1]
        for _ in range(9):
            courses.append(self._land.drainage.receivers(courses[-1]))
        outlines = []
        for head, course in zip(np.column_stack([col, row]), np.transpose(courses)):
            path = np.column_stack(np.divmod(course[: self._rng.integers(2, 10)], width)[::-1]) - 0.5
            path += self._rng.normal(0, 0.12, path.shape)
            path[0] = head
            outlines.append(self._line(path).Buffer(self._rng.uniform(12, 32), 3))
        self._write("GULLIES", outlines, {"date": self._dates(col.size)})
        progress.info(tr("Gullies: {count}.").format(count=col.size))

    def _draw(self, key: str, score: np.ndarray, expected: float, progress: Progress) -> np.ndarray:
        """Write a probability for each cell, and return a random place in each cell that comes up by it."""
        chance = _calibrated(score, expected) * np.float32(self._coarse.cells / self._grid.cells)
        found = []
        with create(self._path(key), self._grid, [Factor(key.lower())]) as writer:
            for window, _ in progress.each(tiles(self._grid)):
                probability = self._smooth(chance, window)
                writer.write(window, probability)
                row, col = np.nonzero(self._rng.random(probability.shape) < probability)
                found.append([window.col + col, window.row + row])
        cells = np.concatenate(found, axis=1)
        return (cells + self._rng.uniform(0.1, 0.9, cells.shape)) * self._side / self._grid.width

    def _positions(self, window: Window) -> list[np.ndarray]:
        """The window's columns and rows of cell centres, on the landscape."""
        spans = (window.col, window.width), (window.row, window.height)
        return [(np.arange(start, start + count) + 0.5) * self._side / self._grid.width for start, count in spans]

    def _smooth(self, values: np.ndarray, window: Window) -> np.ndarray:
        cols, rows = (np.clip(position - 0.5, 0, self._side - 1) for position in self._positions(window))
        return resample(values, cols, rows).astype(np.float32)

    def _dates(self, count: int) -> np.ndarray:
        return np.datetime64("2005-01-01") + self._rng.integers(0, 20 * 365, count)

    def _points(self, col: np.ndarray, row: np.ndarray) -> list[ogr.Geometry]:
        return [self._line(place[None], ogr.wkbPoint) for place in np.column_stack([col, row])]

    def _line(self, places: np.ndarray, kind: int = ogr.wkbLineString) -> ogr.Geometry:
        geometry = ogr.Geometry(kind)
        for x, y in np.column_stack(self._coarse.to_map(*places.T)).round(2).tolist():
            geometry.AddPoint_2D(x, y)
        return geometry

    def _path(self, key: str) -> Path:
        return self._folder / FILES[key][0]

    def _write(self, key: str, geometries: Sequence[ogr.Geometry], columns: Mapping[str, Any]) -> None:
        fields = {name: ogr.OFTDate if name == "date" else ogr.OFTReal for name in columns}
        with self._layer(key, geometries[0].GetGeometryType(), fields) as layer:
            for index, geometry in enumerate(geometries):
                feature = ogr.Feature(layer.GetLayerDefn())
                feature.SetGeometry(geometry)
                for name, values in columns.items():
                    feature[name] = str(values[index]) if name == "date" else round(float(values[index]), 1)
                layer.CreateFeature(feature)

    @contextmanager
    def _layer(self, key: str, kind: int, fields: Mapping[str, int]) -> Iterator[ogr.Layer]:
        path = self._path(key)
        with checked(unwritable(path.name)):
            store = gdal.GetDriverByName("GPKG").Create(str(path), 0, 0, 0, gdal.GDT_Unknown)
            layer = store.CreateLayer(path.stem, spatial_reference(self._grid.crs), kind)
            for name, field_type in fields.items():
                layer.CreateField(ogr.FieldDefn(name, field_type))
            layer.StartTransaction()
            yield layer
            layer.CommitTransaction()
            del layer, store


def _calibrated(score: np.ndarray, expected: float) -> np.ndarray:
    """Probabilities that add up to `expected`, and are as sharp as gives a perfect map the AUC `_TRUE_AUC`."""
    ordered = np.sort(score.ravel()[:: score.size // 100_000 + 1]).astype(float)
    below, top = np.linspace(0, 1, ordered.size), ordered[int(0.99 * ordered.size)]

    def odds(values: np.ndarray, sharpness: float) -> np.ndarray:
        return logistic(sharpness * (values - top))

    trials = np.linspace(0.3, 8, 40)
    sharpness = float(np.interp(_TRUE_AUC, [np.average(below, weights=odds(ordered, k)) for k in trials], trials))
    chance = odds(score, sharpness)
    return np.minimum(chance * np.float32(expected / chance.sum(dtype=float)), 0.95)
