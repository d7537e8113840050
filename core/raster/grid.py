"""Where a raster's cells lie."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from osgeo import gdal, osr

from .gdal_calls import lenient

# Two grids are one when no corner differs by more than this share of a cell.
TOLERANCE = 1e-3


class Window(NamedTuple):
    """A rectangle of cells, in the order of GDAL's arguments."""

    col: int
    row: int
    width: int
    height: int

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.row, self.row + self.height), slice(self.col, self.col + self.width)


def spatial_reference(wkt: str) -> osr.SpatialReference:
    """A CRS whose first axis is easting or longitude, as in QGIS."""
    crs = osr.SpatialReference(wkt)
    crs.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return crs


def reproject(x: ArrayLike, y: ArrayLike, source: str, target: str) -> tuple[np.ndarray, np.ndarray]:
    """Transform coordinates between two CRSs given as WKT. A point that has no place there is infinite."""
    x, y = np.broadcast_arrays(np.asarray(x, float), np.asarray(y, float))
    if source == target or not source or not target or not x.size:
        return x, y
    with lenient():
        transformation = osr.CreateCoordinateTransformation(spatial_reference(source), spatial_reference(target))
        if transformation is None:
            return np.full(x.shape, np.inf), np.full(x.shape, np.inf)
        points = np.array(transformation.TransformPoints(np.column_stack([x.ravel(), y.ravel()]).tolist()))
    return points[:, 0].reshape(x.shape), points[:, 1].reshape(x.shape)


@dataclass(frozen=True)
class Grid:
    """A size, GDAL's affine transform (which may be south-up or rotated), and a CRS as WKT, empty if unknown.

    Positions on the grid are (column, row) in cells from the outer corner, so the first cell's centre is (0.5, 0.5).
    A cell's number is `row * width + column`.
    """

    width: int
    height: int
    transform: tuple[float, ...]
    crs: str

    @classmethod
    def of(cls, dataset: gdal.Dataset) -> Grid:
        return cls(dataset.RasterXSize, dataset.RasterYSize, tuple(dataset.GetGeoTransform()), dataset.GetProjection())

    @property
    def cells(self) -> int:
        return self.width * self.height

    @property
    def whole(self) -> Window:
        return Window(0, 0, self.width, self.height)

    @property
    def north_up(self) -> bool:
        _, a, b, _, c, d = self.transform
        return b == c == 0 and a > 0 > d

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """West, south, east and north."""
        x, y = self.to_map([0, self.width] * 2, [0, 0, self.height, self.height])
        return float(x.min()), float(y.min()), float(x.max()), float(y.max())

    def to_map(self, col: ArrayLike, row: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
        x0, a, b, y0, c, d = self.transform
        col, row = np.asarray(col), np.asarray(row)
        return x0 + a * col + b * row, y0 + c * col + d * row

    def to_grid(self, x: ArrayLike, y: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
        x0, a, b, y0, c, d = self.transform
        east, north = np.asarray(x) - x0, np.asarray(y) - y0
        return (d * east - b * north) / (a * d - b * c), (a * north - c * east) / (a * d - b * c)

    def centres(self, cells: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        row, col = np.divmod(cells, self.width)
        return self.to_map(col + 0.5, row + 0.5)

    def cells_at(self, x: ArrayLike, y: ArrayLike) -> np.ndarray:
        """The number of the cell that holds each point, or -1 outside the grid."""
        with np.errstate(invalid="ignore"):
            # The nudge keeps a point on a cell's edge in the same cell, whatever the rounding of the origin.
            col, row = (np.floor(position + 1e-7) for position in self.to_grid(x, y))
            inside = (col >= 0) & (col < self.width) & (row >= 0) & (row < self.height)
            return np.where(inside, row * self.width + col, -1).astype(np.int64)

    def part(self, window: Window) -> Grid:
        _, a, b, _, c, d = self.transform
        x, y = self.to_map(window.col, window.row)
        return replace(self, width=window.width, height=window.height, transform=(float(x), a, b, float(y), c, d))

    def windows(self, width: int, height: int) -> Iterator[Window]:
        """Cover the grid, row by row."""
        for row in range(0, self.height, height):
            for col in range(0, self.width, width):
                yield Window(col, row, min(width, self.width - col), min(height, self.height - row))

    def outline_of(self, other: Grid) -> tuple[np.ndarray, np.ndarray]:
        """Where a lattice of 17 by 17 points that spans `other` lies on this grid."""
        steps = np.linspace(0, 1, 17)
        x, y = other.to_map(steps * other.width, steps[:, None] * other.height)
        with np.errstate(invalid="ignore"):
            return self.to_grid(*reproject(x, y, other.crs, self.crs))

    def offset_of(self, other: Grid) -> tuple[int, int] | None:
        """The column and row at which `other` starts, if its cells coincide with this grid's.

        Cells are compared on the ground, so one CRS may be spelled in two ways.
        """
        col, row = self.outline_of(other)
        if not (np.isfinite(col).all() and np.isfinite(row).all()):
            return None
        left, top, steps = round(col[0, 0]), round(row[0, 0]), np.linspace(0, 1, len(col))
        error = np.hypot(col - left - steps * other.width, row - top - steps[:, None] * other.height)
        return (left, top) if error.max() <= TOLERANCE else None

    def matches(self, other: Grid) -> bool:
        return (self.width, self.height) == (other.width, other.height) and self.offset_of(other) == (0, 0)
