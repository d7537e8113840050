"""Cutting a map into zones, and measuring them."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np

from .. import weights
from ..errors import UserError
from ..i18n import noop, tr
from ..metrics import logistic
from ..progress import Progress
from ..raster import writer
from ..raster.factor import CONTINUOUS, Factor
from ..raster.ground import Ground
from ..raster.stack import Block, Stack
from ..table import Table, from_rows
from .breaks import choose_breaks
from .census import NotClassed, as_classes, require_few
from .codes import class_of, count_codes
from .summary import Summary

METHOD_KEY = "SUSCEPTIBILITY_METHOD"  # in a map's band metadata

_NAMES = (noop("Very low"), noop("Low"), noop("Moderate"), noop("High"), noop("Very high"))
_CHOSEN = {1: (2,), 2: (1, 3), 3: (1, 2, 3), 4: (1, 2, 3, 4), 5: (0, 1, 2, 3, 4)}


def zone_labels(count: int) -> dict[int, str]:
    """Labels are data, so they stay in English; `shown` translates them."""
    names = [_NAMES[index] for index in _CHOSEN[count]] if count in _CHOSEN else map(str, range(1, count + 1))
    return dict(enumerate(names, 1))


def shown(label: str) -> str:
    return tr(label) if label in _NAMES else label


def single_band(stack: Stack) -> Stack:
    if len(stack.bands) > 1:
        message = tr("{layer} has {count} bands, but a map has one. Choose the output of Generate map or Classify map.")
        raise UserError(message.format(layer=stack.label, count=len(stack.bands)))
    return stack


def as_zones(stack: Stack, progress: Progress) -> Stack:
    try:
        return as_classes(single_band(stack), progress)
    except NotClassed as error:
        raise UserError(
            tr("{layer} holds scores, not zones. Run Classify map first.").format(layer=stack.label)
        ) from error


def classify_map(
    stack: Stack, method: str, classes: int, breaks: tuple[float, ...], path: Path, progress: Progress
) -> Table:
    """Write the zones, and return their table. Given `breaks`, the method does not matter."""
    made_by = single_band(stack).bands[0].metadata.get(METHOD_KEY, "")
    # A posterior is cut on its log-odds. Quantiles are the same on any scale, but need this one's resolution.
    stretched = not breaks and (made_by == "woe" or (made_by in ("cf", "ebf") and method == "quantile"))

    def scale(values: np.ndarray) -> np.ndarray:
        with np.errstate(invalid="ignore"):
            return weights.rule(made_by).evidence(values) if stretched else values

    if not breaks:
        stack, summary = stack.cached(), Summary()
        for _ in stack.map(lambda block: summary.add(scale(block.cells())), progress.part(0, 0.5)):
            pass
        if not summary.count.size:
            raise stack.empty_error()
        breaks = choose_breaks(summary, method, classes)
        if len(breaks) + 1 < classes:
            message = tr("The values of “{name}” fill only {found} of the {wanted} classes.")
            progress.warn(message.format(name=stack.factors[0].name, found=len(breaks) + 1, wanted=classes))
    edges = list(breaks)
    if stretched:
        edges = (np.sign(edges) * -np.expm1(-np.abs(edges)) if made_by == "cf" else logistic(np.array(edges))).tolist()
    zoned = Factor(stack.factors[0].name, CONTINUOUS, zone_labels(len(breaks) + 1), tuple(sorted(set(edges))))
    tally = ZoneAreas(stack)

    def cut(block: Block) -> tuple[np.ndarray, Measured]:
        zones = class_of(scale(block.values[0]), breaks, CONTINUOUS)
        zones[~block.valid] = 255
        return zones, tally.measure(replace(block, values=zones[None]))

    with writer.create(path, stack.grid, [zoned], np.uint8) as out:
        for window, (zones, measured) in zip(stack.windows(), stack.map(cut, progress.part(0.5, 1))):
            out.write(window, zones)
            tally.add(measured)
        writer.add_attribute_table(out, zoned)
    bounds = [None, *edges, None]
    return from_rows(
        {"class": code, "label": label, "lower": bounds[code - 1], "upper": bounds[code], **tally.figures(code)}
        for code, label in zoned.labels.items()
    )


Measured = tuple[dict[int, int], dict[int, float]]


class ZoneAreas:
    """The cells and the true area of each zone. Any thread may `measure` a block; one `add`s the results in order."""

    def __init__(self, stack: Stack) -> None:
        self._stack, self._ground = stack, Ground(stack.grid)
        self.cells: Counter[int] = Counter()
        self._areas: dict[int, float] = {}

    @classmethod
    def of(cls, zones: Stack, progress: Progress) -> ZoneAreas:
        areas = cls(zones)
        for measured in zones.map(areas.measure, progress):
            areas.add(measured)
            require_few(len(areas.cells), zones.factors[0], zones)
        return areas

    def measure(self, block: Block) -> Measured:
        cells, areas = count_codes(block.cells()), self._ground.areas(block.window)
        if areas.size == 1:
            return cells, {code: count * areas.item() for code, count in cells.items()}
        return cells, {code: float(((block.values[0] == code) * block.valid * areas).sum()) for code in cells}

    def add(self, measured: Measured) -> None:
        self.cells.update(measured[0])
        for code, area in measured[1].items():
            self._areas[code] = self._areas.get(code, 0.0) + area

    def figures(self, code: int) -> dict[str, float]:
        if not self.cells:
            raise self._stack.empty_error()
        area = self._areas.get(code, 0.0)
        return {
            "cells": self.cells[code],
            "area_km2": area / 1e6,
            "area_percent": 100 * area / sum(self._areas.values()),
        }
