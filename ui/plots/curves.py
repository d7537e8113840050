"""ROC and rate curves."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ...core.i18n import tr
from ...core.validation.curves import Curve
from .. import colours
from .canvas import figure, plain

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def curves(panels: Mapping[str, Mapping[str, Curve]]) -> Figure:
    """A panel for each kind of curve, with a line for each label."""
    titles = {"roc": "ROC", "prediction": tr("Prediction rate"), "success": tr("Success rate")}
    drawn, axes = figure(4.3 * len(panels), 4.3, 1, len(panels), squeeze=False)
    for axis, (kind, lines) in zip(axes[0], panels.items()):
        axis.plot([0, 1], [0, 1], color=colours.GREY, linestyle=":", linewidth=1)
        for index, ((label, curve), colour) in enumerate(zip(lines.items(), colours.distinct(len(lines)))):
            dashes = ("-", "--", "-.")[index // 6 % 3]
            axis.plot(curve.x, curve.y, dashes, color=colour, linewidth=1.3, label=plain(label), clip_on=False)
        roc = kind == "roc"
        axis.set(xlim=(0, 1), ylim=(0, 1), aspect=1, title=titles[kind])
        axis.set_xlabel(tr("1 − specificity") if roc else tr("Share of the area, most prone first"))
        axis.set_ylabel(tr("Sensitivity") if roc else tr("Share of the occurrences"))
        axis.grid()
        axis.legend(loc="lower right", fontsize=8 if len(lines) < 13 else 6)
    return drawn
