"""Reading a choice. QGIS would silently turn a misspelt one, or a model's index, into the default."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingContext, QgsProcessingParameterDefinition, QgsProcessingParameterEnum, QgsProperty
from qgis.PyQt.QtCore import QVariant

from ...core.errors import UserError
from ...core.i18n import tr
from ...core.typed import names


def is_null(value: object) -> bool:
    return value is None or (isinstance(value, QVariant) and value.isNull())


def raw_values(
    definition: QgsProcessingParameterDefinition, parameters: dict[str, Any], context: QgsProcessingContext
) -> list[Any]:
    """What was given for a parameter, as a flat list with expressions evaluated and blanks dropped."""

    def flatten(value: Any) -> list[Any]:
        if isinstance(value, QgsProperty):
            value = value.value(context.expressionContext())[0]
        if isinstance(value, (list, tuple)):
            return [item for part in value for item in flatten(part)]
        return [] if is_null(value) or (isinstance(value, str) and not value) else [value]

    return flatten(parameters.get(definition.name()))


def chosen(
    definition: QgsProcessingParameterEnum, parameters: dict[str, Any], context: QgsProcessingContext
) -> list[str]:
    options, default = definition.options(), definition.defaultValue()
    given = raw_values(definition, parameters, context) or (default if isinstance(default, list) else [default])
    found = []
    for word in (word for value in given for word in names(str(value).lower())):
        if word.isdecimal() and int(word) < len(options):
            word = options[int(word)]
        if word not in options:
            message = tr("“{value}” is not a choice of {parameter}. The choices are: {options}.")
            raise UserError(message.format(value=word, parameter=definition.name(), options=", ".join(options)))
        found.append(word)
    if not found or (len(found) > 1 and not definition.allowMultiple()):
        message = tr("{parameter} takes one of: {options}.")
        raise UserError(message.format(parameter=definition.name(), options=", ".join(options)))
    return list(dict.fromkeys(found))
