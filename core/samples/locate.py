"""The cells of each feature."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from osgeo import gdal, ogr

from ..errors import UserError
from ..i18n import tr
from ..parallel import imap
from ..progress import Progress
from ..raster.grid import Grid, Window
from ..vector.burn import Burner
from ..vector.features import Features, parts
from .samples import require_few_samples

# Before no-data and MAX_CELLS have thinned them, the cells may be this many times the limit on samples.
_SLACK = 8


@dataclass(frozen=True)
class Placement:
    """The cells that the features claim, in order, and the index of the feature that got each.

    `claims` pairs every feature with the cells that it asked for, including those that another got.
    """

    features: Features
    presence: np.ndarray
    grid: Grid
    cells: np.ndarray
    owners: np.ndarray
    claims: tuple[np.ndarray, np.ndarray]

    def account(self, usable: np.ndarray, raster: str, progress: Progress) -> None:
        """Log why features are left out, given which of `cells` can be used."""
        claimed, claimants = self.claims
        if not usable.any():
            raise self.features.elsewhere_error(self.grid, raster)
        if not self.presence[self.owners[usable]].any():
            message = tr("Only absences of {layer} lie on the data of {raster}. Check the study area.")
            raise UserError(message.format(layer=self.features.label, raster=raster))
        stages = (
            len(self.features),
            sum(geometry is not None for geometry in self.features.geometries),
            np.unique(claimants).size,
            np.unique(claimants[usable[np.searchsorted(self.cells, claimed)]]).size,
            np.unique(self.owners[usable]).size,
        )
        reasons = (
            tr("{count} features of {layer} are left out: they have no geometry, or no place in the raster's CRS."),
            tr("{count} features of {layer} are left out: they lie outside the raster."),
            tr("{count} features of {layer} are left out: they lie on no-data, or outside the study area."),
            tr("{count} features of {layer} share their cell with another feature, and count as one sample with it."),
        )
        for before, after, reason in zip(stages, stages[1:], reasons):
            if before > after:
                progress.warn(reason.format(count=before - after, layer=self.features.label))


def place(features: Features, presence: np.ndarray, grid: Grid, progress: Progress) -> Placement:
    """A point gets its cell, a line those that it touches, and a polygon those whose centres it holds, or else one.

    Where features meet, an occurrence wins, and then the smaller feature, so that as many as possible count.
    """
    pieces: tuple[list[tuple[int, ogr.Geometry]], ...] = ([], [], [])
    keys = np.zeros((len(features), 7))
    for index, geometry in enumerate(features.geometries):
        if index % 4096 == 0:
            progress.check()
        for part in parts(geometry):
            dimension = part.GetDimension()
            pieces[dimension].append((index, part))
            if dimension:
                keys[index, 3 + dimension] -= part.GetArea() if dimension == 2 else part.Length()
        if geometry is not None:
            keys[index, :4] = geometry.GetEnvelope()
    keys[:, 6] = presence
    rank = np.argsort(np.lexsort((-features.ids, *keys.T)))

    claims = [_points([(index, part.GetPoint_2D()) for index, part in pieces[0]], grid)]
    for dimension in (1, 2):
        claims.append(_burn(sorted(pieces[dimension], key=lambda piece: rank[piece[0]]), features, grid, progress))
    served = np.zeros(len(features), bool)
    served[np.concatenate([owners for _, owners in claims])] = True
    outline = _outline(grid)
    small = [(index, _inner_point(part, outline)) for index, part in pieces[1] + pieces[2] if not served[index]]
    claims.append(_points([(index, point) for index, point in small if point], grid))

    cells, owners = (np.concatenate(side) for side in zip(*claims))
    order = np.lexsort((-rank[owners], cells))
    winners = order[np.diff(cells[order], prepend=-1) > 0]
    return Placement(features, presence, grid, cells[winners], owners[winners], (cells, owners))


def _points(points: list[tuple[int, tuple[float, float]]], grid: Grid) -> tuple[np.ndarray, np.ndarray]:
    cells = grid.cells_at(*np.array([point for _, point in points]).reshape(-1, 2).T)
    return cells[cells >= 0], np.array([index for index, _ in points], np.int64)[cells >= 0]


def _burn(
    pieces: list[tuple[int, ogr.Geometry]], features: Features, grid: Grid, progress: Progress
) -> tuple[np.ndarray, np.ndarray]:
    burner = Burner([part for _, part in pieces], grid, touched=bool(pieces) and pieces[0][1].GetDimension() == 1)
    indices = np.array([index for index, _ in pieces], np.int64)

    def covered(window: Window) -> tuple[np.ndarray, np.ndarray]:
        burnt = burner.burn(window)
        row, col = np.divmod(np.flatnonzero(burnt >= 0), window.width)
        return (row + window.row) * grid.width + col + window.col, indices[burnt[row, col]]

    found, count = [(indices[:0], indices[:0])], 0
    windows = [window for window in grid.windows(1024, 1024) if burner.near(window).size] if pieces else []
    for claim in imap(covered, windows, progress):
        found.append(claim)
        count += claim[0].size
        require_few_samples(count // _SLACK, 1, features.label)
    cells, owners = zip(*found)
    return np.concatenate(cells), np.concatenate(owners)


def _outline(grid: Grid) -> ogr.Geometry:
    corners = grid.to_map([0, grid.width, grid.width, 0, 0], [0, 0, grid.height, grid.height, 0])
    return ogr.CreateGeometryFromWkt("POLYGON(({}))".format(",".join(f"{x:.17g} {y:.17g}" for x, y in zip(*corners))))


def _inner_point(part: ogr.Geometry, outline: ogr.Geometry) -> tuple[float, float] | None:
    """A point of the part that lies on the grid, if there is one."""
    west, east, south, north = part.GetEnvelope()
    left, right, bottom, top = outline.GetEnvelope()
    if east < left or west > right or north < bottom or south > top:
        return None
    gdal.PushErrorHandler("CPLQuietErrorHandler")
    try:
        inside = (part if part.IsValid() else part.MakeValid()).Intersection(outline)
        return None if inside.IsEmpty() else inside.PointOnSurface().GetPoint_2D()
    except (RuntimeError, AttributeError):  # too broken to mend: how GDAL fails depends on its exception mode
        return (west + east) / 2, (south + north) / 2
    finally:
        gdal.PopErrorHandler()
