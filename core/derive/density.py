"""Kilometres of line per square kilometre."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from ..errors import UserError
from ..i18n import tr
from ..progress import Progress
from ..raster.factor import Factor
from ..raster.ground import Ground
from ..raster.stack import Stack
from ..vector.features import Features
from .circles import LineDensity, default_radius, steps_at
from .output import require_nearby, write_band
from .segments import lengths, on_grid, segments_of


def write_line_density(
    features: Features, reference: Stack, name: str, path: Path, progress: Progress, radius: float | None = None
) -> float:
    """Write the density of lines and polygons' outlines within `radius` metres, and return the radius used."""
    ground = Ground(reference.grid)
    radius = checked_radius(radius, ground, "RADIUS")
    segments = on_grid(segments_of(features.geometries, progress), reference.grid)
    require_nearby(segments, features, reference, progress)
    if not lengths(segments).any():
        message = tr("{layer} has no lines, so it has no line density. For points, use Distance to features.")
        raise UserError(message.format(layer=features.label))
    progress.info(tr("Lines are measured within {radius:.0f} m of each cell.").format(radius=radius))
    density = LineDensity(segments, ground, radius)
    write_band(path, reference.grid, Factor(name), lambda window: density.densities(window, progress), progress)
    return radius


def checked_radius(radius: float | None, ground: Ground, parameter: str) -> float:
    """The radius asked for, or the default. One that fits inside a cell was probably meant in degrees or km."""
    if radius is None:
        return default_radius(ground)
    cell = np.hypot(*steps_at(ground, ground.grid.whole)).min()
    if radius < cell / 2:
        message = tr(
            "{parameter} is {radius:g} m, but the cells are {cell:.3g} m wide. Give the radius in metres, whatever the "
            "CRS, and make it half a cell at least."
        )
        raise UserError(message.format(parameter=parameter, radius=radius, cell=cell))
    return radius
