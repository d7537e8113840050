"""A trained support vector machine."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ...i18n import tr
from ...parallel import imap
from ...progress import Progress
from ...state import State, expect
from ..columns import origins
from ..design import Column, Design, Fold
from ..fit import Fit, Predictor
from ..tuning import can_fold
from . import KERNELS
from .calibration import Calibration
from .decision import Decision
from .kernel import FARTHEST, Kernel, Scale
from .search import Search, search, usual_gamma

MOST_ROWS = 10_000
"""Training time grows with the square of the rows, and mapping time with the rows."""

_FOLDS = 5
_OFFSETS = {"sigmoid": -1.0, "polynomial": 1.0}
_TOLERANCE = 2.5e-5
"""The error in a score that Float32 may cause on a few hundred rows. Among millions it then stays under 1e-4."""


@dataclass(frozen=True)
class Machine(Fit):
    """Fitted to `rows` rows, of which `support` are support vectors. There is a `search` unless all was given."""

    decision: Decision
    calibration: Calibration
    cost: float
    rows: int
    support: int
    search: Search | None

    @classmethod
    def train(cls, design: Design, settings: Mapping[str, Any], seed: int, progress: Progress) -> Machine:
        from .solve import solve

        name, cost, gamma, offset = (settings[key] for key in ("kernel", "cost", "gamma", "offset"))
        if name == "linear":
            gamma, offset = 1, 0
        offset = _OFFSETS.get(name, 0) if offset is None else offset
        kernel = Kernel(name, float(gamma or usual_gamma(design)), settings["degree"], float(offset))
        found, foldable = None, can_fold(design)
        if not foldable:
            progress.warn(tr("There are too few features for folds, so the machine is neither tuned nor calibrated."))
        elif not (cost and gamma):
            found, cost, kernel = search(design, kernel, cost, not gamma, seed, progress.part(0, 0.7))
            progress = progress.part(0.7, 1)
        cost = float(cost or 1)
        if design.y.size > MOST_ROWS:
            message = tr("The machine is fitted to {kept} of the {rows} training cells, thinned by feature.")
            progress.info(message.format(kept=MOST_ROWS, rows=design.y.size))
            design = design.subsample(MOST_ROWS, seed)

        def fitted(fold: Fold | None) -> tuple[Decision, int]:
            return solve(fold.train, kernel, cost, progress.quiet()) if fold else solve(design, kernel, cost, progress)

        folds = list(design.folds(_FOLDS, seed)) if foldable else []
        (decision, support), *others = imap(fitted, [None, *folds], progress)
        calibration = Calibration(0.0, 1.0)
        if folds:
            held_out = [other.function(0)(fold.x) for (other, _), fold in zip(others, folds)]
            calibration = Calibration.of(np.concatenate(held_out), np.concatenate([fold.y for fold in folds]))
        return cls(decision, calibration, cost, design.y.size, support, found)

    @classmethod
    def load(cls, state: State, columns: tuple[Column, ...]) -> Machine:
        width = len(origins(columns))
        centre = state.array("centre", np.float32, (width,))
        scale = Scale(columns, centre, state.array("multiplier", np.float64, (width,), 0, 1e100))
        kernel = Kernel(
            state.text("kernel", KERNELS),
            state.number("gamma", 0, 1000),
            state.integer("degree", 2, 6),
            state.number("offset", -100, 100),
        )
        vectors = state.array("vectors", np.float64, (None, width), -(FARTHEST**2), FARTHEST**2)
        expect(len(vectors), "vectors")
        weights = state.array("weights", np.float64, (len(vectors),), -1e15, 1e15)
        line = state.child("calibration")
        return cls(
            Decision(scale, kernel, vectors, weights, state.number("intercept", -1e100, 1e100)),
            Calibration(line.number("intercept", -1e100, 1e100), line.number("slope", 1e-100, 1e100)),
            state.number("cost", 0),
            state.integer("rows"),
            state.integer("support"),
            Search.load(state.child("search")) if "search" in state else None,
        )

    def state(self) -> dict[str, Any]:
        decision = self.decision
        return {
            "kernel": decision.kernel.name,
            "gamma": decision.kernel.gamma,
            "degree": decision.kernel.degree,
            "offset": decision.kernel.offset,
            "centre": decision.scale.centre,
            "multiplier": decision.scale.multiplier,
            "vectors": decision.vectors,
            "weights": decision.weights,
            "intercept": decision.intercept,
            "calibration": asdict(self.calibration),
            "cost": self.cost,
            "rows": self.rows,
            "support": self.support,
            "search": asdict(self.search) if self.search else None,
        }

    def predict(self, x: np.ndarray) -> np.ndarray:
        return self.calibration(self._decide(x))

    @cached_property
    def _decide(self) -> Predictor:
        """A score changes by at most a quarter of its log-odds' change."""
        return self.decision.function(4 * _TOLERANCE / self.calibration.slope)

    def tuned(self) -> dict[str, Any]:
        if not self.search:
            return {}
        kernel = self.decision.kernel
        return {"cost": self.cost} if kernel.name == "linear" else {"cost": self.cost, "gamma": kernel.gamma}
