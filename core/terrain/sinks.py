"""Fills closed depressions to the level at which they spill.

Every cell runs downhill to a pit or off the DEM, which divides the DEM into basins. Water leaves a basin by the route
whose highest pass is lowest, and those routes form the minimum spanning tree of the graph of basins and passes. The
surface is the one that a priority flood gives, but the only serial work is on the basins, which are few.
"""

from __future__ import annotations

import numpy as np
from scipy import ndimage, sparse
from scipy.sparse import csgraph

from ..parallel import imap
from ..progress import Progress
from .neighbours import INNER, around, offsets, strips


def fill_sinks(z: np.ndarray, progress: Progress) -> None:
    """Raise the Float32 heights `z`, which have a frame of NaN, in place.

    Water leaves at no-data that is joined to the frame. A void inside the DEM becomes a lake, so that it does not cut
    the rivers that cross it.
    """
    _open_voids(z)
    basin, count = _basins(z, progress.part(0, 0.5))
    if count == 1:
        return
    found = list(imap(lambda rows: _passes(z[rows], basin[rows], count), strips(z), progress.part(0.5, 0.8)))
    pairs, heights = (np.concatenate(part) for part in zip(*found))
    del found
    levels = _spill_levels(*_lowest(pairs, heights), count, progress)
    for rows in strips(z):
        np.maximum(z[rows], levels[basin[rows]], out=z[rows])


def _open_voids(z: np.ndarray) -> None:
    missing = np.isnan(z)
    if missing[INNER].any():
        patch, _ = ndimage.label(missing, np.ones((3, 3)))
        z[patch > 1] = np.nanmin(z)


def _basins(z: np.ndarray, progress: Progress) -> tuple[np.ndarray, int]:
    """Each cell's basin and the number of basins. Basin 0 is all that drains off the DEM."""
    parent = np.zeros(z.shape, np.int32)
    steps, width = offsets(z).astype(np.int32), z.shape[1]

    def descend(rows: slice) -> np.ndarray:
        views = around(z[rows])
        lowest = z[rows][INNER].copy()
        step = np.zeros(lowest.shape, np.int32)
        for offset, view in zip(steps, views):
            # Ties go to the earlier cell, so a level plain is a few basins and not one for each cell.
            better = view <= lowest if offset < 0 else view < lowest
            step += better * (offset - step)
            np.minimum(lowest, view, out=lowest)
        cells = np.arange(rows.start * width, rows.stop * width, dtype=np.int32).reshape(-1, width)[INNER]
        inland = ~np.isnan(lowest)
        parent[rows][INNER] = (cells + step) * inland
        return cells[inland & (step == 0)]

    pits = np.concatenate([np.zeros(1, np.int32), *imap(descend, strips(z), progress.part(0, 0.5))])
    links = parent.ravel()
    unsettled = [parent[rows][1:-1] for rows in strips(z)]
    while unsettled:
        progress.check()
        unsettled = [part for part in unsettled if _jump(part, links)]
    number = np.zeros(z.size, np.int32)
    number[pits] = np.arange(pits.size)
    for rows in strips(z):
        parent[rows][1:-1] = number.take(parent[rows][1:-1])
    return parent, pits.size


def _jump(part: np.ndarray, links: np.ndarray) -> bool:
    """Point cells at their parent's parent, and tell whether any moved."""
    further = links.take(part)
    moved = not np.array_equal(further, part)
    part[...] = further
    return moved


def _passes(z: np.ndarray, basin: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """The lowest pass between each pair of basins that touch in a strip. A pair is `lesser * count + greater`."""
    width, steps = z.shape[1], offsets(z)
    z, basin = z.ravel(), basin.ravel()
    start, stop = width, z.size - width - 1
    pairs, heights = [], []
    for offset in steps[steps > 0]:
        here = np.flatnonzero(basin[start:stop] != basin[start + offset : stop + offset]) + start
        one, other = basin[here], basin[here + offset]
        pairs.append(np.minimum(one, other).astype(np.int64) * count + np.maximum(one, other))
        heights.append(np.maximum(z[here], z[here + offset]))
    return _lowest(np.concatenate(pairs), np.concatenate(heights))


def _lowest(pairs: np.ndarray, heights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    order = np.argsort(pairs)
    pairs = pairs[order]
    first = np.flatnonzero(np.diff(pairs, prepend=-1))
    return pairs[first], np.minimum.reduceat(heights[order], first)


def _spill_levels(pairs: np.ndarray, heights: np.ndarray, count: int, progress: Progress) -> np.ndarray:
    """For each basin, the highest pass on its way through the spanning tree to basin 0."""
    # Ranks from 1 stand in for heights, because a sparse graph reads a weight of 0 as no edge.
    heights, rank = np.unique(heights, return_inverse=True)
    graph = sparse.csr_matrix((rank + 1.0, np.divmod(pairs, count)), shape=(count, count))
    progress.check()
    tree = csgraph.minimum_spanning_tree(graph, overwrite=True).tocoo()
    progress.check()
    _, parent = csgraph.breadth_first_order(tree, 0, directed=False)
    parent[0] = 0
    levels = np.full(count, -np.inf, np.float32)
    levels[np.where(parent[tree.row] == tree.col, tree.row, tree.col)] = heights[tree.data.astype(np.intp) - 1]
    while parent.any():
        levels, parent = np.maximum(levels, levels[parent]), parent[parent]
    return levels
