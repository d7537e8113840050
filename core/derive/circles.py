"""The length of line within a circle round every cell's centre."""

from __future__ import annotations

from functools import cached_property, lru_cache

import numpy as np
from scipy import fft

from ..progress import Progress
from ..raster.grid import Window
from ..raster.ground import Ground
from .plane import resample
from .segments import lengths, split, touching

# Circles that reach no further than this many cells are cut with each segment. Wider ones are a convolution.
_EXACT_REACH = 12
# The convolution runs on every second, third... cell where a circle would span more nodes than this from its centre.
_LATTICE_REACH = 128


def default_radius(ground: Ground) -> float:
    """A thirtieth of the grid's shorter side, as in ArcGIS, but three cells at least. In metres."""
    cell = np.hypot(*steps_at(ground, ground.grid.whole))
    return float(max((cell * (ground.grid.width, ground.grid.height)).min() / 30, 3 * cell.max()))


def steps_at(ground: Ground, window: Window) -> np.ndarray:
    """The 2 by 2 matrix of `Ground.steps` at the middle of a window."""
    return ground.steps(Window(window.col + window.width // 2, window.row + window.height // 2, 1, 1))[..., 0, 0]


class LineDensity:
    """Kilometres of line per km² within `radius` metres. The segments are given in columns and rows of the grid.

    `known` marks the cells in which lines could be found, if they could not be everywhere. Only that part of each
    circle then counts as its area.
    """

    def __init__(self, segments: np.ndarray, ground: Ground, radius: float, known: np.ndarray | None = None) -> None:
        self._ground, self._radius, self._known = ground, radius, known
        # Windows side by side share the search of all the segments.
        self._between_rows = lru_cache(2)(lambda top, bottom: touching(segments, -np.inf, top, np.inf, bottom))

    def densities(self, window: Window, progress: Progress) -> np.ndarray:
        """The circle has one shape in cells throughout the window: the true one at its middle."""
        steps = steps_at(self._ground, window)
        reach = self._radius * np.linalg.norm(np.linalg.inv(steps), axis=1)
        spacing = np.ceil(reach / _LATTICE_REACH).astype(int)
        margin = reach + 3 * spacing
        size = np.array([window.width, window.height])
        corner = np.array([window.col, window.row])
        box = (*(corner - margin), *(corner + size + margin))
        near = touching(self._between_rows(int(box[1]) - 1, int(box[3]) + 1), *box)
        near = touching(split(near, lengths(near) / max(reach.min(), 2)), *box)
        if not near.size:
            return np.zeros(size[::-1], np.float32)
        near = near - np.tile(corner + 0.5, 2)[:, None]
        lattice = _Lattice(size, spacing, reach, steps, self._radius)
        if reach.max() <= _EXACT_REACH:
            metres = _cut(near, size, reach, steps, self._radius, progress)
        else:
            metres = lattice.sums(lattice.deposit(near))
        share = 1.0 if self._known is None else np.maximum(lattice.share(self._known, corner), 1e-9)
        return (metres / share * (1000 / (np.pi * self._radius**2))).astype(np.float32)


def _cut(
    segments: np.ndarray, size: np.ndarray, reach: np.ndarray, steps: np.ndarray, radius: float, progress: Progress
) -> np.ndarray:
    """Add the part of each segment that lies within the circle of each cell near it."""
    segments = segments[:, lengths(segments) > 0]
    spans = np.ceil(reach + np.abs(segments[2:] - segments[:2]).max(axis=1, initial=0) / 2 + 0.5).astype(int)
    col, row = (axis.ravel() for axis in np.meshgrid(*(np.arange(-span, span + 1) for span in spans)))
    x, y = steps @ [col, row]
    # The frame takes whatever falls outside the window.
    frame = 2 * spans + 4
    width, height = size + 2 * frame
    total = np.zeros(width * height)
    batch = max((1 << 16) // col.size, 1)
    for start in range(0, segments.shape[1], batch):
        progress.check()
        part = segments[:, start : start + batch]
        middle = (part[:2] + part[2:]) / 2
        home = np.rint(middle)
        run = steps @ (part[2:] - part[:2])
        half = np.hypot(*run) / 2
        east, north = (run / (2 * half))[..., None]
        dx, dy = (steps @ (home - middle))[..., None]
        along, across = (dx + x) * east + (dy + y) * north, (dx + x) * north - (dy + y) * east
        chord = np.sqrt(np.maximum(radius**2 - across**2, 0))
        inside = np.minimum(along + chord, half[:, None]) - np.maximum(along - chord, -half[:, None])
        left, top = home.astype(np.intp) + frame[:, None]
        np.add.at(total, ((top * width + left)[:, None] + (row * width + col)).ravel(), np.maximum(inside, 0).ravel())
    return total.reshape(height, width)[frame[1] : -frame[1], frame[0] : -frame[0]]


class _Lattice:
    """Nodes at every `spacing` cells from a window's first, far enough round it to hold every cell's circle."""

    def __init__(
        self, size: np.ndarray, spacing: np.ndarray, reach: np.ndarray, steps: np.ndarray, radius: float
    ) -> None:
        self._size, self._spacing, self._steps, self._radius = size, spacing, steps, radius
        self._margin = np.ceil(reach / spacing).astype(int) + 1
        self._inner = (size - 1) // spacing + 2
        self._count = self._inner + 2 * self._margin

    def deposit(self, segments: np.ndarray) -> np.ndarray:
        """Share each stretch of line, in metres, among the four nodes round it."""
        scale = np.tile(self._spacing, 2)[:, None]
        segments = split(segments, 2 * lengths(segments / scale))
        metres = np.hypot(*(self._steps @ (segments[2:] - segments[:2])))
        position = (segments[:2] + segments[2:]) / (2 * scale[:2]) + self._margin[:, None]
        inside = ((position >= 0) & (position < self._count[:, None] - 1)).all(axis=0)
        position, metres = position[:, inside], metres[inside]
        (left, top), (across, down) = position.astype(np.intp), position % 1
        width, height = self._count
        nodes = (top * width + left + np.array([[0], [1], [width], [width + 1]])).ravel()
        shares = np.array([1 - down, down])[:, None] * np.array([1 - across, across]) * metres
        return np.bincount(nodes, shares.ravel(), width * height).reshape(height, width)

    def share(self, known: np.ndarray, corner: np.ndarray) -> np.ndarray | float:
        """The share of each cell's circle that is known."""
        cols, rows = (
            start + (np.arange(count) - margin) * spacing
            for start, count, margin, spacing in zip(corner, self._count, self._margin, self._spacing)
        )
        nodes = known[np.ix_(rows.clip(0, known.shape[0] - 1), cols.clip(0, known.shape[1] - 1))]
        nodes &= ((rows >= 0) & (rows < known.shape[0]))[:, None] & (cols >= 0) & (cols < known.shape[1])
        return 1.0 if nodes.all() else self.sums(nodes.astype(float)) / self._disc.sum()

    def sums(self, nodes: np.ndarray) -> np.ndarray:
        """For each cell of the window, the sum of the nodes in its circle."""
        shape = [fft.next_fast_len(int(count), real=True) for count in nodes.shape]
        total = fft.irfft2(fft.rfft2(nodes, shape) * fft.rfft2(self._disc, shape), shape)
        (left, top), (width, height) = 2 * self._margin, self._inner
        total = total[top : top + height, left : left + width]
        # What the transform leaves where there is nothing must be 0, or it would split one class into many.
        total[total < 1e-9 * nodes.max()] = 0
        return resample(total, *(np.arange(size) / spacing for size, spacing in zip(self._size, self._spacing)))

    @cached_property
    def _disc(self) -> np.ndarray:
        """How much of each node's cell lies within the circle."""
        steps = self._steps * self._spacing
        offsets = np.meshgrid(*(np.arange(-margin, margin + 1) for margin in self._margin))
        metres = np.tensordot(steps, offsets, 1)
        distance = np.hypot(*metres)
        depth = np.hypot(*np.tensordot(steps.T, metres, 1)) / np.maximum(distance, 1e-9)
        return np.clip((self._radius - distance) / np.maximum(depth, 1e-9) + 0.5, 0, 1)
