"""Which geometry covers each cell."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from osgeo import gdal, ogr

from ..errors import UserError
from ..i18n import tr
from ..raster.gdal_calls import checked
from ..raster.grid import Grid, Window
from .features import Features

_MEMORY = "MEM" if int(gdal.VersionInfo()) >= 3110000 else "Memory"


class Burner:
    """Burns geometries window by window, on any thread. Where they overlap, the later one wins.

    A polygon covers the cells whose centres it holds. With `touched`, it or a line covers all that it touches.
    """

    def __init__(self, geometries: Sequence[ogr.Geometry | None], grid: Grid, touched: bool = False) -> None:
        self._geometries, self._grid = geometries, grid
        self._options = ["ATTRIBUTE=index", f"ALL_TOUCHED={touched}"]
        boxes = np.array([(np.nan,) * 4 if g is None else g.GetEnvelope() for g in geometries]).reshape(-1, 4)
        col, row = grid.to_grid(boxes[:, [0, 0, 1, 1]], boxes[:, [2, 3, 2, 3]])
        self._boxes = col.min(axis=1), col.max(axis=1), row.min(axis=1), row.max(axis=1)

    def near(self, window: Window) -> np.ndarray:
        """The indices of the geometries whose bounding boxes meet the window."""
        left, right, top, bottom = self._boxes
        across = (right >= window.col) & (left <= window.col + window.width)
        return np.flatnonzero(across & (bottom >= window.row) & (top <= window.row + window.height))

    def burn(self, window: Window) -> np.ndarray:
        """For each cell of the window, the index of the geometry that covers it, or -1."""
        near = self.near(window)
        if not near.size:
            return np.full((window.height, window.width), -1, np.int32)
        with checked(tr("The features could not be turned into cells.")):
            store = gdal.GetDriverByName(_MEMORY).Create("", 0, 0, 0, gdal.GDT_Unknown)
            layer = store.CreateLayer("features")
            layer.CreateField(ogr.FieldDefn("index", ogr.OFTInteger))
            for index in near.tolist():
                feature = ogr.Feature(layer.GetLayerDefn())
                feature.SetGeometry(self._geometries[index])
                feature.SetField(0, index + 1)
                layer.CreateFeature(feature)
            raster = gdal.GetDriverByName("MEM").Create("", window.width, window.height, 1, gdal.GDT_Int32)
            raster.SetGeoTransform(self._grid.part(window).transform)
            gdal.RasterizeLayer(raster, [1], layer, options=self._options)
        return raster.ReadAsArray() - 1

    def covers(self, window: Window) -> np.ndarray:
        return self.burn(window) >= 0


def area_mask(area: Features | None, grid: Grid, raster: str) -> Burner | None:
    """The study area, if one was given. `raster` names the grid in messages."""
    if area is None:
        return None
    if any(geometry is not None and geometry.GetDimension() < 2 for geometry in area.geometries):
        raise UserError(tr("{layer} cannot be the study area: that must be polygons.").format(layer=area.label))
    mask = Burner(area.geometries, grid)
    if not mask.near(grid.whole).size:
        raise area.elsewhere_error(grid, raster)
    return mask
