"""Metres on the ground, whatever the grid's CRS."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike
from osgeo import osr

from .. import limits
from ..errors import UserError
from ..i18n import tr
from .grid import Grid, Window, reproject, spatial_reference

# A survey projection, such as UTM or a national grid, is taken at its word, as other programs take it. One whose scale
# is further than this from the truth anywhere on the grid is measured on the ellipsoid, and so is any Mercator.
TRUSTED_SCALE = 0.02
_NODES = 65


def require_plausible(grid: Grid, label: str) -> None:
    """Refuse degrees that would be taken for metres and the reverse, and a grid too large to be meant."""
    west, south, east, north = grid.bounds
    cell = (east - west) / grid.width
    angular = max(-west, east) <= 360 + cell and max(-south, north) <= 90 + cell
    if spatial_reference(grid.crs).IsGeographic():
        muddled = not angular
    else:  # A laboratory's flume has such small cells too, but starts at its origin.
        muddled = angular and cell < 0.01 and max(west, -east, south, -north) > 1
    if muddled:
        message = tr(
            "The coordinates of {layer} ({x:g}, {y:g}) do not fit its CRS: degrees and metres are mixed up. Give it "
            "its true CRS with Assign projection."
        )
        raise UserError(message.format(layer=label, x=west, y=north))
    if grid.cells > limits.GRID_CELLS:
        message = tr("{layer} has more than {limit} cells. Clip it, or use larger cells.")
        raise UserError(message.format(layer=label, limit=limits.GRID_CELLS))


class Ground:
    """The true size and direction of a grid's cells. A grid with no CRS is taken to be in metres.

    `uniform` tells whether all cells are alike. `plane` is the WKT of a CRS in which straight lines measure distance
    across the grid, in units of `unit` metres: the grid's own where uniform, else one centred on it.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid, self.plane, self.unit, self.uniform = grid, grid.crs, 1.0, True
        _, a, b, _, c, d = grid.transform
        self._steps = np.array([[a, b], [c, d]])[:, :, None, None]
        crs = spatial_reference(grid.crs)
        if crs.IsProjected() or crs.IsLocal():
            self.unit = crs.GetLinearUnits()
            self._steps = self._steps * self.unit
        if not (crs.IsProjected() or crs.IsGeographic()):
            return
        geographic = osr.SpatialReference()
        geographic.CopyGeogCSFrom(crs)
        measured = self._measure(geographic)
        if crs.IsProjected() and not (crs.GetAttrValue("PROJECTION") or "").startswith("Mercator"):
            scale = np.hypot(*measured) / np.hypot(*self._steps)
            if not (np.abs(scale - 1) > TRUSTED_SCALE).any():
                return
        centre = reproject(*grid.to_map(grid.width / 2, grid.height / 2), grid.crs, geographic.ExportToWkt())
        longitude, latitude = (float(np.degrees(angle * geographic.GetAngularUnits())) for angle in centre)
        geographic.SetAE(latitude, longitude, 0, 0)
        self.plane, self.unit, self.uniform, self._steps = geographic.ExportToWkt(), 1.0, False, measured

    def steps(self, window: Window) -> np.ndarray:
        """Metres east and north (first axis) per column and row (second axis), broadcastable over the window."""
        return self._spread(self._steps, window)

    def areas(self, window: Window) -> np.ndarray:
        """The cells' areas in square metres, broadcastable over the window."""
        (a, b), (c, d) = self._steps
        return self._spread(np.abs(a * d - b * c), window)

    def cell_size(self) -> tuple[float, float]:
        """The width and height of the middle cell, in metres."""
        across, down = np.hypot(*self.steps(Window(self.grid.width // 2, self.grid.height // 2, 1, 1))).ravel()
        return float(across), float(down)

    def to_metres(self, x: ArrayLike, y: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
        """Map coordinates as metres on `plane`."""
        x, y = reproject(x, y, self.grid.crs, self.plane)
        return x * self.unit, y * self.unit

    def _measure(self, geographic: osr.SpatialReference) -> np.ndarray:
        """The steps at a lattice of nodes, from the ellipsoid's radii of curvature."""
        grid, wkt = self.grid, geographic.ExportToWkt()
        col, row = np.linspace(0.5, grid.width - 0.5, _NODES), np.linspace(0.5, grid.height - 0.5, _NODES)[:, None]
        major, squared = geographic.GetSemiMajor(), 1 - (geographic.GetSemiMinor() / geographic.GetSemiMajor()) ** 2
        steps = []
        for right, down in ((0.5, 0.0), (0.0, 0.5)):
            before, after = (
                np.array(reproject(*grid.to_map(col + sign * right, row + sign * down), grid.crs, wkt))
                * geographic.GetAngularUnits()
                for sign in (-1, 1)
            )
            with np.errstate(invalid="ignore"):
                latitude = (before[1] + after[1]) / 2
                turn = (after[0] - before[0] + np.pi) % (2 * np.pi) - np.pi
                w = np.sqrt(1 - squared * np.sin(latitude) ** 2)
                steps.append([turn * np.cos(latitude) / w, (after[1] - before[1]) * (1 - squared) / w**3])
        measured = major * np.array(steps).swapaxes(0, 1)
        by_row_alone = np.allclose(measured, measured[..., :1], rtol=1e-6, atol=1e-6)
        return measured[..., :1] if by_row_alone else measured

    def _spread(self, nodes: np.ndarray, window: Window) -> np.ndarray:
        """Interpolate values at the nodes to the window's cells, along the axes on which they vary."""
        spans = (-2, window.row, window.height, self.grid.height), (-1, window.col, window.width, self.grid.width)
        for axis, start, length, whole in spans:
            if nodes.shape[axis] > 1:
                position = np.arange(start, start + length) * (_NODES - 1) / max(whole - 1, 1)
                lower = np.clip(position.astype(int), 0, _NODES - 2)
                share = (position - lower).reshape((-1, 1) if axis == -2 else -1)
                nodes = nodes.take(lower, axis) * (1 - share) + nodes.take(lower + 1, axis) * share
        return nodes
