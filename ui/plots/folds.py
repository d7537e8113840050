"""The folds of a cross-validation: where they lie, and how they scored."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from ...core.folds import subsample
from ...core.i18n import tr
from ...core.validation.cross import RANDOM, SPATIAL, CrossValidation
from .. import colours
from .canvas import figure

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def folds(found: CrossValidation, recipe: int) -> Figure:
    drawn, (scores, ground) = figure(8.6, 4.4, 1, 2, gridspec_kw={"width_ratios": [2, 3]})
    for place, scheme in enumerate((RANDOM, SPATIAL)):
        aucs = found.aucs(recipe, scheme)
        scores.plot(
            place + np.linspace(-0.15, 0.15, aucs.size), aucs, "o", color=colours.BLUE, alpha=0.55, markersize=4
        )
        scores.plot([place - 0.25, place + 0.25], [aucs.mean()] * 2, color=colours.RED, linewidth=2)
    scores.axhline(0.5, color=colours.GREY, linestyle=":")
    scores.set(xticks=[0, 1], xticklabels=[tr("Random folds"), tr("Spatial folds")], xlim=(-0.6, 1.6), ylabel="AUC")
    scores.set_ylim(top=1.01)
    scores.grid(axis="y")

    samples, fold = found.samples, next(each.fold for each in found.partitions if each.scheme == SPATIAL)
    shown = subsample(samples.presence, samples.groups, 4000, 0)
    places = samples.take(shown).metres() / 1000
    places -= places.min(axis=0)
    paint = np.array(colours.distinct(fold.max() + 1))[fold[shown]]
    for side, marker, size in ((~samples.presence[shown], "x", 8), (samples.presence[shown], "o", 14)):
        ground.scatter(
            *places[side].T, s=size, c=paint[side], marker=marker, linewidths=0.6, rasterized=shown.size > 1000
        )
    ground.set(aspect=1, xlabel=tr("km east"), ylabel=tr("km north"))
    return drawn
