"""Stock parameters, each with its help. The second half holds those that several algorithms share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from qgis.core import (
    QgsProcessing,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterEnum,
    QgsProcessingParameterExpression,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterFile,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterFolderDestination,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
)
from qgis.core import QgsProcessingParameterDefinition as Parameter

from ...core import limits
from ...core.classes.methods import DEFAULT_CLASSES, METHODS
from ...core.i18n import tr

RASTER = QgsProcessing.SourceType.TypeRaster
FILE = QgsProcessing.SourceType.TypeFile
POINT = QgsProcessing.SourceType.TypeVectorPoint
LINE = QgsProcessing.SourceType.TypeVectorLine
POLYGON = QgsProcessing.SourceType.TypeVectorPolygon
GEOMETRY = QgsProcessing.SourceType.TypeVectorAnyGeometry
TABLE = QgsProcessing.SourceType.TypeVector

DEFAULT_SEED = 1

latest: dict[str, str] = {}
"""The file that each output was last written to."""


def _helped(parameter: Parameter, text: str) -> Parameter:
    parameter.setHelp(text)
    return parameter


def advanced(parameter: Parameter) -> Parameter:
    parameter.setFlags(parameter.flags() | Parameter.Flag.FlagAdvanced)
    return parameter


def raster(name: str, label: str, text: str, optional: bool = False) -> Parameter:
    return _helped(QgsProcessingParameterRasterLayer(name, label, optional=optional), text)


def layers(name: str, label: str, text: str, kind: Any = RASTER, optional: bool = False) -> Parameter:
    return _helped(QgsProcessingParameterMultipleLayers(name, label, kind, optional=optional), text)


def vector(name: str, label: str, text: str, kinds: Sequence[Any] = (GEOMETRY,), optional: bool = False) -> Parameter:
    return _helped(QgsProcessingParameterFeatureSource(name, label, list(kinds), optional=optional), text)


def field(name: str, label: str, text: str, parent: str, optional: bool = False) -> Parameter:
    return _helped(QgsProcessingParameterField(name, label, parentLayerParameterName=parent, optional=optional), text)


def expression(name: str, label: str, text: str, parent: str) -> Parameter:
    return _helped(QgsProcessingParameterExpression(name, label, parentLayerParameterName=parent, optional=True), text)


def number(name: str, label: str, text: str, default: float | None, low: float, high: float = 1e12) -> Parameter:
    """A whole number if `low` is one. It is optional if it has no default."""
    kind = QgsProcessingParameterNumber.Type
    parameter = QgsProcessingParameterNumber(
        name, label, kind.Integer if isinstance(low, int) else kind.Double, default, default is None, low
    )
    if isinstance(default, float):
        parameter.setMetadata({"widget_wrapper": {"decimals": 2 if default == round(default, 2) else 6}})
    parameter.setMaximum(min(high, 2**31 - 1) if isinstance(low, int) else high)
    return _helped(parameter, text)


def choice(name: str, label: str, text: str, options: Sequence[str], default: str | list[str]) -> Parameter:
    """Several options may be chosen if the default is a list."""
    parameter = QgsProcessingParameterEnum(
        name, label, list(options), isinstance(default, list), default, usesStaticStrings=True
    )
    return _helped(parameter, text)


def string(name: str, label: str, text: str, lines: bool = False) -> Parameter:
    return _helped(QgsProcessingParameterString(name, label, multiLine=lines, optional=True), text)


def boolean(name: str, label: str, text: str, default: bool) -> Parameter:
    return _helped(QgsProcessingParameterBoolean(name, label, default), text)


def model(name: str, label: str, text: str, optional: bool = False) -> Parameter:
    return _helped(QgsProcessingParameterFile(name, label, optional=optional, fileFilter=_model_filter()), text)


def raster_output(name: str, label: str, text: str, optional: bool = False, default: bool = False) -> Parameter:
    """`default` tells whether the dialog makes an optional output unasked."""
    parameter = QgsProcessingParameterRasterDestination(name, label, None, optional, default or not optional)
    return _helped(parameter, text)


def table_output(
    name: str, label: str, text: str, optional: bool = True, kind: Any = TABLE, default: bool = True
) -> Parameter:
    return _helped(QgsProcessingParameterFeatureSink(name, label, kind, None, optional, default), text)


def folder_output(name: str, label: str, text: str) -> Parameter:
    return _helped(QgsProcessingParameterFolderDestination(name, label), text)


def model_output(optional: bool = False) -> Parameter:
    parameter = QgsProcessingParameterFileDestination("MODEL", tr("Model"), _model_filter(), None, optional, True)
    return _helped(parameter, tr("The fitted model. Generate map applies it to this area or to another."))


def report_output(text: str) -> Parameter:
    parameter = QgsProcessingParameterFileDestination(
        "REPORT", tr("Report"), tr("HTML files") + " (*.html)", None, True, True
    )
    return _helped(parameter, text)


def _model_filter() -> str:
    return tr("Susceptibility models") + " (*.smodel)"


def factors(text: str = "", label: str = "") -> Parameter:
    return raster("FACTORS", label or tr("Factor stack"), text or tr("A raster with a named band for each factor."))


def use_factors() -> Parameter:
    text = tr("The names of the bands to use, with commas between them. Leave it empty to use all.")
    return advanced(string("USE_FACTORS", tr("Factors to use"), text))


def training(optional: bool = False, text: str = "") -> Parameter:
    text = text or tr(
        "The training samples from Prepare samples, or your own layer. A field called presence tells occurrences (1) "
        "from absences (0); without one, every feature is an occurrence."
    )
    return vector("TRAINING", tr("Training samples"), text, optional=optional)


def reference() -> Parameter:
    return raster("REFERENCE", tr("Reference raster"), tr("The output takes this raster's grid and CRS."))


def band_name(text: str) -> Parameter:
    return string("NAME", tr("Name"), text)


def mask(text: str) -> Parameter:
    return vector("MASK", tr("Study area"), text, [POLYGON], optional=True)


def nodata() -> Parameter:
    text = tr(
        "A value that means no data although the file does not declare it, such as -9999, or several with semicolons "
        "between. Enter none if such values are real measurements."
    )
    return advanced(string("NODATA", tr("Undeclared no-data value"), text))


def seed() -> Parameter:
    text = tr("The same inputs and seed always give the same result.")
    return advanced(number("SEED", tr("Random seed"), text, DEFAULT_SEED, 0))


def threads() -> Parameter:
    text = tr("How many processor cores to use; 0 means all. The result does not depend on it.")
    return advanced(number("THREADS", tr("Threads"), text, 0, 0, 1024))


def stack_layers() -> list[Parameter]:
    measured = tr("Rasters of measurements, such as slope, or whole stacks. A stack's bands keep their kinds.")
    categorical = tr("Rasters whose values are codes, such as lithology or land use.")
    return [
        layers("LAYERS", tr("Measured factors"), measured, optional=True),
        layers("CATEGORICAL", tr("Categorical factors"), categorical, optional=True),
    ]


def classing() -> list[Parameter]:
    text = tr(
        "natural: the breaks with the least variance within classes (Fisher–Jenks). quantile: equally many cells in "
        "each. equal: equal widths. geometric: widths that grow or shrink by one ratio. stddev: one standard deviation "
        "wide. manual: only the breaks that you give."
    )
    count = tr("There are fewer where the values allow no more.")
    return [
        choice("METHOD", tr("Class breaks"), text, METHODS, METHODS[0]),
        number("CLASSES", tr("Number of classes"), count, DEFAULT_CLASSES, 2, limits.CLASSES),
    ]


def class_rules() -> list[Parameter]:
    breaks = tr(
        "A line for each factor whose breaks you choose. The others follow the method. Sectors of aspect wrap around "
        "north unless 0 is a break."
    )
    groups = tr("A line for each group of categories to merge: the factor, the group's name, and the labels or codes.")
    return [
        string("BREAKS", tr("Manual breaks, as in  slope: 6; 14; 24"), breaks, lines=True),
        string("GROUPS", tr("Merged categories, as in  rock: Soft = Marl; Shale"), groups, lines=True),
    ]


def validation() -> Parameter:
    text = tr("The validation samples from Prepare samples, or your own layer. The model must not have seen them.")
    return vector("SAMPLES", tr("Validation samples"), text)


def any_model() -> Parameter:
    """A model is no layer that a list could offer, so the dialog starts with the one that was made last."""
    parameter = model("MODEL", tr("Model"), tr("A .smodel file from a weights table, a learner or an ensemble."))
    if "MODEL" in latest:
        parameter.setGuiDefaultValueOverride(latest["MODEL"])
    return parameter


def model_factors() -> Parameter:
    return factors(tr("A stack with the model's factors, under the same names. Other bands are passed over."))


def folds() -> Parameter:
    return number(
        "FOLDS", tr("Folds"), tr("Into how many parts the features are divided, each held out in turn."), 5, 2, 100
    )


def repeats(default: int) -> Parameter:
    text = tr("How many times the folds are drawn. More repeats give a steadier mean.")
    return number("REPEATS", tr("Repeats of the folds"), text, default, 1, 1000)


def names() -> Parameter:
    text = tr(
        "A name for each band, measured factors first, with commas between. By default a band keeps its own name, or "
        "takes its file's. Models match factors by these names."
    )
    return string("NAMES", tr("Names"), text)
