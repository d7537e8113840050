"""The grid search for cost and gamma."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ...i18n import tr
from ...metrics import auc
from ...parallel import imap
from ...progress import Progress
from ...state import State, expect
from ..design import Design, Fold
from ..tuning import rarer_features
from .kernel import Kernel, Scale

_FOLDS = 5
_MOST_ROWS = 2000
_STEP = 4.0
_POWERS = {
    "rbf": (range(-1, 4), range(-3, 2)),
    "linear": (range(-4, 2), range(1)),
    "sigmoid": (range(-1, 4), range(-3, 2)),
    "polynomial": (range(-2, 2), range(-3, 1)),
}
"""Of `_STEP`: the costs, and the multiples of the usual gamma. Beyond them machines get slower and no better."""

_DOUBT = 0.15
"""Over the root of the number of features: the AUC that each step away from the usual values must gain. The highest
point of a small table's grid is mostly luck, and does worse on new samples than the usual values."""


@dataclass(frozen=True)
class Search:
    """The mean held-out `auc` of each of the `costs` (rows) and `gammas` (columns), over `folds` of `rows` rows."""

    costs: np.ndarray
    gammas: np.ndarray
    auc: np.ndarray
    folds: int
    rows: int

    @classmethod
    def load(cls, state: State) -> Search:
        costs, gammas = (state.array(name, np.float64, (None,), 1e-30) for name in ("costs", "gammas"))
        expect(costs.size and gammas.size, "costs")
        scores = state.array("auc", np.float64, (costs.size, gammas.size), 0, 1)
        return cls(costs, gammas, scores, state.integer("folds", 2), state.integer("rows"))


def usual_gamma(design: Design) -> float:
    """One over the total variance of the scaled columns, as a round number."""
    return float(f"{1 / max(Scale.of(design)(design.x).var(axis=0).sum(), 1):.1g}")


def search(
    design: Design, kernel: Kernel, cost: float | None, free_gamma: bool, seed: int, progress: Progress
) -> tuple[Search, float, Kernel]:
    """Try costs, unless one is given, and gammas around the kernel's own. Gives the chosen cost and kernel too."""
    from .solve import machine

    if design.y.size > _MOST_ROWS:
        message = tr("Cost and gamma are chosen on {kept} of the {rows} training cells, thinned by feature.")
        progress.info(message.format(kept=_MOST_ROWS, rows=design.y.size))
        design = design.subsample(_MOST_ROWS, seed)
    cost_powers = np.array([0] if cost else _POWERS[kernel.name][0])
    gamma_powers = np.array(_POWERS[kernel.name][1] if free_gamma else [0])
    costs, gammas = (cost or 1) * _STEP**cost_powers, kernel.gamma * _STEP**gamma_powers
    # Small tables are dealt into folds several times, since one deal of them is mostly noise.
    deals = int(np.clip(_MOST_ROWS // 2 // design.y.size, 1, 3))
    folds = [fold for deal in range(deals) for fold in design.folds(_FOLDS, seed + deal)]

    def try_costs(item: tuple[float, Fold]) -> list[float]:
        gamma, fold = item
        scale, trial, y = Scale.of(fold.train), replace(kernel, gamma=gamma), fold.train.y
        z = scale(fold.train.x)
        inner, outer = trial.matrix(z, z), trial.matrix(scale(fold.x), z)
        scores = []
        for one in costs:
            progress.check()
            solver = machine(y, one, kernel="precomputed").fit(inner, y.astype(int))
            scores.append(auc(fold.y, outer[:, solver.support_] @ solver.dual_coef_[0]))
        return scores

    scores = list(imap(try_costs, [(gamma, fold) for gamma in gammas for fold in folds], progress))
    mean = np.reshape(scores, (gammas.size, len(folds), costs.size)).mean(axis=1).T
    steps = np.abs(cost_powers)[:, None] + np.abs(gamma_powers)
    row, column = divmod((mean - _DOUBT * steps / np.sqrt(2 * rarer_features(design))).argmax(), gammas.size)
    found = Search(costs, gammas, mean, len(folds) // deals, design.y.size)
    return found, float(costs[row]), replace(kernel, gamma=float(gammas[column]))
