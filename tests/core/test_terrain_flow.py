import heapq
import tracemalloc

import numpy as np
import pytest
from scipy import ndimage
from support import build

from susceptibility_mapper.core.parallel import threads
from susceptibility_mapper.core.progress import SILENT
from susceptibility_mapper.core.raster.grid import Grid
from susceptibility_mapper.core.raster.ground import Ground
from susceptibility_mapper.core.terrain import flow, neighbours
from susceptibility_mapper.core.terrain.neighbours import INNER, STEPS


def drain(z, width=10, height=10):
    ground = Ground(Grid(*z.shape[::-1], (0, width, 0, 0, 0, -height), ""))
    return flow.Drainage(np.pad(z.astype(np.float32), 1, constant_values=np.nan), ground, SILENT)


def terrain(seed):
    """Pits, terraces of whole metres, heights below zero, and no-data inside and at the edge."""
    rng = np.random.default_rng(seed)
    shape = tuple(rng.integers(12, 45, 2))
    z = 3 * build.smooth(shape, seed, 2) + rng.normal(size=shape) * (seed % 3)
    z = np.round(z) if seed % 2 else z
    return np.where(build.smooth(shape, seed + 99, 1.5) > 1.4, np.nan, z).astype(np.float32)


def priority_flood(z):
    z = np.pad(z, 1, constant_values=np.nan)
    outside = ndimage.label(np.isnan(z), np.ones((3, 3)))[0] == 1
    level = np.where(np.isnan(z) & ~outside, np.nanmin(z), z)
    seen = ndimage.binary_dilation(outside, np.ones((3, 3)))
    heap = sorted((level[row, col], row, col) for row, col in np.argwhere(seen & ~outside))
    while heap:
        height, row, col = heapq.heappop(heap)
        for cell in ((row + down, col + right) for down, right in STEPS):
            if not seen[cell]:
                seen[cell], level[cell] = True, max(level[cell], height)
                heapq.heappush(heap, (level[cell], *cell))
    return level


@pytest.mark.parametrize("seed", range(24))
def test_sinks_fill_as_in_a_priority_flood_and_all_water_reaches_the_edge(seed):
    z = terrain(seed)
    drainage = drain(z, 10, 15)
    np.testing.assert_array_equal(drainage.z, priority_flood(z))
    outlets = (drainage.direction == flow.OUT) & ~np.isnan(drainage.z)
    assert ndimage.binary_dilation(np.isnan(drainage.z), np.ones((3, 3)))[outlets].all()
    for area in (drainage.single_flow(SILENT), drainage.multiple_flow(SILENT)):
        assert area[outlets].sum() == pytest.approx(150 * np.isfinite(z).sum(), rel=1e-5)
        assert (area[drainage.valid] >= 150).all()


def test_both_routings_match_a_walk_from_the_top_down():
    row, col = np.indices((30, 36))
    z = (build.smooth(row.shape, 4, 3) + 2.0 * row + 0.3 * abs(col - 18)).astype(np.float32)
    framed = np.pad(z.astype(float), 1, constant_values=np.inf)
    single, multiple = np.full((2, *framed.shape), 150.0)
    for cell in np.argsort(-z, axis=None):
        here = tuple(np.add(divmod(cell, 36), 1))
        near = tuple(np.transpose(np.add(here, STEPS)))
        slopes = np.maximum(framed[here] - framed[near], 0) / np.hypot(*(np.array(STEPS) * (15, 10)).T)
        if slopes.any():
            single[near] += single[here] * (slopes == slopes.max())
            multiple[near] += multiple[here] * slopes**1.1 / (slopes**1.1).sum()
    drainage = drain(z, 10, 15)
    assert drainage.single_flow(SILENT)[INNER] == pytest.approx(single[INNER])
    assert drainage.multiple_flow(SILENT)[INNER] == pytest.approx(multiple[INNER], rel=1e-5)


def test_the_catchment_on_a_cone_grows_as_half_the_radius():
    r = 10 * np.hypot(*np.mgrid[-60:61, -60:61])
    ring = (r > 300) & (r < 500)
    specific = drain(-r).multiple_flow(SILENT)[INNER] / 10
    assert specific[ring] == pytest.approx(r[ring] / 2, rel=0.15)


def test_a_flat_valley_floor_drains_along_its_middle():
    z = np.pad(np.zeros((30, 9)), 1, constant_values=5)
    z[-1, 5] = -1
    area = drain(z).single_flow(SILENT)[INNER]
    assert (area[8:-1].argmax(axis=1) == 5).all()
    assert area[-1, 5] == 100 * z.size


def test_a_river_crosses_a_void():
    row, col = np.indices((40, 21))
    z = abs(col - 10.0) * 3 - row
    z[15:20, 7:14] = np.nan
    assert drain(z).single_flow(SILENT).max() == 100 * np.isfinite(z).sum()


def test_neither_batches_nor_threads_change_the_flow(monkeypatch):
    z = np.round(4 * build.smooth((90, 70), 3))
    with threads(1):
        whole = drain(z).multiple_flow(SILENT)
    for module in (flow, neighbours):
        monkeypatch.setattr(module, "BATCH", 256)
    with threads(3):
        assert drain(z).multiple_flow(SILENT) == pytest.approx(whole, rel=1e-12)


@pytest.mark.parametrize("roughness", [0, 1], ids=["level", "noise"])
def test_routing_takes_at_most_60_bytes_a_cell(roughness):
    z = roughness * np.random.default_rng(0).random((1200, 1200), np.float32)
    tracemalloc.start()
    with threads(1):
        drain(z).multiple_flow(SILENT)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak <= 60 * z.size
