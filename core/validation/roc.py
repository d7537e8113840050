"""Scoring maps against samples."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import PurePath
from typing import Any

import numpy as np

from ..classes.summary import Summary
from ..classes.zones import single_band
from ..errors import UserError
from ..i18n import tr
from ..progress import Progress
from ..raster.grid import reproject
from ..raster.stack import Stack
from ..samples.layer import TRAINING
from ..samples.samples import Samples
from ..table import Table, concatenate, from_rows, table
from .area import SURVEYED, Standing, hull_of, standings
from .confusion import Confusion
from .curves import Curve, rate_curve, roc_curve
from .delong import Placements

PAIR_COLUMNS = ("map", "other", "difference", "se", "ci_low", "ci_high", "p", "p_holm")


@dataclass
class Scoring:
    """`rows` has one for each map and set of samples, the main set first. `curves` are by map, role and kind."""

    rows: list[dict[str, Any]] = field(default_factory=list)
    curves: dict[tuple[str, str, str], Curve] = field(default_factory=dict)
    pairs: list[dict[str, Any]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def main_rows(self) -> list[dict[str, Any]]:
        """Each map's row for the main set of samples."""
        return self.rows[:: len(self.rows) // len({row["map"] for row in self.rows})]

    def table(self) -> Table:
        return from_rows(self.rows)

    def pair_table(self) -> Table:
        return {name: [pair[name] for pair in self.pairs] for name in PAIR_COLUMNS}

    def curve_table(self) -> Table:
        return concatenate(
            table(
                map=name,
                role=role,
                curve=kind,
                threshold=np.where(np.isinf(c.thresholds), np.nan, c.thresholds),
                x=c.x,
                y=c.y,
            )
            for (name, role, kind), c in self.curves.items()
        )


def map_names(maps: Sequence[Stack]) -> list[str]:
    """Each map's band name, with its file's name and then a number added where that is needed to tell them apart."""
    names = [single_band(stack).factors[0].name for stack in maps]
    names = [f"{n} ({PurePath(m.source.path).stem})" if names.count(n) > 1 else n for n, m in zip(names, maps)]
    return [f"{name} {index + 1}" if names.count(name) > 1 else name for index, name in enumerate(names)]


def score_maps(
    maps: Sequence[Stack],
    samples: Samples,
    training: Samples | None,
    threshold: float | None,
    progress: Progress,
    main: int = 0,
) -> Scoring:
    """All maps are scored on the same samples: those that every map covers. The samples are on the first's grid.

    Warnings give the figures of the map numbered `main`.
    """
    names, scoring = map_names(maps), Scoring()
    sets = [samples] if training is None else [samples, training]
    read = [_scores(maps, each, part) for each, part in progress.part(0, 0.4).each(sets)]
    sets, scores = [each for each, _ in read], [values for _, values in read]
    occurrences = np.concatenate([each.cells[each.presence] for each in sets])
    bounds = np.cumsum([0, *(each.presence.sum() for each in sets)])
    compared = []
    for (index, stack), part in progress.part(0.4, 1).each(list(enumerate(maps))):
        summary = Summary() if threshold is None and training is None else None
        found = np.concatenate([values[index][each.presence] for each, values in zip(sets, scores)])
        hull = hull_of(_cells_on(stack, samples, occurrences), stack.grid)
        whole, inside = standings(stack, found, [None, hull], summary, part)
        judged = [
            _Judged(each, values[index], whole, inside, slice(start, stop))
            for each, values, start, stop in zip(sets, scores, bounds, bounds[1:])
        ]
        cut = threshold if threshold is not None else summary.median() if summary else judged[1].best_threshold()
        for each in judged:
            scoring.rows.append({"map": names[index], **each.figures(cut)})
            scoring.curves.update({(names[index], each.samples.role, k): c.thinned() for k, c in each.curves().items()})
        compared.append(judged[0].placements)
    scoring.pairs = _compare(names, compared)
    scoring.warnings = _warnings(scoring.main_rows()[main], sets)
    for warning in scoring.warnings:
        progress.warn(warning)
    return scoring


def _cells_on(stack: Stack, samples: Samples, cells: np.ndarray) -> np.ndarray:
    if stack.grid == samples.grid:
        return cells
    return stack.grid.cells_at(*reproject(*samples.grid.centres(cells), samples.grid.crs, stack.grid.crs))


def _scores(maps: Sequence[Stack], samples: Samples, progress: Progress) -> tuple[Samples, np.ndarray]:
    cells = [_cells_on(stack, samples, samples.cells) for stack in maps]
    scores = np.array([stack.sample(at, part)[0] for (stack, at), part in progress.each(list(zip(maps, cells)))], float)
    covered = ~np.isnan(scores).any(axis=0)
    if not samples.presence[covered].any():
        poorest = maps[np.isnan(scores).sum(axis=1).argmax()]
        message = tr("No occurrence of {layer} lies on both {raster} and the other maps. Compare maps of one area.")
        raise UserError(message.format(layer=samples.label, raster=poorest.label))
    if not covered.all():
        message = tr("{count} samples of {layer} are left out: not every map has data there.")
        progress.warn(message.format(count=(~covered).sum(), layer=samples.label))
    return samples.take(covered), scores[:, covered]


class _Judged:
    """One map on one set of samples. Without absences, the occurrences are judged against all cells."""

    def __init__(self, samples: Samples, scores: np.ndarray, whole: Standing, inside: Standing, own: slice) -> None:
        self.samples, self._scores, self._whole, self._inside, self._own = samples, scores, whole, inside, own
        self._absences, groups = not samples.presence.all(), samples.groups
        self._features = np.unique(groups[samples.presence]).size
        self.placements = (
            Placements.of(samples.presence, scores, groups)
            if self._absences
            else Placements([whole.beaten[own]], [groups])
        )

    def curves(self) -> dict[str, Curve]:
        presence, own = self.samples.presence, self._own
        rate = rate_curve(self._scores[presence], self._whole.above[own], self._whole.at_least[own])
        curves = {"success" if self.samples.role == TRAINING else "prediction": rate}
        return {"roc": roc_curve(presence, self._scores), **curves} if self._absences else curves

    def best_threshold(self) -> float:
        return next(iter(self.curves().values())).youden()

    def figures(self, threshold: float) -> dict[str, Any]:
        estimate, presence = self.placements.estimate(), self.samples.presence
        low, high = np.clip(estimate.interval(), 0, 1)
        # A threshold typed as 0.3 must hold the cells that a Float32 map shows as 0.3.
        single = np.array_equal(self._scores.astype(np.float32), self._scores)
        confusion = Confusion.at(float(np.float32(threshold)) if single else threshold, presence, self._scores)
        measures = {
            name: value if self._absences or name == "sensitivity" else np.nan
            for name, value in confusion.measures().items()
        }
        hull_share = self._inside.size / self._whole.size
        return {
            "role": self.samples.role,
            "auc": estimate.value,
            "se": estimate.se,
            "ci_low": low,
            "ci_high": high,
            "p": estimate.p(0.5),
            "threshold": threshold,
            **measures,
            **confusion._asdict(),
            "against": "absences" if self._absences else "area",
            "features": self._features,
            "auc_area": float(self._whole.beaten[self._own].mean()),
            "hull_percent": 100 * hull_share,
            "auc_hull": float(self._inside.beaten[self._own].mean()) if hull_share < SURVEYED else np.nan,
        }


def _compare(names: Sequence[str], placements: Sequence[Placements]) -> list[dict[str, Any]]:
    """DeLong's paired test of each two maps, with Holm's correction for the number of pairs."""
    pairs: list[dict[str, Any]] = []
    for (name, first), (other, second) in combinations(zip(names, placements), 2):
        found = (first - second).estimate()
        pairs.append(dict(zip(PAIR_COLUMNS, (name, other, found.value, found.se, *found.interval(), found.p(0)))))
    highest = 0.0
    for rank, pair in enumerate(sorted(pairs, key=lambda pair: pair["p"])):
        highest = pair["p_holm"] = float(np.clip(pair["p"] * (len(pairs) - rank), highest, 1))
    return pairs


def _warnings(first: dict[str, Any], sets: Sequence[Samples]) -> list[str]:
    warnings = []
    if not np.isnan(first["auc_hull"]):
        message = tr(
            "The occurrences span only {percent:.0f}% of the mapped area. If the rest was never surveyed, the AUC of "
            "{map}, {auc:.3f}, is too high: inside their hull it is {hull:.3f}. Give the surveyed area as MASK."
        )
        warnings.append(message.format(percent=first["hull_percent"], hull=first["auc_hull"], **first))
    if sets[0].role == TRAINING:
        warnings.append(tr("These are training samples, so the figures show the fit, not how well the map predicts."))
    elif len(sets) > 1 and (shared := np.intersect1d(sets[0].cells, sets[1].cells).size):
        warnings.append(
            tr("{count} validation cells are training cells too, so the figures are too high.").format(count=shared)
        )
    return warnings
