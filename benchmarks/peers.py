"""The peers that are written in Python. Each works in a scene's folder, and prints the seconds that count."""

from __future__ import annotations

import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Callable

import numpy as np
from osgeo import gdal

from susceptibility_mapper.core.classes.conform import Conversion
from susceptibility_mapper.core.models.file import load
from susceptibility_mapper.core.parallel import single_blas, thread_count
from susceptibility_mapper.core.raster.grid import Grid, Window
from susceptibility_mapper.core.raster.stack import Stack

SAMPLED_CELLS = 500_000
"""The slow peers map about this many cells, in blocks spread over the scene, and their time is scaled to the whole."""


@contextmanager
def clock(scale: float = 1) -> Iterator[None]:
    start = time.perf_counter()
    yield
    print(f"seconds={(time.perf_counter() - start) * scale}")


def loop(source: str, like: str, windows: list[Window], work: Callable[[Window, np.ndarray], np.ndarray]) -> None:
    """Read on all cores, and write a file with the type and compression of `like`, if there is one."""
    local, out = threading.local(), None
    if like:
        pattern = gdal.Open(like)
        codec = pattern.GetMetadataItem("COMPRESSION", "IMAGE_STRUCTURE")
        options = [f"COMPRESS={codec}", "ZLEVEL=1", "ZSTD_LEVEL=1", "TILED=YES", "INTERLEAVE=BAND", "BIGTIFF=IF_SAFER"]
        shape = pattern.RasterXSize, pattern.RasterYSize, pattern.RasterCount, pattern.GetRasterBand(1).DataType
        out = pattern.GetDriver().Create("peer.tif", *shape, [*options, "NUM_THREADS=ALL_CPUS", "SPARSE_OK=YES"])

    def block(window: Window) -> np.ndarray:
        if not hasattr(local, "dataset"):
            local.dataset = gdal.Open(source)
        values = local.dataset.ReadAsArray(*window).reshape(-1, window.height, window.width)
        local.dataset.FlushCache()
        return work(window, values)

    with ThreadPoolExecutor(thread_count()) as pool:
        for start in range(0, len(windows), 32):
            for window, planes in zip(windows[start:], pool.map(block, windows[start : start + 32])):
                for number, plane in enumerate(planes if out else (), 1):
                    out.GetRasterBand(number).WriteArray(plane, window.col, window.row)  # type: ignore[union-attr]
    if out:
        out.FlushCache()


def floor(source: str, like: str) -> None:
    """Read `source`, and write the values that `like` holds, with no work between."""
    stack = Stack.open(source)
    planes = (
        gdal.Open(like).ReadAsArray().reshape(-1, stack.grid.height, stack.grid.width) if like else np.empty((0,) * 3)
    )
    with clock():
        loop(source, like, stack.windows(), lambda window, _: planes[(slice(None), *window.slices)])


def predictor(model: Any) -> Callable[[np.ndarray], np.ndarray]:
    """scikit-learn's compiled walk of our forest, free of its checks, or its own learner with our rows and settings."""
    from sklearn.ensemble import GradientBoostingClassifier
    from sklearn.svm import SVC

    from susceptibility_mapper.core.learners.trees.walk import Walker

    fit, design = model.fit, model.recipe.design(model.rows)[1]
    if model.recipe.learner.id == "rf":
        walker, values = Walker(fit.trees), np.split(fit.trees.values, fit.trees.starts[1:-1])

        def votes(x: np.ndarray) -> np.ndarray:
            table = np.ascontiguousarray(walker.table(x))
            leaves = (value.take(walker.leaves(tree, table)) for tree, value in enumerate(values))
            return sum(leaves, np.zeros(len(x))) / len(values)

        return votes
    if model.recipe.learner.id == "brt":
        shape = {"n_estimators": len(fit.trees), "max_leaf_nodes": fit.recipe.complexity + 1, "max_depth": None}
        booster = GradientBoostingClassifier(learning_rate=fit.recipe.learning_rate, subsample=0.75, **shape)
        return booster.fit(design.x, design.y).decision_function
    kernel, scale = fit.decision.kernel, fit.decision.scale
    machine = SVC(C=fit.cost, kernel=kernel.name, gamma=kernel.gamma, coef0=kernel.offset).fit(
        scale(design.x), design.y
    )
    return lambda x: machine.decision_function(scale(x))


def sampled(grid: Grid, side: int) -> tuple[list[Window], float]:
    windows = list(grid.windows(side, side))
    windows = windows[:: grid.cells // SAMPLED_CELLS | 1]
    return windows, grid.cells / sum(window.width * window.height for window in windows)


def blocks(path: str) -> None:
    model, stack = load(Path(path)), Stack.open("stack.tif")
    predict, convert = predictor(model), Conversion(stack.factors, model.factors)

    def work(window: Window, values: np.ndarray) -> np.ndarray:
        valid, scores = np.isfinite(values).all(axis=0), np.full(values.shape[1:], np.nan, np.float32)
        x = np.nan_to_num(model.encoder(convert(values[:, valid])))  # type: ignore[attr-defined]
        parts = [predict(x[start : start + 16384]) for start in range(0, len(x), 16384)]
        scores[valid] = np.concatenate([[], *parts])
        return scores[None]

    windows, scale = sampled(stack.grid, 256)
    with single_blas(), clock(scale):
        loop("stack.tif", "map.tif", windows, work)


def table(path: str) -> None:
    """For terra.R: the training rows, and a strip of the stack."""
    model, dataset = load(Path(path)), gdal.Open("stack.tif")
    header = ",".join([*(factor.name for factor in model.factors), "y"])
    np.savetxt(
        "rows.csv", np.vstack([model.rows.values, model.rows.presence]).T, delimiter=",", header=header, comments=""
    )
    rows = min(SAMPLED_CELLS // 4 // dataset.RasterXSize, dataset.RasterYSize)
    gdal.Translate("strip.tif", dataset, srcWin=[0, (dataset.RasterYSize - rows) // 2, dataset.RasterXSize, rows])
    print("seconds=0")


def proximity(source: str, target: str) -> None:
    with clock():
        burnt = gdal.Open(source)
        out = burnt.GetDriver().Create(target, burnt.RasterXSize, burnt.RasterYSize, 1, gdal.GDT_Float32)
        gdal.ComputeProximity(burnt.GetRasterBand(1), out.GetRasterBand(1))
        out.FlushCache()


if __name__ == "__main__":
    gdal.UseExceptions()
    gdal.SetCacheMax(64 * 2**20)
    peers: dict[str, Callable[..., None]] = {each.__name__: each for each in (floor, blocks, table, proximity)}
    peers[sys.argv[1]](*sys.argv[2:])
