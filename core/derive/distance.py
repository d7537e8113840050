"""Distance to the nearest point, line or polygon."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from ..i18n import tr
from ..progress import Progress
from ..raster.factor import Factor
from ..raster.grid import Window
from ..raster.ground import Ground
from ..raster.stack import Stack
from ..vector.burn import Burner
from ..vector.features import Features, parts
from .nearest import Nearest
from .output import require_nearby, write_band
from .plane import Plane
from .segments import finite, lengths, on_grid, segments_of, split


def write_distance(
    features: Features, reference: Stack, name: str, path: Path, progress: Progress, outlines: bool = False
) -> None:
    """Write the metres from each cell's centre to the nearest feature, on or off the grid.

    Inside a polygon that is 0, or with `outlines` the distance to its edge.
    """
    grid, ground = reference.grid, Ground(reference.grid)
    segments = segments_of(features.geometries, progress)
    cells = on_grid(segments, grid)
    require_nearby(cells, features, reference, progress)
    if not ground.uniform:
        # What is straight on the grid is curved on the plane.
        segments = split(segments, np.minimum(lengths(cells) / 16, 4096))
    metres = finite(np.array([*ground.to_metres(*segments[:2]), *ground.to_metres(*segments[2:])]))
    if not metres.size:
        raise features.elsewhere_error(grid, reference.label)
    plane = Plane(ground)
    if (error := plane.distortion()) > 0.01:
        message = tr("{raster} spans so much of the globe that distances near its edges may be {error:.0f}% too long.")
        progress.warn(message.format(raster=reference.label, error=100 * error))
    nearest = Nearest(metres, plane)
    polygons = [part for geometry in features.geometries for part in parts(geometry) if part.GetDimension() == 2]
    inside = Burner(polygons, grid) if polygons and not outlines else None

    def distances(window: Window) -> np.ndarray:
        values = nearest.distances(window, progress)
        return values if inside is None else np.where(inside.covers(window), 0, values)

    write_band(path, grid, Factor(name), distances, progress)
