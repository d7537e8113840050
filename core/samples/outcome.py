"""Which features are occurrences, and which are absences."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from .. import typed
from ..errors import UserError
from ..i18n import tr
from ..progress import Progress
from ..raster.factor import name_key
from ..vector.features import Features

LEFT_OUT = -1
# The keys under which a layer's values hold the results of expressions. No field can have such a name.
PRESENCE, ABSENCE, VALIDATION = "=PRESENCE", "=ABSENCE", "=VALIDATION_EXPRESSION"

_WORDS = {"1": 1, "true": 1, "yes": 1, "t": 1, "y": 1, "0": 0, "false": 0, "no": 0, "f": 0, "n": 0}
_BLANKS = ("", "null", "na", "n/a", "nan")


def column(features: Features, name: str) -> Sequence[Any] | None:
    return next((values for found, values in features.values.items() if name_key(found) == name), None)


def truth(value: Any) -> int | None:
    """1, 0, `LEFT_OUT` for a blank, or None for anything else."""
    if value is None or isinstance(value, (bool, int)):
        return LEFT_OUT if value is None else int(value) if value in (0, 1) else None
    word = typed.plain(str(value)[:20]).strip().lower()
    word = word.rstrip("0").rstrip(".,") if word[1:2] in (".", ",") else word
    return LEFT_OUT if word in _BLANKS else _WORDS.get(word)


def holds(values: Sequence[Any]) -> np.ndarray:
    """Where an expression is met. The text FALSE does not meet it."""
    return np.array([bool(value) if (found := truth(value)) is None else found == 1 for value in values], bool)


def outcomes(features: Features, progress: Progress) -> np.ndarray:
    """For each feature 1, 0 or `LEFT_OUT`: by the expressions if given, else by the field `presence`, else all 1."""
    field = column(features, "presence")
    if PRESENCE in features.values:
        found = np.where(holds(features.values[PRESENCE]), 1, LEFT_OUT)
    elif field is not None:
        found = _read_field(features.label, field)
    else:
        found = np.ones(len(features), int)
        if ABSENCE not in features.values:
            _refuse_hidden_outcome(features)
    if ABSENCE in features.values:
        overruled = (found == 1) & (PRESENCE in features.values)
        found = np.where(holds(features.values[ABSENCE]) & ~overruled, 0, np.where(found == 1, 1, LEFT_OUT))
        if not (found == 0).any():
            raise UserError(
                tr("No feature of {layer} meets ABSENCE. Correct it, or leave it empty.").format(layer=features.label)
            )
    if not (found == 1).any():
        message = tr("{layer} has no occurrences. Check its filter and selection, its presence field, and PRESENCE.")
        raise UserError(message.format(layer=features.label))
    if count := (found == LEFT_OUT).sum():
        message = tr(
            "{count} features of {layer} are left out: they are marked neither as occurrences nor as absences."
        )
        progress.info(message.format(count=count, layer=features.label))
    return found


def _read_field(label: str, field: Sequence[Any]) -> np.ndarray:
    found = [truth(value) for value in field]
    if None in found:
        message = tr("The presence field of {layer} holds “{value}”. Use 1 and 0, true and false, or yes and no.")
        raise UserError(message.format(layer=label, value=str(field[found.index(None)])[:40]))
    return np.array(found, int)


def _refuse_hidden_outcome(features: Features) -> None:
    for name, values in features.values.items():
        if name != VALIDATION and len(values) > 2 and all(truth(value) is not None for value in values):
            found = [truth(value) for value in values]
            if 0 in found and 1 in found:
                value = values[found.index(1)]
                example = f"'{value}'" if isinstance(value, str) else str(value).lower()
                message = tr(
                    "The field “{field}” of {layer} holds only two values, so some features may be absences. In "
                    "Prepare samples, set PRESENCE to {presence} and ABSENCE to {absence}; or set PRESENCE to true to "
                    "take every feature as an occurrence."
                )
                tests = {"presence": f'"{name}" = {example}', "absence": f'"{name}" <> {example}'}
                raise UserError(message.format(field=name, layer=features.label, **tests))
