"""One machine, solved by libsvm."""

from __future__ import annotations

from concurrent.futures import Future, wait
from threading import Thread

import numpy as np
from sklearn.svm import SVC

from ...i18n import tr
from ...progress import Progress
from ..design import Design
from .decision import Decision
from .kernel import Kernel, Scale

_MOST_ITERATIONS = 2_000_000


def machine(y: np.ndarray, cost: float, **settings: object) -> SVC:
    """Occurrences and absences weigh the same in all, or else a rare side would simply be given up.

    Most support vectors get their side's cost as their weight. Float32 holds it exactly, or their errors would add up.
    """
    costs = {side: float(np.float32(cost * y.size / (2 * np.count_nonzero(y == side)))) for side in (0, 1)}
    return SVC(C=1, class_weight=costs, max_iter=_MOST_ITERATIONS, random_state=0, **settings)


def solve(design: Design, kernel: Kernel, cost: float, progress: Progress) -> tuple[Decision, int]:
    """The machine, and its number of support vectors."""
    scale = Scale.of(design)
    z, name = scale(design.x), "poly" if kernel.name == "polynomial" else kernel.name
    solver = machine(design.y, cost, kernel=name, gamma=kernel.gamma, degree=kernel.degree, coef0=kernel.offset)
    _fit(solver, z, design.y, progress)
    if solver.fit_status_:
        progress.warn(tr("The support vector machine stopped short of its best fit. Try a lower COST."))
    vectors, weights = solver.support_vectors_, solver.dual_coef_[0]
    if kernel.name == "linear":
        vectors, weights = (weights @ vectors)[None], np.ones(1)
    else:
        # Mixing the two signs evenly keeps partial sums, and so their rounding, small.
        share = np.where(
            weights > 0, *(np.cumsum(side) / side.sum() for side in (weights.clip(0), weights.clip(None, 0)))
        )
        order = np.argsort(share, kind="stable")
        vectors, weights = vectors[order], weights[order]
    return Decision(scale, kernel, vectors, weights, float(solver.intercept_[0])), solver.support_.size


def _fit(solver: SVC, z: np.ndarray, y: np.ndarray, progress: Progress) -> None:
    """libsvm cannot be interrupted, so it runs on a thread that a cancelled run leaves to finish by itself."""
    outcome: Future[SVC] = Future()

    def run() -> None:
        try:
            outcome.set_result(solver.fit(z, y.astype(int)))
        except Exception as error:
            outcome.set_exception(error)

    progress.check()
    Thread(target=run, daemon=True).start()
    while not wait([outcome], timeout=0.1).done:
        progress.check()
    outcome.result()
