"""Stock parameters, each with its help."""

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

from ...core.i18n import tr

RASTER = QgsProcessing.SourceType.TypeRaster
FILE = QgsProcessing.SourceType.TypeFile
POINT = QgsProcessing.SourceType.TypeVectorPoint
LINE = QgsProcessing.SourceType.TypeVectorLine
POLYGON = QgsProcessing.SourceType.TypeVectorPolygon
GEOMETRY = QgsProcessing.SourceType.TypeVectorAnyGeometry
TABLE = QgsProcessing.SourceType.TypeVector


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
