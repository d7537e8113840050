"""Terrain factors that depend only on the cells nearby."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from ..raster.factor import FLAT
from .neighbours import INNER, STEPS, around


class Surface:
    """The shape of the ground at the inner cells of a block of Float32 heights, with NaN for no-data.

    `steps` holds the metres east and north per column and row, as `Ground.steps` gives them. A missing neighbour is
    extrapolated, so a cell at an edge or beside a void has every factor, and a plane stays a plane there. What comes
    out at a cell that is itself missing means nothing.
    """

    def __init__(self, z: np.ndarray, steps: np.ndarray) -> None:
        self._rise = _rises(z)
        (a, b), (c, d) = self._steps = steps.astype(np.float32)
        # Columns and rows per metre east, and per metre north.
        self._east, self._north = np.array([[d, -c], [-b, a]]) / (a * d - b * c)

    @cached_property
    def per_cell(self) -> tuple[np.ndarray, np.ndarray]:
        """The rise per column and per row, by Horn's (1981) weights."""
        top, top_right, right, bottom_right, bottom, bottom_left, left, top_left = self._rise
        falling, rising = bottom_right - top_left, top_right - bottom_left
        return (falling + rising + 2 * (right - left)) / 8, (falling - rising + 2 * (bottom - top)) / 8

    @cached_property
    def gradient(self) -> tuple[np.ndarray, np.ndarray]:
        """The rise per metre east and north."""
        return self._on_ground(*self.per_cell)

    @cached_property
    def tangent(self) -> np.ndarray:
        east, north = self.gradient
        return np.sqrt(east * east + north * north)

    def slope(self) -> np.ndarray:
        """Degrees."""
        return np.arctan(self.tangent) * np.float32(180 / np.pi)

    def aspect(self) -> np.ndarray:
        """The direction that the ground faces, in degrees clockwise from north; `FLAT` where it is level."""
        aspect = np.arctan2(*self.gradient) * np.float32(180 / np.pi) + 180
        aspect[(aspect >= 360) | (aspect < 0)] = 0
        aspect[self.tangent == 0] = FLAT
        return aspect

    def curvature(self) -> np.ndarray:
        """Zevenbergen and Thorne's (1987), in 1/(100 m). Positive is convex."""
        xx, _, yy = self._hessian
        return 0 - 100 * (xx + yy)

    def plan_curvature(self) -> np.ndarray:
        """Across the slope. Positive spreads flow."""
        east, north = self._uphill
        return 0 - self._bend(north, -east)

    def profile_curvature(self) -> np.ndarray:
        """Down the slope. Negative is convex, as in ArcGIS."""
        return self._bend(*self._uphill)

    def tri(self) -> np.ndarray:
        """Riley's (1999) ruggedness, in metres."""
        return np.sqrt(np.einsum("kij,kij->ij", self._rise, self._rise))

    def convergence(self) -> np.ndarray:
        """From -100 in a pit to 100 on a peak, by the aspects of the four 2 by 2 blocks that hold the cell."""
        total, count = np.zeros((2, *self._rise.shape[1:]), np.float32)
        for corner in (1, 3, 5, 7):
            down, right = STEPS[corner]
            beside, above = self._rise[STEPS.index((0, right))], self._rise[STEPS.index((down, 0))]
            twist = beside - above
            east, north = self._on_ground(right * (self._rise[corner] + twist), down * (self._rise[corner] - twist))
            out_east, out_north = self._steps[:, 0] * right + self._steps[:, 1] * down
            sloping = (east != 0) | (north != 0)
            # The angle from uphill to outwards is the one from downhill to the centre.
            angle = np.arctan2(np.abs(east * out_north - north * out_east), east * out_east + north * out_north)
            total += (angle - np.float32(np.pi / 2)) * sloping
            count += sloping
        return np.clip(total * np.float32(200 / np.pi) / np.maximum(count, 1), -100, 100)

    def normals(self) -> list[np.ndarray]:
        """The east, north and upward parts of the unit vector at right angles to the ground."""
        east, north = (part.astype(float) for part in self.gradient)
        up = 1 / np.sqrt(1 + east * east + north * north)
        return [-east * up, -north * up, up]

    def _on_ground(self, per_col: np.ndarray, per_row: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return _combine(self._east, (per_col, per_row)), _combine(self._north, (per_col, per_row))

    @cached_property
    def _hessian(self) -> list[np.ndarray]:
        top, top_right, right, bottom_right, bottom, bottom_left, left, top_left = self._rise
        per_cell = left + right, (top_left + bottom_right - top_right - bottom_left) / 4, top + bottom
        pairs = (self._east, self._east), (self._east, self._north), (self._north, self._north)
        return [_combine(np.array([u[0] * v[0], u[0] * v[1] + u[1] * v[0], u[1] * v[1]]), per_cell) for u, v in pairs]

    @cached_property
    def _uphill(self) -> tuple[np.ndarray, np.ndarray]:
        """A unit vector from the four nearest neighbours, or zero where they are level."""
        top, right, bottom, left = self._rise[::2]
        east, north = self._on_ground(right - left, bottom - top)
        length = np.maximum(np.sqrt(east * east + north * north), np.float32(1e-18))
        return east / length, north / length

    def _bend(self, east: np.ndarray, north: np.ndarray) -> np.ndarray:
        xx, xy, yy = self._hessian
        return 100 * (xx * east * east + 2 * xy * east * north + yy * north * north)


def _combine(weights: np.ndarray, terms: tuple[np.ndarray, ...]) -> np.ndarray:
    """A weighted sum that skips weights of zero, which most are unless the grid is rotated."""
    first, *rest = (weight * term for weight, term in zip(weights, terms) if weight.any())
    return sum(rest, first)


def _rises(z: np.ndarray) -> np.ndarray:
    """How far each neighbour (first axis) lies above each inner cell."""
    centre = z[INNER]
    rise = np.empty((8, *centre.shape), np.float32)
    for plane, view in zip(rise, around(z)):
        np.subtract(view, centre, out=plane)
    row, col = np.nonzero(np.isnan(rise.sum(axis=0)) & ~np.isnan(centre))
    rim = rise[:, row, col]
    sides, corners = rim[::2], rim[1::2]
    # Side k lies between corners k - 1 and k. A missing side mirrors the one opposite. Failing that, it is what a
    # corner leaves when the corner's other side is taken away.
    _mend(sides, -np.roll(sides, 2, axis=0))
    _mend(sides, corners - np.roll(sides, -1, axis=0))
    _mend(sides, np.roll(corners - sides, 1, axis=0))
    _mend(sides, -np.roll(sides, 2, axis=0))
    _mend(sides, np.zeros(1, np.float32))
    _mend(corners, sides + np.roll(sides, -1, axis=0))
    rise[:, row, col] = rim
    return rise


def _mend(values: np.ndarray, guess: np.ndarray) -> None:
    np.copyto(values, guess, where=np.isnan(values))


def disc(radius: float, steps: np.ndarray) -> np.ndarray:
    """A square mask of the cells within `radius` metres of its centre. It holds the eight neighbours at least."""
    reach = max(int(radius * np.linalg.norm(np.linalg.inv(steps), axis=1).max() + 1e-6), 1)
    row, col = np.mgrid[-reach : reach + 1, -reach : reach + 1]
    metres = np.hypot(*np.tensordot(steps, [col, row], 1))
    return (metres <= radius * (1 + 1e-6)) | (np.maximum(abs(row), abs(col)) <= 1)


def focal_sum(values: np.ndarray, footprint: np.ndarray) -> np.ndarray:
    """Sums under a square mask whose rows are unbroken runs, wherever it fits, in time linear in its height."""
    height, width = (length - len(footprint) + 1 for length in values.shape)
    running = np.zeros((values.shape[0], values.shape[1] + 1))
    np.cumsum(values, axis=1, dtype=float, out=running[:, 1:])
    total = np.zeros((height, width))
    for row, run in enumerate(footprint):
        if run.any():
            start = run.argmax()
            stop = start + run.sum()
            total += running[row : row + height, stop : stop + width]
            total -= running[row : row + height, start : start + width]
    return total


def trim(values: np.ndarray, margin: int) -> np.ndarray:
    return values[margin : values.shape[0] - margin, margin : values.shape[1] - margin]


def position_index(z: np.ndarray, footprint: np.ndarray) -> np.ndarray:
    """TPI: metres above the mean under the footprint. `z` has a margin of the footprint's reach and one cell more.

    Where part of the footprint is missing, the rest is moved along its mean slope to be centred on the cell. Otherwise
    the top edge of any hillside would pass for a ridge.
    """
    heights = z[INNER]
    valid, centre = ~np.isnan(heights), trim(heights, len(footprint) // 2)
    if valid.all():
        return centre - focal_sum(heights, footprint) / footprint.sum()
    count = np.maximum(focal_sum(valid, footprint), 1)

    def mean(values: np.ndarray) -> np.ndarray:
        return focal_sum(np.where(valid, values, 0), footprint) / count

    index = centre - mean(heights)
    positions = np.meshgrid(np.arange(heights.shape[1]), np.arange(heights.shape[0]))
    for position, rise in zip(positions, Surface(z, np.eye(2)[..., None, None]).per_cell):
        index += (mean(position) - trim(position, len(footprint) // 2)) * mean(rise)
    return index


def vector_ruggedness(surface: Surface, valid: np.ndarray, window: int) -> np.ndarray:
    """VRM (Sappington, Longshore and Thompson 2007): 0 on any plane, at most 1. The margin of half a window is lost."""
    footprint, whole = np.ones((window, window), bool), valid.all()
    sums = [focal_sum(part if whole else np.where(valid, part, 0), footprint) for part in surface.normals()]
    count = footprint.size if whole else np.maximum(focal_sum(valid, footprint), 1)
    # Rounding removes the last digits of the running sums, which depend on where the block begins.
    return np.round(1 - np.sqrt(sums[0] ** 2 + sums[1] ** 2 + sums[2] ** 2) / count, 11) + 0.0
