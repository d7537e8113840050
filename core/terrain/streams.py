"""The distance from each cell to the nearest cell of a stream."""

from __future__ import annotations

from functools import cached_property

import numpy as np
from scipy import ndimage

from ..derive.circles import steps_at
from ..derive.nearest import Nearest
from ..derive.plane import Plane
from ..progress import Progress
from ..raster.grid import Window
from ..raster.ground import Ground

_WIDEST_MARGIN = 128


class StreamDistance:
    """Metres between cell centres. `streams` and `valid` are masks of the whole grid.

    Streams usually lie close together, and then a distance transform of a window and a margin round it is quickest.
    Where that cannot be sure of the nearest stream, all of them are searched.
    """

    def __init__(self, streams: np.ndarray, valid: np.ndarray, ground: Ground) -> None:
        self._streams, self._valid, self._ground = streams, valid, ground
        self._margin = int(np.count_nonzero(valid) / np.count_nonzero(streams) * 2.5) + 16

    def distances(self, window: Window, progress: Progress) -> np.ndarray:
        metres = self._nearby(window) if self._margin <= _WIDEST_MARGIN else None
        return self._everywhere.distances(window, progress) if metres is None else metres

    def _nearby(self, window: Window) -> np.ndarray | None:
        steps, margin = steps_at(self._ground, window), self._margin
        width, height = np.hypot(*steps)
        top, left = min(window.row, margin), min(window.col, margin)
        wider = Window(window.col - left, window.row - top, window.width + left + margin, window.height + top + margin)
        streams = self._streams[wider.slices]
        if not streams.any() or abs(steps[:, 0] @ steps[:, 1]) > 1e-3 * width * height:
            return None
        rows, cols = ndimage.distance_transform_edt(~streams, (height, width), False, True)
        own = Window(left, top, window.width, window.height).slices
        down, across = (found[own] - place for found, place in zip((rows, cols), np.ogrid[own]))
        widths, heights = np.hypot(*self._ground.steps(window))
        metres = np.sqrt((across * widths) ** 2 + (down * heights) ** 2)
        return (
            metres if metres.max(where=self._valid[window.slices], initial=0) <= margin * min(width, height) else None
        )

    @cached_property
    def _everywhere(self) -> Nearest:
        plane, (row, col) = Plane(self._ground), np.nonzero(self._streams)
        return Nearest(np.tile(plane.points(col + 0.5, row + 0.5), (2, 1)), plane)
