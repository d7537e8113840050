"""Where scores stand among all the cells of a map, and among those inside the inventory's hull."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from osgeo import ogr

from ..classes.summary import Summary
from ..progress import Progress
from ..raster.grid import Grid
from ..raster.ground import Ground
from ..raster.stack import Block, Stack
from ..vector.burn import Burner

SURVEYED = 0.5  # a hull that covers less of the area than this leaves doubt that the rest was surveyed


def hull_of(cells: np.ndarray, grid: Grid) -> Burner:
    """The convex hull of whole cells."""
    cells = np.unique(cells[cells >= 0])
    row, col = np.divmod(cells, grid.width)
    ends = (np.diff(row, prepend=-1) > 0) | (np.diff(row, append=grid.height) > 0)
    corners = ogr.Geometry(ogr.wkbLineString)
    for x, y in zip(
        *(axis.ravel().tolist() for axis in grid.to_map(col[ends, None] + [0, 1, 0, 1], row[ends, None] + [0, 0, 1, 1]))
    ):
        corners.AddPoint_2D(x, y)
    return Burner([corners.ConvexHull()], grid)


@dataclass(frozen=True)
class Standing:
    """For each score, the share of the area that is `above` it and `at_least` it. `size` is the area in m²."""

    above: np.ndarray
    at_least: np.ndarray
    size: float

    @property
    def beaten(self) -> np.ndarray:
        """The share that each score beats, a tie counting half. Its mean is the area under the rate curve."""
        return 1 - (self.above + self.at_least) / 2


def standings(
    stack: Stack, scores: np.ndarray, regions: Sequence[Burner | None], summary: Summary | None, progress: Progress
) -> list[Standing]:
    """The scores' standing in each region, None being the whole map. The map's values are added to `summary`."""
    ground = Ground(stack.grid)
    levels, member = np.unique(scores.astype(np.result_type(stack.dtype, np.float32)), return_inverse=True)

    def measure(block: Block, region: Burner | None) -> np.ndarray:
        inside = block.valid if region is None else block.valid & region.covers(block.window)
        values, areas = block.values[0][inside].astype(levels.dtype, copy=False), ground.areas(block.window)
        if areas.size == 1:
            values.sort()
        else:
            order = np.argsort(values)
            values, running = (
                values[order],
                np.append(0, np.cumsum(np.broadcast_to(areas, inside.shape)[inside][order])),
            )
        if summary is not None and region is None:
            summary.add(values, ordered=True)
        below = np.r_[np.searchsorted(values, levels, "right"), np.searchsorted(values, levels, "left"), values.size]
        return below * areas.item() if areas.size == 1 else running[below]

    totals = sum(stack.map(lambda block: np.array([measure(block, region) for region in regions]), progress))
    found = []
    for total in np.asarray(totals):
        above, at_least = (1 - total[:-1] / (total[-1] or 1)).reshape(2, -1)[:, member]
        found.append(Standing(above, at_least, float(total[-1])))
    return found
