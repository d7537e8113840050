"""Reading one stack's factors as a model's: by name, by label, and with the model's breaks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Callable

import numpy as np

from .. import limits
from ..errors import UserError
from ..i18n import tr
from ..raster.factor import CATEGORICAL, Factor, Member, name_key
from ..raster.stack import Stack
from .codes import Lookup, class_of

UNSEEN = 2 * limits.CATEGORY_CODE  # stands for a label that the model does not have; no real code is this large

Values = Sequence[np.ndarray]  # the values of the same cells for each factor


class Conversion:
    """Turns values of the factors `have` into values of the factors `want`."""

    def __init__(self, have: Sequence[Factor], want: Sequence[Factor], label: str = "") -> None:
        keys = [factor.key for factor in have]
        self._sources = [keys.index(factor.key) for factor in want]
        self._steps = [_step(have[source], factor, label) for source, factor in zip(self._sources, want)]

    def __call__(self, values: Values | np.ndarray) -> list[np.ndarray]:
        return [step(values[source]) if step else values[source] for source, step in zip(self._sources, self._steps)]


def fitted_to(stack: Stack, want: Sequence[Factor]) -> Stack:
    """The bands that supply these factors, in their order. It fails at once if any cannot."""
    stack = stack.named().select([factor.name for factor in want])
    bands = [
        band.meaning(replace(band.factor, kind=CATEGORICAL))
        if factor.kind == CATEGORICAL and not band.declared
        else band
        for band, factor in zip(stack.bands, want)
    ]
    stack = replace(stack, bands=tuple(bands))
    Conversion(stack.factors, want, stack.label)
    return stack


def _step(have: Factor, want: Factor, label: str) -> Callable[[np.ndarray], np.ndarray] | None:
    if want.kind == CATEGORICAL:
        if have.kind != CATEGORICAL:
            message = tr("The model takes “{name}” as categories, but {layer} does not. Stack it under CATEGORICAL.")
        elif have.members and _grouping(have) != _grouping(want):
            message = tr("“{name}” in {layer} was merged into other groups than the model's. Use the unmerged stack.")
        else:
            return _recoding(have, want)
    elif not have.discrete:
        return None if want.breaks is None else partial(class_of, breaks=want.breaks, kind=want.kind)
    elif want.breaks is None or have.breaks is None:
        message = tr("The model needs the values of “{name}”, but {layer} holds classes. Use the unclassed stack.")
    elif have.kind != want.kind or list(map(np.float32, have.breaks)) != list(map(np.float32, want.breaks)):
        message = tr(
            "“{name}” in {layer} was classed with other breaks than the model's. Use the unclassed stack: the model "
            "then applies its own."
        )
    else:
        return None
    raise UserError(message.format(name=have.name, layer=label))


def _grouping(factor: Factor) -> set[tuple[str, str]]:
    return {(name_key(m.label) or str(m.code), name_key(factor.label(m.group))) for m in factor.members}


def _recoding(have: Factor, want: Factor) -> Callable[[np.ndarray], np.ndarray] | None:
    """Categories match by label where both sides have labels, else by code."""
    merging = () if have.members else want.members
    taken = {member.group for member in merging}
    originals = [*merging, *(Member(code, text, code) for code, text in want.labels.items() if code not in taken)]
    by_label = {name_key(member.label): member.group for member in reversed(originals) if member.label}
    targets = {member.code: member.group for member in merging}
    if have.labels and by_label:
        same = {(member.code, name_key(member.label)): member.group for member in originals}
        targets.update({member.code: UNSEEN for member in originals if member.label})
        for code, text in have.labels.items():
            targets[code] = same.get((code, name_key(text)), by_label.get(name_key(text), UNSEEN))
    targets = {code: target for code, target in targets.items() if code != target}
    if not targets:
        return None
    shift = Lookup(list(targets), [target - code for code, target in targets.items()], 0, np.int32)
    return lambda codes: codes.astype(np.int32) + shift(codes)
