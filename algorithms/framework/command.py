"""The command line that repeats a run."""

from __future__ import annotations

import re
import shlex
from typing import Any

from qgis.core import (
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingParameterEnum,
)

from .choices import chosen, raw_values

_LAYER_TYPES = ("raster", "source", "multilayer")


def settings_of(
    algorithm: QgsProcessingAlgorithm, parameters: dict[str, Any], context: QgsProcessingContext
) -> list[tuple[str, str]]:
    """Every input's value, defaults included. Reports get passed on, so passwords and keys are left out."""
    settings = []
    for definition in algorithm.parameterDefinitions():
        if definition.isDestination():
            continue
        if isinstance(definition, QgsProcessingParameterEnum):
            values = [",".join(chosen(definition, parameters, context))]
        else:
            given = raw_values(definition, parameters, context)
            given = given or raw_values(definition, {definition.name(): definition.defaultValue()}, context)
            values = [_source(value, context) if definition.type() in _LAYER_TYPES else str(value) for value in given]
        settings += [(definition.name(), value) for value in values]
    return settings


def command_line(algorithm: QgsProcessingAlgorithm, settings: list[tuple[str, str]]) -> str:
    arguments = [f"{name}={shlex.quote(value)}" for name, value in settings]
    return " \\\n  ".join([f"qgis_process run susceptibility:{algorithm.name()} --", *arguments])


def _source(value: Any, context: QgsProcessingContext) -> str:
    if isinstance(value, QgsProcessingFeatureSourceDefinition):
        value = value.source.staticValue()
    if isinstance(value, str) and context.project():
        value = context.project().mapLayer(value) or value
    if isinstance(value, QgsMapLayer):
        prefix = "" if value.providerType() in ("ogr", "gdal") else f"{value.providerType()}://"
        value = prefix + value.source()
    text = re.sub(r"(?i)\b(password|pwd)=('(\\.|[^'\\])*'|[^\s;,&]*)", "", str(value))
    return re.sub(r"(https?|ftp)://(?:[^/@\s]*@)?([^?\s']*)(\?[^\s']*)?", r"\1://\2", text)
