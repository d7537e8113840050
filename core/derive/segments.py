"""Geometries as straight segments: an array of shape (4, n) whose rows are x0, y0, x1 and y1."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
from osgeo import ogr

from ..progress import Progress
from ..raster.grid import Grid
from ..vector.features import parts


def segments_of(geometries: Iterable[ogr.Geometry | None], progress: Progress) -> np.ndarray:
    """The segments of lines and of polygons' rings. A point is a segment with no length."""
    paths = []
    for geometry in geometries:
        progress.check()
        for part in parts(geometry):
            for path in [part.GetGeometryRef(index) for index in range(part.GetGeometryCount())] or [part]:
                # Well-known binary ends with the coordinates, and is far quicker to read than a list of points.
                line = ogr.ForceToLineString(path.Clone()) if path is not part else path
                if count := line.GetPointCount():
                    xy = line.ExportToWkb(ogr.wkbNDR)[-16 * count :]
                    paths.append((xy[:-16], xy[16:]) if count > 1 else (xy, xy))
    starts, ends = (np.frombuffer(b"".join(path[end] for path in paths), "<f8").reshape(-1, 2) for end in (0, 1))
    return finite(np.array([*starts.T, *ends.T]))


def on_grid(segments: np.ndarray, grid: Grid) -> np.ndarray:
    """From map coordinates to columns and rows."""
    return np.array([*grid.to_grid(*segments[:2]), *grid.to_grid(*segments[2:])])


def finite(segments: np.ndarray) -> np.ndarray:
    placed = np.isfinite(segments).all(axis=0)
    return segments if placed.all() else segments.compress(placed, axis=1)


def split(segments: np.ndarray, pieces: np.ndarray) -> np.ndarray:
    """Cut each segment into equal parts, as many as `pieces` rounded up, and one at least."""
    count = np.maximum(np.ceil(pieces), 1).astype(np.intp)
    step = np.repeat((segments[2:] - segments[:2]) / count, count, axis=1)
    start = np.repeat(segments[:2], count, axis=1) + ramps(count) * step
    return np.concatenate([start, start + step])


def ramps(counts: np.ndarray) -> np.ndarray:
    """0, 1, 2... up to each of the counts in turn."""
    return np.arange(counts.sum()) - np.repeat(counts.cumsum() - counts, counts)


def lengths(segments: np.ndarray) -> np.ndarray:
    return np.hypot(*(segments[2:] - segments[:2]))


def touching(segments: np.ndarray, left: float, top: float, right: float, bottom: float) -> np.ndarray:
    """The segments whose bounding boxes meet a box."""
    for axis, low, high in ((1, top, bottom), (0, left, right)):
        start, end = segments[axis], segments[axis + 2]
        segments = segments.compress(((start >= low) | (end >= low)) & ((start <= high) | (end <= high)), axis=1)
    return segments
