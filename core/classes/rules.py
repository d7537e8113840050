"""Classes that the user dictates: typed breaks, typed groups, or an edited class table."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .. import limits, typed
from ..errors import UserError
from ..i18n import tr
from ..raster.factor import CATEGORICAL, CIRCULAR, CONTINUOUS, Factor, name_key
from .codes import class_of
from .labels import is_generated

TABLE_COLUMNS = ("factor", "class", "label", "lower", "upper", "members")


@dataclass
class Rules:
    """Each is by the factor's key. A group is its label, which may be empty, and its members as they were typed."""

    breaks: dict[str, tuple[float, ...]] = field(default_factory=dict)
    labels: dict[str, dict[int, str]] = field(default_factory=dict)
    groups: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    passed_over: list[str] = field(default_factory=list)


def read_rules(
    factors: Sequence[Factor], breaks: str, groups: str, table: Sequence[dict[str, Any]] | None = None
) -> Rules:
    """What is typed overrides the table, factor by factor."""
    rules = Rules() if table is None else _table_rules(factors, table)
    seen: set[str] = set()
    for factor, text, place in _lines(breaks, "BREAKS", factors):
        if factor.discrete:
            message = tr(
                "{place}: “{name}” already holds classes. Merge categories with GROUPS, or use the raw factor."
            )
            raise UserError(message.format(place=place, name=factor.name))
        if factor.key in seen:
            raise UserError(
                tr("{place}: “{name}” is listed twice. Keep one line.").format(place=place, name=factor.name)
            )
        seen.add(factor.key)
        rules.breaks[factor.key] = tidy_breaks(typed.numbers(text, place), place, factor.kind)
        rules.labels.pop(factor.key, None)
    merged: dict[str, list[tuple[str, str]]] = {}
    for factor, text, place in _lines(groups, "GROUPS", factors):
        if factor.kind != CATEGORICAL or factor.members:
            message = tr("{place}: “{name}” holds no original categories. Stack it under CATEGORICAL, or use BREAKS.")
            raise UserError(message.format(place=place, name=factor.name))
        label, members = re.fullmatch(r"(?s)(?:(.+?)=)?(.*)", text.strip()).groups("")  # type: ignore[union-attr]
        merged.setdefault(factor.key, []).append((label.strip(), members))
    rules.groups.update(merged)
    return rules


def map_breaks(text: str, method: str) -> tuple[float, ...]:
    """The typed breaks of a map, if any. They may follow a name and a colon, as a factor's do."""
    if not text and method != "manual":
        return ()
    return tidy_breaks(typed.numbers(text.rpartition(":")[2], "BREAKS"), "BREAKS", CONTINUOUS, np.float64)


def tidy_breaks(numbers: Sequence[float], place: str, kind: str, dtype: type = np.float32) -> tuple[float, ...]:
    if kind == CIRCULAR:
        numbers = [number % 360 for number in numbers if number >= 0]
    distinct = {dtype(number): number for number in numbers}
    if not 0 < len(distinct) < limits.CLASSES:
        raise UserError(tr("{place}: give from 1 to {limit} breaks.").format(place=place, limit=limits.CLASSES - 1))
    return tuple(sorted(distinct.values()))


def _lines(text: str, parameter: str, factors: Sequence[Factor]) -> Iterator[tuple[Factor, str, str]]:
    """Each line's factor, the rest of the line, and its place for messages. A bar also ends a line."""
    typed.plain(text)
    for number, line in enumerate(re.split(r"\r\n|[\n\r]| \| ", text), 1):
        if not name_key(line):
            continue
        place = tr("{parameter}, line {number}").format(parameter=parameter, number=number)
        marks = [mark.start() for mark in re.finditer("[:：=\t]", line[:300])]
        splits = {name_key(line[:mark].strip("\"'“” \ufeff")): line[mark + 1 :] for mark in marks}
        factor = max((f for f in factors if f.key in splits), key=lambda f: len(f.key), default=None)
        if factor is None:
            message = tr("{place}: “{text}” does not start with a factor's name and a colon. The factors are: {names}.")
            raise UserError(
                message.format(place=place, text=line.strip()[:40], names=", ".join(f.name for f in factors))
            )
        yield factor, splits[factor.key], place


def _table_rules(factors: Sequence[Factor], table: Sequence[dict[str, Any]]) -> Rules:
    """Bounds become breaks, and categories with one label become one class. Rows of other factors are passed over."""
    names, keys = {_text(row["factor"]) for row in table} - {""}, {factor.key for factor in factors}
    rules = Rules(passed_over=sorted(name for name in names if name_key(name) not in keys))
    for factor in factors:
        rows = [row for row in table if name_key(_text(row["factor"])) == factor.key]
        place = tr("The class table, “{name}”").format(name=factor.name)
        if rows and factor.kind == CATEGORICAL and not factor.members:
            members: dict[str, list[str]] = {}
            for row in rows:
                members.setdefault(_text(row["label"]), []).append(_text(row["members"]) or _text(row["class"]))
            rules.groups[factor.key] = [(label, "; ".join(parts)) for label, parts in members.items() if label]
        elif rows and not factor.discrete:
            lower, upper = ([_bound(row[side], place) for row in rows] for side in ("lower", "upper"))
            if odd := set(lower) - {None} ^ set(upper) - {None}:
                message = tr(
                    "{place}: {value:g} is a lower bound or an upper bound, but not both. Change the two together."
                )
                raise UserError(message.format(place=place, value=odd.pop()))
            if starts := [bound for bound in lower if bound is not None]:
                breaks = rules.breaks[factor.key] = tidy_breaks(starts, place, factor.kind)
                rules.labels[factor.key] = {
                    _code(bound, breaks, factor.kind): _text(row["label"])
                    for row, bound in zip(rows, lower)
                    if not is_generated(_text(row["label"]))
                }
    if not (rules.breaks or rules.groups):
        message = tr("The class table has no classes for any of these factors: {names}.")
        raise UserError(message.format(names=", ".join(factor.name for factor in factors)))
    return rules


def _code(lower: float | None, breaks: tuple[float, ...], kind: str) -> int:
    return 1 if lower is None else int(class_of(np.array([lower], np.float32), breaks, kind)[0])


def _text(value: Any) -> str:
    """A cell as text, without the apostrophe that shields a formula."""
    return "" if value is None else re.sub(r"^'(?=[=+@-])", "", str(value).strip())


def _bound(value: Any, place: str) -> float | None:
    return typed.number(_text(value), place) if _text(value) else None
