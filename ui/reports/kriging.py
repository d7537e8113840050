"""The variogram behind a kriged surface, and how well it predicts the stations."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from ...core.derive.kriging import cautions, summary
from ...core.derive.variogram import Kriging
from ...core.i18n import tr
from ...core.progress import Progress
from .. import colours
from ..plots.canvas import figure
from ..report import Report

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def kriging_report(fit: Kriging, name: str, progress: Progress) -> Report:
    report = Report(tr("Kriging of {name}").format(name=name), progress)
    report.paragraph(summary(fit), "lead")
    for caution in cautions(fit):
        report.paragraph(caution, "warning")
    caption = tr(
        "Left: the variogram, with larger dots for more pairs of stations. Right: each station against its estimate "
        "from the others; perfect estimates would lie on the line."
    )
    report.figure(lambda: _draw(fit), caption)
    report.facts(
        {
            tr("Stations"): fit.values.size,
            tr("Standard deviation of their values"): float(fit.values.std(ddof=1)),
            tr("Leave-one-out error (RMSE)"): fit.rmse,
            tr("Mean error (measured less estimated)"): float(fit.errors.mean()),
        }
    )
    return report


def _draw(fit: Kriging) -> Figure:
    made, (left, right) = figure(8, 3.6, columns=2)
    lags = fit.lags
    metres = np.linspace(0, 1.05 * lags.metres.max(), 200)[1:]
    left.plot(metres / 1000, fit.variogram(metres), color=colours.RED)
    left.scatter(lags.metres / 1000, lags.semivariance, 10 + 50 * lags.pairs / lags.pairs.max(), colours.BLUE)
    left.set(xlabel=tr("Distance (km)"), ylabel=tr("Semivariance"), xlim=0, ylim=0)
    span = [fit.values.min(), fit.values.max()]
    right.plot(span, span, color=colours.GREY)
    right.scatter(fit.values, fit.values - fit.errors, 16, colours.BLUE)
    right.set(xlabel=tr("Measured"), ylabel=tr("Estimated from the other stations"))
    return made
