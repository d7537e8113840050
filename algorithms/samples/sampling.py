"""The settings of sampling, which Prepare samples and the whole study share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.i18n import tr
from ...core.samples.options import SPLITS, Sampling
from ..framework import parameters
from ..framework.parameters import Parameter, advanced

if TYPE_CHECKING:
    from ...core.vector.features import Features
    from ..framework.inputs import Inputs


def inventory() -> Parameter:
    text = tr("The springs, wells, gullies or landslides, as points, lines or polygons in any CRS.")
    return parameters.vector("INVENTORY", tr("Inventory"), text)


def outcomes() -> list[Parameter]:
    presence = tr(
        'An expression such as "yield" >= 11. By default a field called presence decides, and without one every '
        "feature is an occurrence."
    )
    absence = tr(
        'An expression such as "yield" = 0. A feature that meets neither is left out. If the inventory has no '
        "absences, they are drawn at random."
    )
    return [
        parameters.expression("PRESENCE", tr("Occurrences are"), presence, "INVENTORY"),
        parameters.expression("ABSENCE", tr("Absences are"), absence, "INVENTORY"),
    ]


def settings() -> list[Parameter]:
    split = tr(
        "random: whole features at random. spatial: whole blocks of ground, a harder test. expression: the features "
        "that meet the validation expression."
    )
    percent = tr("The share of the features that is held out for validation.")
    expression = tr("For the split by expression: the validation features, such as \"date\" >= '2020-01-01'.")
    most = tr("Larger features are thinned at random, so that they do not dominate. 0 keeps every cell.")
    ratio = tr("How many absences are drawn for each occurrence cell.")
    buffer = tr("Absences are drawn further than this from every occurrence cell. A wide buffer flatters the AUC.")
    return [
        parameters.choice("SPLIT", tr("Split"), split, SPLITS, Sampling.split),
        parameters.number(
            "VALIDATION_PERCENT", tr("Validation share (%)"), percent, Sampling.validation_percent, 0.0, 90
        ),
        advanced(parameters.expression("VALIDATION_EXPRESSION", tr("Validation expression"), expression, "INVENTORY")),
        advanced(parameters.number("MAX_CELLS", tr("Most cells per feature"), most, Sampling.max_cells, 0)),
        advanced(parameters.number("RATIO", tr("Absences per occurrence"), ratio, Sampling.ratio, 0.01, 10_000)),
        advanced(parameters.number("BUFFER", tr("Buffer around occurrences (m)"), buffer, Sampling.buffer, 0.0, 1e7)),
    ]


def read_settings(inputs: Inputs) -> Sampling:
    """An expression given beside the default split means the split by expression."""
    split = inputs.choice("SPLIT")
    return Sampling(
        "expression" if split == Sampling.split and inputs.text("VALIDATION_EXPRESSION") else split,
        inputs.number("VALIDATION_PERCENT"),
        inputs.integer("MAX_CELLS"),
        inputs.number("RATIO"),
        inputs.number("BUFFER"),
        inputs.integer("SEED"),
    )


def read_inventory(inputs: Inputs, crs: str) -> Features:
    from ...core.samples.outcome import ABSENCE, PRESENCE, VALIDATION

    expressions = {key: inputs.text(key.lstrip("=")) for key in (PRESENCE, ABSENCE, VALIDATION)}
    return inputs.vector("INVENTORY").read_inventory(crs, expressions)
