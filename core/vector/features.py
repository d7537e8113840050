"""A vector layer, as the core sees it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from osgeo import ogr

from ..errors import UserError
from ..i18n import tr
from ..raster.grid import Grid


@dataclass(frozen=True)
class Features:
    """Two-dimensional geometries with straight edges, in the CRS `crs`. `label` names the layer in messages.

    A geometry is None where the feature has none, or has no place in that CRS. It may be invalid or multipart.
    `values` holds the attributes that were asked for, with None for null.
    """

    label: str
    crs: str
    ids: np.ndarray
    geometries: Sequence[ogr.Geometry | None]
    values: Mapping[str, Sequence[Any]] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.geometries)

    def take(self, indices: np.ndarray) -> Features:
        values = {name: [column[index] for index in indices] for name, column in self.values.items()}
        return Features(self.label, self.crs, self.ids[indices], [self.geometries[i] for i in indices], values)

    def elsewhere_error(self, grid: Grid, raster: str) -> UserError:
        """The error for a layer of which nothing lies on the raster's data."""
        boxes = np.array([geometry.GetEnvelope() for geometry in self.geometries if geometry is not None])
        if not boxes.size:
            message = tr("No feature of {layer} has a place on {raster}. Check the layer's CRS, filter and selection.")
            return UserError(message.format(layer=self.label, raster=raster))
        message = tr(
            "No feature of {layer} lies on the data of {raster}. In the raster's CRS the layer spans {layer_extent}, "
            "and the raster {raster_extent}. Check the layer's CRS, and that x and y are not swapped."
        )
        extent = boxes[:, 0].min(), boxes[:, 2].min(), boxes[:, 1].max(), boxes[:, 3].max()
        spans = ["x {0:.8g}…{2:.8g}, y {1:.8g}…{3:.8g}".format(*box) for box in (extent, grid.bounds)]
        return UserError(message.format(layer=self.label, raster=raster, layer_extent=spans[0], raster_extent=spans[1]))


def parts(geometry: ogr.Geometry | None) -> Iterator[ogr.Geometry]:
    """The single points, lines and polygons that a geometry is made of. They live as long as it does."""
    if geometry is None or geometry.IsEmpty():
        return
    if geometry.GetGeometryType() in (ogr.wkbPoint, ogr.wkbLineString, ogr.wkbPolygon):
        yield geometry
        return
    for index in range(geometry.GetGeometryCount()):
        yield from parts(geometry.GetGeometryRef(index))
