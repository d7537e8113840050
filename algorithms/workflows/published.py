"""The three published studies, which ship as Processing models."""

from __future__ import annotations

from html import escape
from pathlib import Path

from qgis.core import QgsProcessingModelAlgorithm

from ...core.i18n import noop, tr

FOLDER = Path(__file__).parents[2] / "models"
STUDIES = {
    "Booshehr": noop(
        "Frequency ratio, certainty factor and evidential belief, each feeding a forest and a logistic model tree, as "
        "in a study of productive wells on the Booshehr plain."
    ),
    "Kabgian": noop(
        "A check of collinearity, then the index of entropy feeding linear, sigmoid and RBF support vector machines, "
        "as in a study of karst springs in the Kabgian watershed."
    ),
    "Shahroud": noop(
        "A check of collinearity, then weights of evidence, a forest, boosted trees and MARS, with AUC and SCAI, as in "
        "a study of gullies in the Shahroud watershed."
    ),
}


def path_of(name: str) -> Path:
    return FOLDER / f"{name.lower()}.model3"


def published(name: str) -> QgsProcessingModelAlgorithm:
    """A copy, with its form and its help in the user's language. Its steps must be registered by now."""
    model = QgsProcessingModelAlgorithm()
    model.fromFile(str(path_of(name)))
    model.setGroup(tr("8 Published studies"))
    usage = tr(
        "Give the inventory and the factor rasters. A stack from Terrain factors counts as one measured layer. To "
        "change a step, choose Plugins ▸ Susceptibility Mapper ▸ Open in the modeler."
    )
    texts = {"SHORT_DESCRIPTION": tr(STUDIES[name]), "ALG_DESC": f"{tr(STUDIES[name])} {usage}"}
    for parameter in model.parameterDefinitions():
        if parameter.help():
            parameter.setDescription(tr(parameter.description()))
            parameter.setHelp(tr(parameter.help()))
            texts[parameter.name()] = escape(parameter.help(), quote=False)
    model.setHelpContent(texts)
    return model
