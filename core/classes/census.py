"""Counting the cells of each class."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from .. import limits
from ..errors import UserError
from ..i18n import tr
from ..progress import Progress
from ..raster.factor import CATEGORICAL, Factor
from ..raster.stack import Block, Stack
from .codes import count_codes
from .conform import Conversion, fitted_to

Census = tuple[dict[int, int], ...]  # for each factor, the cells of each code, in the codes' order

_PLAIN_CLASSES = 32


class NotClassed(UserError):
    """A band of measurements was given where classes belong."""


def take_census(stack: Stack, factors: Sequence[Factor], progress: Progress) -> Census:
    """Count the valid cells of `stack` in the classes of `factors`."""
    stack = fitted_to(stack, factors)
    convert = Conversion(stack.factors, factors)
    totals: list[Counter[int]] = [Counter() for _ in factors]
    for found in stack.map(lambda block: [count_codes(codes) for codes in convert(block.cells())], progress):
        for factor, total, counts in zip(factors, totals, found):
            total.update(counts)
            require_few(len(total), factor, stack)
    if not totals[0]:
        raise stack.empty_error()
    return tuple(dict(sorted(total.items())) for total in totals)


def require_few(count: int, factor: Factor, stack: Stack) -> None:
    if count > limits.CATEGORIES:
        message = tr(
            "“{name}” in {layer} has more than {limit} different values, so it cannot be categories. If it is a "
            "measurement, stack it under LAYERS and class it with Classify factors."
        )
        raise UserError(message.format(name=factor.name, layer=stack.label, limit=limits.CATEGORIES))


def as_classes(stack: Stack, progress: Progress) -> Stack:
    """The stack, if every band holds classes. A foreign band of a few whole numbers is taken to be reclassified."""
    bands = []
    for band in stack.bands:
        if not band.factor.discrete:
            if band.declared or not few_whole_numbers(stack.only(band), progress.quiet()):
                message = tr(
                    "“{name}” in {layer} is not classed. Run Classify factors first. If its values are category "
                    "codes, stack it under CATEGORICAL in Stack factors."
                )
                raise NotClassed(message.format(name=band.factor.name, layer=stack.label))
            progress.info(
                tr("“{name}” holds a few whole numbers, which are taken as classes.").format(name=band.factor.name)
            )
            band = band.meaning(replace(band.factor, kind=CATEGORICAL))
        bands.append(band)
    return replace(stack, bands=tuple(bands))


def few_whole_numbers(stack: Stack, progress: Progress) -> int:
    """How many different values a band has, if they look like class codes; else 0."""

    def distinct(block: Block) -> list[float]:
        cells = block.cells().ravel()
        glimpse = np.unique(cells[:: cells.size // 1000 + 1])
        return (glimpse if glimpse.size > _PLAIN_CLASSES else np.unique(cells))[: _PLAIN_CLASSES + 1].tolist()

    values: set[float] = set()
    for found in stack.map(distinct, progress):
        values.update(found)
        if len(values) > _PLAIN_CLASSES or any(value != round(value) for value in found):
            return 0
    return len(values)
