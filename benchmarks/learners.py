"""Our learners beside the programs that researchers use, with the defaults of each. Prints Markdown tables.

    python3 -m benchmarks.learners accuracy    mean held-out AUC on the same 70/30 splits, and MARS's GCV
    python3 -m benchmarks.learners timing      one fit on 5,000 rows by 15 factors, in process
    python3 -m benchmarks.learners large       our fits on 200,000 rows, with their peak memory

Needs Rscript with earth, gbm, randomForest and e1071, a JDK, and Weka's jar. The references' scores are kept in the
work folder.
"""

from __future__ import annotations

import argparse
import hashlib
import io
import os
import resource
import subprocess
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from susceptibility_mapper.core.folds import random_folds
from susceptibility_mapper.core.learners import learner
from susceptibility_mapper.core.learners.brt.recipe import Recipe
from susceptibility_mapper.core.learners.design import Column, Design
from susceptibility_mapper.core.metrics import auc, logistic
from susceptibility_mapper.core.parallel import single_blas, threads
from susceptibility_mapper.core.progress import SILENT

from .areas import all_samples
from .output import WORK, heading, line

HERE = Path(__file__).parent
REFERENCES = {"lmt": "Weka LMT", "mars": "earth", "brt": "gbm, stepwise", "rf": "randomForest", "svm": "e1071"}
# Each timed fit: our learner and settings, the reference's name in learners.R, and its title.
TIMED: tuple[tuple[str, dict[str, Any], str, str], ...] = (
    *((name, {}, name, REFERENCES[name]) for name in ("lmt", "mars", "rf", "brt")),
    ("brt", {"trees": 1000, "learning_rate": 0.01}, "brt-1000", "gbm, 1,000 trees"),
)


class Result(NamedTuple):
    seconds: float
    gcv: float
    scores: np.ndarray


def part(design: Design, rows: np.ndarray) -> Design:
    return Design(design.x[rows], design.y[rows], design.groups[rows], design.columns)


def ours(name: str, settings: dict[str, Any], design: Design, held_out: np.ndarray, seed: int) -> Result:
    training, method = part(design, ~held_out), learner(name)
    start = time.perf_counter()
    fit = method.fit.train(training, method.complete(settings), seed, SILENT)
    seconds = time.perf_counter() - start
    return Result(seconds, np.min(getattr(fit, "gcv", np.nan)), fit.predict(np.asfortranarray(design.x[held_out])))


def output(*command: object) -> bytes:
    done = subprocess.run([str(word) for word in command], capture_output=True)
    if done.returncode:
        raise SystemExit(done.stderr.decode())
    return done.stdout


@lru_cache
def java(source: Path, weka: Path, folder: Path) -> list[object]:
    """Compile the program once, and give the command that runs it."""
    output("javac", "-cp", weka, "-d", folder, source)
    return ["java", "-cp", f"{weka}{os.pathsep}{folder}", "Learners"]


def reference(name: str, design: Design, held_out: np.ndarray, seed: int, weka: Path, cache: Path) -> Result:
    """Results are kept under a digest of the table, the program and its arguments. gbm gets our tree complexity."""
    names = [f"{'nominal' if column.levels else 'x'}{index}" for index, column in enumerate(design.columns)]
    text, values = io.StringIO(), np.column_stack([design.x.astype(float), design.y, held_out])
    np.savetxt(text, values, "%.17g", ",", header=",".join([*names, "y", "held_out"]), comments="")
    script = HERE / ("learners.java" if name == "lmt" else "learners.R")
    complexity = Recipe.suited(part(design, ~held_out), learner("brt").complete({})).complexity if "brt" in name else 1
    digest = hashlib.sha256(f"{script.read_text()} {seed} {complexity} {text.getvalue()}".encode()).hexdigest()
    kept = cache / f"{name}-{digest[:16]}.txt"
    if not kept.exists():
        cache.mkdir(parents=True, exist_ok=True)
        table = kept.with_suffix(".csv")
        table.write_text(text.getvalue())
        command = java(script, weka, cache) if name == "lmt" else ["Rscript", script, name]
        kept.write_bytes(output(*command, table, seed, complexity))
        table.unlink()
    found = np.loadtxt(kept)
    return Result(found[0], found[1], found[2:])


