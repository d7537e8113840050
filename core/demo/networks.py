"""The demo area's lines, each an array of (column, row) positions."""

from __future__ import annotations

import numpy as np
from scipy import ndimage, sparse
from scipy.sparse import csgraph

from ..terrain.flow import Drainage
from .relief import CELL, resized


def faults(size: int, rng: np.random.Generator) -> list[np.ndarray]:
    """Long faults along the strike of the beds, and shorter ones across it."""
    lines, across = [], max(round(size / 100), 2)
    for number, place in enumerate(rng.permutation(list(np.ndindex(across, across)))):
        bearing, length = (2.1, 0.5) if number % 3 == 2 else (0.45, 1.0)
        steps = int(min(size, 400) * length * rng.uniform(0.2, 0.55) / 6) + 2
        heading = bearing + rng.normal(0, 0.2) + rng.normal(0, 0.05, steps).cumsum()
        path = 6 * np.column_stack([np.cos(heading), np.sin(heading)]).cumsum(axis=0)
        lines.append(path - path.mean(axis=0) + (place + rng.random(2)) * size / across)
    return lines


def rivers(drainage: Drainage, area: np.ndarray) -> list[np.ndarray]:
    """Each river from its source to its mouth, where it joins a larger one or leaves the area."""
    cells = np.flatnonzero(area >= min(6e5, area.max() / 12))
    below = dict(zip(cells.tolist(), drainage.receivers(cells).tolist()))
    sources = sorted(set(below) - set(below.values()), key=lambda cell: (-drainage.z.flat[cell], cell))
    return [line - 1 for line in _follow(sources, below, area.shape[1])]


def roads(slope: np.ndarray, rng: np.random.Generator) -> tuple[list[np.ndarray], np.ndarray]:
    """The easiest ways from the villages to two towns at the edge, and the villages, which favour gentle ground."""
    size = len(slope)
    side = size // 4
    cost = (1 + (resized(slope, side).ravel() / 7) ** 2) * rng.uniform(1, 1.5, side**2)
    count = max(round(9 * (size * CELL / 12_000) ** 2), 3)
    villages = rng.choice(cost.size, count, replace=False, p=cost**-1.5 / (cost**-1.5).sum())
    cells = np.arange(cost.size).reshape(side, side)
    pairs: list[tuple[np.ndarray, np.ndarray, float]] = [
        (cells[:, :-1], cells[:, 1:], 1),
        (cells[:-1], cells[1:], 1),
        (cells[:-1, :-1], cells[1:, 1:], 2**0.5),
        (cells[:-1, 1:], cells[1:, :-1], 2**0.5),
    ]
    one, other = np.hstack([(a.ravel(), b.ravel()) for a, b, _ in pairs])
    effort = np.concatenate([(cost[a] + cost[b]).ravel() * length for a, b, length in pairs])
    graph = sparse.csr_matrix((effort, (one, other)), shape=(cost.size, cost.size))
    lines: list[np.ndarray] = []
    routes = {
        cells[-1, 2 * side // 3]: [*villages.tolist(), cells[0, side // 2]],
        cells[side // 3, 0]: [*villages[::4].tolist(), cells[side // 2, -1]],
    }
    for town, starts in routes.items():
        _, towards = csgraph.dijkstra(graph, directed=False, indices=town, return_predecessors=True)
        towards[town] = town
        lines += _follow(starts, towards, side)
    places = np.column_stack(np.divmod(villages, side)[::-1]) + 0.5
    return [line * size / side for line in lines], places * size / side


def _follow(starts: list[int], onward: dict[int, int] | np.ndarray, width: int) -> list[np.ndarray]:
    """Smooth lines that lead from each start until they meet an earlier line or end."""
    lines, seen = [], set()
    for start in starts:
        path = [start]
        while path[-1] not in seen:
            seen.add(path[-1])
            path.append(int(onward[path[-1]]))
        if len(set(path)) > 1:
            points = np.column_stack(np.divmod(path, width)[::-1]) + 0.5
            points[1:-1] = ndimage.gaussian_filter1d(points, 0.8, axis=0, mode="nearest")[1:-1]
            lines.append(points)
    return lines
