"""How good is the model that the whole study picks? Prints Markdown tables.

    python3 -m benchmarks.selection

Each split draws new absences and new validation features, and every method meets the same one. The demo's models are
also scored on fresh occurrences drawn from its true probability.
"""

from __future__ import annotations

import argparse
from collections import Counter
from dataclasses import replace

import numpy as np

from susceptibility_mapper.core.metrics import auc
from susceptibility_mapper.core.parallel import single_blas, threads
from susceptibility_mapper.core.progress import SILENT
from susceptibility_mapper.core.raster.stack import Stack
from susceptibility_mapper.core.samples.samples import Rows
from susceptibility_mapper.core.study.contest import hold_contest, recipes_for
from susceptibility_mapper.core.study.study import draw_samples

from .areas import AREAS, DEMO, prepared
from .output import heading, line

FRESH = 5000


def fresh_points(stack: Stack) -> tuple[Rows, float]:
    """Occurrences and as many random cells, and the AUC that the true probability has on them."""
    truth = Stack.open(str(DEMO / "springs_probability.tif"))
    chance, rng = (
        np.nan_to_num(truth.sample(np.arange(truth.grid.cells), SILENT)[0].astype(float)),
        np.random.default_rng(0),
    )
    cells = np.append(rng.choice(chance.size, FRESH, p=chance / chance.sum()), rng.choice(chance.size, FRESH))
    presence = np.arange(cells.size) < FRESH
    rows = Rows(tuple(stack.factors), stack.sample(cells, SILENT), presence, np.arange(cells.size))
    return rows, auc(presence, chance[cells])


def summarise(name: str, methods: list[str], aucs: np.ndarray, picks: list[int]) -> None:
    """`aucs` is splits by methods. The best single method is chosen with hindsight, by its mean."""
    picked, means = aucs[np.arange(len(aucs)), picks], aucs.mean(axis=0)
    best = max((index for index, method in enumerate(methods) if method != "ensemble"), key=lambda index: means[index])

    def error(values: np.ndarray) -> float:
        return values.std(ddof=1) / np.sqrt(values.size)

    def gap(index: int) -> str:
        return f"{(picked - aucs[:, index]).mean():+.4f} ± {error(picked - aucs[:, index]):.4f}"

    line(
        name,
        f"{picked.mean():.4f}",
        f"{methods[best]} {means[best]:.4f} ± {error(aucs[:, best]):.4f}",
        gap(best),
        gap(methods.index("rf")),
        ", ".join(f"{methods[index]} {count}" for index, count in Counter(picks).most_common()),
        ", ".join(f"{method} {mean:.3f}" for method, mean in zip(methods, means)),
    )


def measure(area: str, splits: int) -> None:
    plan, factors = prepared(area, "selection")
    fresh = fresh_points(factors.stack) if area == "demo" else None
    aucs, picks = [], []
    for seed in range(1, splits + 1):
        rules = replace(plan.rules, seed=seed)
        training, validation = draw_samples(plan, factors.stack, seed, SILENT)
        contest = hold_contest(recipes_for(rules, factors, SILENT), training, rules, SILENT)
        sets = [validation.rows, fresh[0]] if fresh else [validation.rows]
        aucs.append([[auc(rows.presence, model.predict(rows)) for model in contest.models] for rows in sets])
        picks.append(contest.best)
    methods, found = [model.method for model in contest.models], np.array(aucs)
    summarise(area, methods, found[:, 0], picks)
    if fresh:
        summarise(f"demo, fresh points (truth {fresh[1]:.4f})", methods, found[:, 1], picks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--areas", nargs="+", choices=AREAS, default=list(AREAS))
    parser.add_argument("--splits", type=int, default=30)
    options = parser.parse_args()
    heading("Area", "Picked", "Best single ± SE", "Picked − best", "Picked − forest", "Picks", "Mean of each")
    with single_blas(), threads(1):
        for area in options.areas:
            measure(area, options.splits)


if __name__ == "__main__":
    main()