def accuracy(options: argparse.Namespace) -> None:
    ratios: dict[str, np.ndarray] = {}
    heading("Area", "Rows", "Learner", "Reference", "Our AUC", "Its AUC", "Difference ± SE")
    for area in options.areas:
        design = all_samples(area)
        splits = [random_folds(design.y, design.groups, 10, seed) < 3 for seed in range(options.splits)]
        for name in options.learners:
            pairs = [
                (ours(name, {}, design, held, seed), reference(name, design, held, seed, options.weka, WORK / "peers"))
                for seed, held in enumerate(splits)
            ]
            aucs = np.array([[auc(design.y[held], each.scores) for each in pair] for held, pair in zip(splits, pairs)])
            gaps = aucs[:, 0] - aucs[:, 1]
            difference = f"{gaps.mean():+.4f} ± {gaps.std(ddof=1) / np.sqrt(gaps.size):.4f}"
            line(area, design.y.size, name, REFERENCES[name], *(f"{mean:.4f}" for mean in aucs.mean(0)), difference)
            if name == "mars":
                same = [ours(name, {"penalty": 3}, design, held, seed) for seed, held in enumerate(splits)]
                ratios[area] = np.array([mine.gcv / theirs.gcv for mine, (_, theirs) in zip(same, pairs)])
    if ratios:
        heading("Area", "Mean of our GCV ÷ earth's, at its penalty", "Lowest", "Highest", "Splits within 2%")
        for area, ratio in ratios.items():
            within = f"{np.count_nonzero(np.abs(ratio - 1) <= 0.02)} of {ratio.size}"
            line(area, *(f"{value:.4f}" for value in (ratio.mean(), ratio.min(), ratio.max())), within)


def synthetic(rows: int) -> Design:
    """Fifteen correlated factors, with bends, an interaction, and as much noise as real inventories have."""
    rng = np.random.default_rng(0)
    x = (rng.normal(size=(rows, 15)) + 0.6 * rng.normal(size=(rows, 1))).astype(np.float32)
    log_odds = 1.5 * np.abs(x[:, 0]) - 1.6 + np.where(x[:, 1] > 0.3, 1.5, -0.7) * x[:, 2] + np.sin(2 * x[:, 3])
    y = rng.random(rows) < logistic(log_odds + x[:, 4:].sum(axis=1) / 6)
    return Design(x, y, np.arange(rows), tuple(Column(f"x{index}", index) for index in range(15)))


def timing(options: argparse.Namespace) -> None:
    design = synthetic(options.rows + 1000)
    held = np.arange(design.y.size) >= options.rows
    heading("Learner", "Reference", "Our seconds", "Its seconds", "Times as fast", "Our AUC", "Its AUC")
    for name, settings, peer, title in TIMED:
        if name in options.learners:
            ours(name, settings, design, np.arange(held.size) >= 200, 1)  # Imports are not part of a fit.
            with threads(options.threads):
                mine = ours(name, settings, design, held, 1)
            with tempfile.TemporaryDirectory() as folder:
                theirs = reference(peer, design, held, 1, options.weka, Path(folder))
            times = f"{mine.seconds:.2f}", f"{theirs.seconds:.2f}", f"{theirs.seconds / mine.seconds:.1f}"
            line(name, title, *times, *(f"{auc(design.y[held], each.scores):.3f}" for each in (mine, theirs)))


def large_fit(name: str) -> tuple[float, float]:
    """Seconds and peak megabytes, for features of 20 cells. It runs in a process of its own."""
    design = synthetic(201_000)
    design = replace(design, groups=np.argsort(np.argsort(design.y, kind="stable")) // 20 * 2 + design.y)
    with single_blas():
        seconds = ours(name, {}, design, np.arange(design.y.size) >= 200_000, 1).seconds
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def large(options: argparse.Namespace) -> None:
    heading("Learner", "Seconds", "Peak MB")
    for name in (*options.learners, "lr"):
        with ProcessPoolExecutor(1) as process:
            line(name, *(f"{figure:.0f}" for figure in process.submit(large_fit, name).result()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True, dest="command")
    compare, clock = commands.add_parser("accuracy"), commands.add_parser("timing")
    for command, work in ((compare, accuracy), (clock, timing), (commands.add_parser("large"), large)):
        command.set_defaults(run=work)
        command.add_argument("--learners", nargs="+", choices=REFERENCES, default=list(REFERENCES))
        command.add_argument("--weka", type=Path, default=Path("/usr/share/java/weka.jar"))
    compare.add_argument("--areas", nargs="+", default=["ecuador", "woodriver", "demo"])
    compare.add_argument("--splits", type=int, default=30)
    clock.add_argument("--rows", type=int, default=5000)
    clock.add_argument("--threads", type=int, default=1, help="ours; the references use one. 0 means all cores")
    options = parser.parse_args()
    with single_blas():
        options.run(options)


if __name__ == "__main__":
    main()
