"""Hills and valleys, as rivers would carve them.

In a landscape at rest, a channel's slope falls with a power of the area that it drains, and rises with uplift and
with the hardness of the rock. So a drainage network fixes the heights, and the heights fix a network. A few rounds of
each, on ever finer grids, give branching valleys at every scale.
"""

from __future__ import annotations

import numpy as np
from scipy import ndimage

from ..derive.plane import resample
from ..progress import Progress
from ..raster.grid import Grid
from ..raster.ground import Ground
from ..terrain.flow import Drainage
from ..terrain.neighbours import INNER

CELL = 30.0
_COARSEST = 40


def resized(values: np.ndarray, size: int) -> np.ndarray:
    positions = (np.arange(size) + 0.5) * len(values) / size - 0.5
    return resample(values, positions, positions).astype(np.float32)


def noise(rng: np.random.Generator, size: int, scale: float) -> np.ndarray:
    """A square field with mean 0 and deviation 1, whose bumps are some `scale` cells across."""
    count = int(np.clip(size * 8 / scale, 8, size))
    field = ndimage.gaussian_filter(rng.standard_normal((count, count), np.float32), scale * count / size / 3)
    field = (field - field.mean()) / field.std()
    return field if count == size else resized(field, size)


def drain(z: np.ndarray, cell: float, progress: Progress) -> Drainage:
    ground = Ground(Grid(len(z), len(z), (0, cell, 0, 0, 0, -cell), ""))
    return Drainage(np.pad(z.astype(np.float32), 1, constant_values=np.nan), ground, progress)


def carve(steepness: np.ndarray, rng: np.random.Generator, progress: Progress) -> np.ndarray:
    """Heights in metres above the lowest outlet. `steepness` is about 1 in mountains and 0.1 on plains."""
    size = len(steepness)
    sizes = [size]
    while sizes[0] > 1.5 * _COARSEST:
        sizes.insert(0, (sizes[0] + 1) // 2)
    # The land starts as a trough that is open to the south, which gathers the streams into a few large rivers.
    row, col = np.indices((sizes[0], sizes[0])) / sizes[0]
    z = size * CELL * 0.004 * (1 - row + 1.5 * (col - 0.5) ** 2 + 0.05 * noise(rng, sizes[0], 8))
    for side in sizes:
        cell, local = CELL * size / side, resized(steepness, side)
        z, stretch = resized(z, side), progress.part((side / size) ** 2 / 4, (side / size) ** 2)
        for _, step in stretch.each(range(12 if side <= 128 else 4 if side <= 700 else 1)):
            rough = noise(rng, side, 3) * local * min(0.12 * cell, 15) * (0.1 if side == sizes[0] else 1)
            z = (_at_rest(z + rough, local, cell, step) * 3 + z) / 4
    # Soil creep rounds the crests, and fills the floors of valleys on the plains.
    soft = np.clip(1.3 - 2.5 * steepness, 0, 1)
    z = ndimage.gaussian_filter(z, 0.9) * (1 - soft) + ndimage.gaussian_filter(z, 2.0) * soft
    return z - z.min() + noise(rng, size, 2.5) * (0.05 + 0.5 * steepness)


def _at_rest(z: np.ndarray, steepness: np.ndarray, cell: float, progress: Progress) -> np.ndarray:
    """The heights at which the network that drains `z` would be at rest. Its outlets stay where they are."""
    drainage = drain(z, cell, progress.part(0, 0.6))
    area = drainage.single_flow(progress.part(0.6, 0.8))
    cells = np.arange(area.size)
    below = drainage.receivers(cells)
    run = np.where(drainage.direction[INNER] % 2, np.sqrt(2) * cell, cell)
    rise = np.pad(0.62 * steepness * (1 + area[INNER] / 2.5e4) ** -0.5 * run, 1).astype(np.float32).ravel()
    rise[below == cells] = 0
    while not np.array_equal(further := below[below], below):
        progress.check()
        rise, below = rise + rise[below], further
    return (rise + drainage.z.ravel()[below]).reshape(area.shape)[INNER]
