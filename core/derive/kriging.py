"""A surface through the values measured at stations, by ordinary kriging."""

from __future__ import annotations

import math
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.polynomial import chebyshev

from .. import typed
from ..errors import UserError
from ..i18n import tr
from ..progress import Progress
from ..raster.factor import Factor
from ..raster.grid import Window
from ..raster.ground import Ground
from ..raster.stack import Stack
from ..vector.features import Features, parts
from .output import require_nearby, write_band
from .plane import Plane
from .segments import on_grid
from .variogram import FIT_FROM, Kriging, fit_kriging

MOST_STATIONS = 3000
# The term of a station that is far from a patch of cells is smooth there, so a few nodes stand for all of the cells.
_PATCH = 64
_NODES = chebyshev.chebpts1(12)
_SPREAD = chebyshev.chebvander(np.linspace(-1, 1, _PATCH), 11) @ np.linalg.inv(chebyshev.chebvander(_NODES, 11))


def write_kriging(
    features: Features, field: str, reference: Stack, name: str, path: Path, progress: Progress
) -> Kriging:
    """Fit a variogram, write the estimate at each cell's centre from all of the stations, and return the fit."""
    plane = Plane(Ground(reference.grid))
    fit = fit_kriging(*_stations(features, field, reference, plane.ground, progress), progress.part(0, 0.2))
    _report(fit, progress)

    def estimates(window: Window) -> np.ndarray:
        values = np.empty((window.height, window.width), np.float32)
        for row in range(0, window.height, _PATCH):
            progress.check()
            for col in range(0, window.width, _PATCH):
                part = values[row : row + _PATCH, col : col + _PATCH]
                part[...] = _patch(fit, plane, window.col + col, window.row + row)[: len(part), : part.shape[1]]
        return values

    write_band(path, reference.grid, Factor(name), estimates, progress.part(0.2, 1))
    return fit


def _patch(fit: Kriging, plane: Plane, col: int, row: int) -> np.ndarray:
    nodes = (_NODES + 1) / 2 * (_PATCH - 1) + 0.5
    x, y = plane.lattice(col + nodes, row + nodes)
    middle = np.array([[x.mean()], [y.mean()]])
    radius = np.hypot(x - middle[0], y - middle[1]).max()
    metres = np.hypot(*(fit.stations - middle))
    rough = metres < 2 * radius
    if fit.variogram.shape == "spherical":
        rough |= np.abs(metres - fit.variogram.range) < 1.02 * radius
    values = _SPREAD @ fit.terms(x, y, np.flatnonzero(~rough)) @ _SPREAD.T + fit.offset
    if rough.any():
        cells = np.arange(_PATCH) + 0.5
        x, y = plane.lattice(col + cells, row + cells)
        values += fit.terms(x, y, np.flatnonzero(rough))
    return values


def _stations(
    features: Features, field: str, reference: Stack, ground: Ground, progress: Progress
) -> tuple[np.ndarray, np.ndarray]:
    """Distinct places in metres, and the mean of the values at each."""
    values = [_number(value, field, features.label) for value in features.values[field]]
    rows = [
        (part.GetX(), part.GetY(), value)
        for geometry, value in zip(features.geometries, values)
        for part in parts(geometry)
        if part.GetDimension() == 0 and math.isfinite(value)
    ]
    if blank := sum(not math.isfinite(value) for value in values):
        message = tr("Stations of {layer} left out because “{field}” is empty: {count}.")
        progress.warn(message.format(layer=features.label, field=field, count=blank))
    x, y, measured = np.array(rows).reshape(-1, 3).T
    if x.size:
        require_nearby(on_grid(np.array([x, y, x, y]), reference.grid), features, reference, progress)
    metres = np.array(ground.to_metres(x, y))
    placed = np.isfinite(metres).all(axis=0)
    metres, measured = metres[:, placed], measured[placed]
    _, first, place = np.unique(np.round(metres[0], 2) + 1j * np.round(metres[1], 2), True, True)
    if not 2 <= first.size <= MOST_STATIONS:
        message = tr(
            "Kriging needs points with a value of “{field}” at 2 to {limit} different places, and {layer} has {count}. "
            "Check the field, and the layer's filter or selection."
        )
        raise UserError(message.format(field=field, limit=MOST_STATIONS, layer=features.label, count=first.size))
    if first.size < measured.size:
        message = tr("Stations that share a place are averaged: {count} values at {places} places.")
        progress.info(message.format(count=measured.size, places=first.size))
    return metres[:, first], np.bincount(place, measured) / np.bincount(place)


def _number(value: Any, field: str, layer: str) -> float:
    """NaN for a null. A CSV file's numbers often arrive as text."""
    if value is None or (isinstance(value, str) and value.strip().lower() in ("", "na", "nan")):
        return math.nan
    if isinstance(value, (int, float)):
        return float(value)
    with suppress(ValueError):
        return float(str(value))
    return typed.number(str(value), tr("The field “{field}” of {layer}").format(field=field, layer=layer))


def _report(fit: Kriging, progress: Progress) -> None:
    for message in cautions(fit):
        progress.warn(message)
    progress.info(summary(fit))


def summary(fit: Kriging) -> str:
    variogram = fit.variogram
    if variogram.shape == "linear":
        model = tr("The variogram is linear, with a nugget of {nugget:.4g} and a slope of {slope:.4g} per km.")
    else:
        model = tr("The variogram is {shape}, with nugget {nugget:.4g}, sill {sill:.4g} and range {range:.0f} m.")
    error = tr("The leave-one-out error (RMSE) at the {count} stations is {rmse:.4g}.")
    return f"{model} {error}".format(
        shape=tr("spherical") if variogram.shape == "spherical" else tr("exponential"),
        nugget=variogram.nugget,
        sill=variogram.nugget + variogram.sill,
        range=variogram.range,
        slope=1000 * variogram.sill / variogram.range,
        count=fit.values.size,
        rmse=fit.rmse,
    )


def cautions(fit: Kriging) -> list[str]:
    count, found = fit.values.size, []
    if count < FIT_FROM:
        message = tr("{count} stations are too few to fit a variogram, which takes {needed}. A linear one is used.")
        found.append(message.format(count=count, needed=FIT_FROM))
    if fit.rmse >= 0.95 * fit.values.std() * count / (count - 1) > 0:
        found.append(tr("Kriging predicts a station hardly better than the mean of the others. Use it with care."))
    return found
