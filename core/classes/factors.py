"""Classing every factor of a stack."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ..errors import UserError
from ..i18n import tr
from ..parallel import imap
from ..progress import Progress
from ..raster import writer
from ..raster.factor import CATEGORICAL, CIRCULAR, Factor
from ..raster.stack import Block, Stack
from ..table import Table, from_rows
from . import labels
from .breaks import choose_breaks
from .census import require_few
from .codes import count_codes
from .conform import Conversion
from .groups import merged
from .rules import Rules
from .summary import Summary


def classify_factors(stack: Stack, method: str, classes: int, rules: Rules, path: Path, progress: Progress) -> Table:
    """Write the classed stack, and return its table of classes.

    Breaks and counts come from the valid cells. Each band keeps its own no-data, so that leaving a factor out later
    gives its cells back.
    """
    raw = stack.factors
    summaries = {f.key: Summary() for f in raw if not (f.discrete or f.kind == CIRCULAR or f.key in rules.breaks)}
    if summaries and method == "manual":
        message = tr(
            "METHOD is manual, but BREAKS has no line for: {names}. Add them, or choose a method for the rest."
        )
        raise UserError(message.format(names=", ".join(f.name for f in raw if f.key in summaries)))
    stack = stack.cached()
    codes = _survey(stack, summaries, progress.part(0, 0.55))

    def plan(factor: Factor) -> Factor:
        if factor.discrete:
            return merged(factor, codes[factor.key], rules.groups[factor.key]) if factor.key in rules.groups else factor
        if factor.key in summaries:
            return labels.classed(factor, choose_breaks(summaries[factor.key], method, classes))
        made = labels.classed(factor, rules.breaks.get(factor.key, labels.COMPASS))
        return replace(made, labels={**made.labels, **rules.labels.get(factor.key, {})})

    factors = list(imap(plan, raw, progress.part(0.55, 0.6)))
    every_code = [1, *(code for found in codes.values() for code in found)]
    counts = _write(stack, factors, writer.code_type(min(every_code), max(every_code)), path, progress.part(0.6, 1))
    for factor, found in zip(factors, counts):
        wanted = classes if factor.key in summaries else len(factor.labels) * (factor.key in rules.breaks)
        if len(found) < wanted - (factor.kind == CIRCULAR):
            message = tr("The values of “{name}” fill only {found} of the {wanted} classes.")
            progress.warn(message.format(name=factor.name, found=len(found), wanted=wanted))
    return class_table(factors, counts)


def _survey(stack: Stack, summaries: dict[str, Summary], progress: Progress) -> dict[str, set[int]]:
    """Fill the summaries, and find the codes of the factors that already have classes."""
    factors = stack.factors

    def look(block: Block) -> tuple[bool, dict[str, set[int]]]:
        found = {}
        for factor, cells, values, present in zip(factors, block.cells(), block.values, block.present):
            if factor.key in summaries:
                summaries[factor.key].add(cells)
            elif factor.discrete:
                found[factor.key] = set(count_codes(values if present is None else values[present]))
        return bool(block.valid.any()), found

    codes: dict[str, set[int]] = {factor.key: set() for factor in factors}
    anywhere = False
    for valid, found in stack.map(look, progress, joint=False):
        anywhere |= valid
        for factor in factors:
            codes[factor.key] |= found.get(factor.key, set())
            require_few(len(codes[factor.key]), factor, stack)
    if not anywhere:
        raise stack.empty_error()
    return codes


def _write(stack: Stack, factors: list[Factor], dtype: type, path: Path, progress: Progress) -> list[Counter[int]]:
    convert = Conversion(stack.factors, factors)

    def cut(block: Block) -> tuple[np.ndarray, list[dict[int, int]]]:
        planes: np.ndarray = np.empty(block.values.shape, dtype)
        with np.errstate(invalid="ignore"):
            for plane, codes, present in zip(planes, convert(block.values), block.present):
                plane[...] = codes
                if present is not None:
                    plane[~present] = writer.nodata_of(dtype)
        return planes, [count_codes(codes) for codes in replace(block, values=planes).cells()]

    totals: list[Counter[int]] = [Counter() for _ in factors]
    with writer.create(path, stack.grid, factors, dtype) as out:
        for window, (planes, counts) in zip(stack.windows(), stack.map(cut, progress, joint=False)):
            out.write(window, planes)
            for total, found in zip(totals, counts):
                total.update(found)
    return totals


def class_table(factors: Sequence[Factor], counts: Sequence[Counter[int]]) -> Table:
    """Empty intervals are listed too, so that the table gives back the same breaks."""

    def members(factor: Factor, code: int) -> str:
        codes = [member.code for member in factor.members if member.group == code] or [code]
        return "; ".join(f"#{member}" for member in codes) if factor.kind == CATEGORICAL else ""

    return from_rows(
        {
            "factor": factor.name,
            "class": code,
            "label": factor.label(code),
            **dict(zip(("lower", "upper"), labels.bounds(factor, code))),
            "members": members(factor, code),
            "cells": found[code],
            "cells_percent": 100 * found[code] / sum(found.values()),
        }
        for factor, found in zip(factors, counts)
        for code in sorted({*found, *(() if factor.breaks is None else factor.labels)})
    )
