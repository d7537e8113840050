"""How fast fitted learners score cells, beside scikit-learn with the very same model. Prints a Markdown table.

    python benchmarks/learners_prediction.py --dem ../shared/data/andorra/N42E001.hgt.zip

The cells are 1,024 by 1,024 of the DEM's terrain factors, in memory. The peer takes blocks of them on all cores.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Callable

import numpy as np
from learners import heading, line
from sklearn.svm import SVC

from susceptibility_mapper.core.learners import learner
from susceptibility_mapper.core.learners.design import Column, Design
from susceptibility_mapper.core.learners.fit import Predictor
from susceptibility_mapper.core.learners.trees.walk import Walker
from susceptibility_mapper.core.metrics import logistic
from susceptibility_mapper.core.parallel import imap, single_blas
from susceptibility_mapper.core.progress import SILENT
from susceptibility_mapper.core.raster.stack import Stack
from susceptibility_mapper.core.terrain.factors import write_terrain
from susceptibility_mapper.core.terrain.settings import FACTORS, TerrainSettings

SIDE, TILE, PEER_BLOCK = 1024, 32, 16384
BOOSTED = {"trees": 1000, "complexity": 5, "learning_rate": 0.01}
# Each case: the learner, its settings, the training rows, and whether it sees class weights in place of values.
CASES: dict[str, tuple[str, dict[str, Any], int, bool]] = {
    "rf-500": ("rf", {}, 500, False),
    "rf-5000": ("rf", {}, 5000, False),
    "fr-rf-500": ("rf", {}, 500, True),
    "fr-rf-5000": ("rf", {}, 5000, True),
    "brt-5000": ("brt", BOOSTED, 5000, False),
    "svm-500": ("svm", {}, 500, False),
    "svm-5000": ("svm", {}, 5000, False),
    "svm-float64-500": ("svm", {"cost": 1000.0, "gamma": 0.02}, 500, False),
    "svm-sigmoid-500": ("svm", {"kernel": "sigmoid"}, 500, False),
    "svm-linear-500": ("svm", {"kernel": "linear"}, 500, False),
    "mars-5000": ("mars", {}, 5000, False),
    "lmt-5000": ("lmt", {}, 5000, False),
    "lr-5000": ("lr", {}, 5000, False),
}


def terrain(dem: Path, folder: Path) -> np.ndarray:
    """Fifteen factors (columns) of the valid cells, tile by tile as a map sends them."""
    path = folder / "terrain.tif"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        names = [name for name in FACTORS if name != "curvature"]
        write_terrain(Stack.open(str(dem)), names, TerrainSettings(), path, SILENT)
    from osgeo import gdal

    values = gdal.Open(str(path)).ReadAsArray(0, 0, SIDE, SIDE)
    values = values.reshape(-1, SIDE // TILE, TILE, SIDE // TILE, TILE).swapaxes(2, 3).reshape(len(values), -1)
    return values.compress((np.abs(values) < 1e30).all(axis=0) & (values[0] > 0), axis=1).T


def sampled(cells: np.ndarray, rows: int, hybrid: bool) -> tuple[Design, np.ndarray]:
    """Occurrences that favour steep, wet ground at middle heights, as many absences, and the cells to score."""
    rng = np.random.default_rng(0)
    height, slope, wetness = ((each - each.mean()) / each.std() for each in cells.T[[0, 1, 10]].astype(float))
    chance = logistic(1.8 * slope + 1.2 * wetness - height**2 + np.sin(np.radians(cells[:, 2])) - 3)
    chosen = np.append(rng.choice(len(cells), rows // 2, p=chance / chance.sum()), rng.choice(len(cells), rows // 2))
    y = np.arange(rows) < rows // 2
    if hybrid:
        classes = [np.digitize(each, np.quantile(each[::97], np.arange(1, 5) / 5)) for each in cells.T]
        ratios = [(np.bincount(each[chosen[y]], minlength=5) / np.bincount(each).clip(1))[each] for each in classes]
        cells = np.array(ratios, np.float32).T
    return Design(cells[chosen], y, np.arange(rows), tuple(Column(f"x{i}", i) for i in range(cells.shape[1]))), cells


def peer(name: str, fit: Any, design: Design) -> Predictor | None:
    """scikit-learn's compiled walk of our own trees, with none of its checks, or its SVM with our settings."""
    if name in ("rf", "brt"):
        trees, values = Walker(fit.trees).compiled, np.split(fit.trees.values, fit.trees.starts[1:-1])

        def total(x: np.ndarray) -> np.ndarray:
            x, sums = np.ascontiguousarray(x), np.zeros(len(x))
            for tree, value in zip(trees, values):
                sums += value.take(tree.apply(x))
            return sums / len(trees) if name == "rf" else logistic(sums + fit.intercept)

        return total
    if name == "svm" and (kernel := fit.decision.kernel).name != "linear":
        machine = SVC(C=fit.cost, kernel=kernel.name, gamma=kernel.gamma, coef0=kernel.offset)
        machine.fit(fit.decision.scale(design.x), design.y)
        return lambda x: fit.calibration(machine.decision_function(fit.decision.scale(x)))
    return None


def clock(predict: Callable[[np.ndarray], np.ndarray], blocks: list[np.ndarray], runs: int) -> tuple[float, np.ndarray]:
    """The least seconds for a million cells, and the scores."""
    seconds = []
    for _ in range(runs):
        start = time.perf_counter()
        scores = np.concatenate(list(imap(predict, blocks, SILENT)))
        seconds.append(time.perf_counter() - start)
    return min(seconds) * 1e6 / scores.size, scores


def blocks_of(cells: np.ndarray, size: int) -> list[np.ndarray]:
    return [np.asfortranarray(cells[start : start + size]) for start in range(0, len(cells), size)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--dem", type=Path, default=Path("../shared/data/andorra/N42E001.hgt.zip"))
    parser.add_argument("--work", type=Path, default=Path(tempfile.gettempdir()) / "susceptibility-learners")
    parser.add_argument("--cases", nargs="+", choices=CASES, default=list(CASES))
    parser.add_argument("--without-numba", action="store_true")
    options = parser.parse_args()
    if options.without_numba:
        sys.modules["numba"] = None  # type: ignore[assignment]
    factors = terrain(options.dem, options.work)
    heading("Model", "Our seconds", "Peer's seconds", "Times as fast", "Largest difference")
    for case in options.cases:
        name, settings, rows, hybrid = CASES[case]
        design, cells = sampled(factors, rows, hybrid)
        fit = learner(name).fit.train(design, learner(name).complete(settings), 1, SILENT)
        predict, reference = fit.predictor(6_700_000), peer(name, fit, design)
        some = blocks_of(cells, PEER_BLOCK)[4::8]  # An eighth of the scene is enough to time what is slow.
        mine, _ = clock(predict, some if options.without_numba else blocks_of(cells, fit.chunk), 2)
        if reference is None:
            line(case, f"{mine:.3f}", "", "", "")
            continue
        theirs, scores = clock(reference, some, 1)
        gap = np.abs(scores - np.concatenate([predict(block) for block in some])).max()
        line(case, f"{mine:.3f}", f"{theirs:.2f}", f"{theirs / mine:.1f}", f"{gap:.0e}")


if __name__ == "__main__":
    with single_blas():
        main()
