"""Tables of results: columns by name, all of one length. A missing figure is NaN or None."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

Table = dict[str, list[Any]]


def table(**columns: Any) -> Table:
    """A table from lists and arrays. Any other value fills its column."""
    lists = {name: value.tolist() if hasattr(value, "tolist") else value for name, value in columns.items()}
    length = max((len(value) for value in lists.values() if isinstance(value, list)), default=1)
    return {name: value if isinstance(value, list) else [value] * length for name, value in lists.items()}


def concatenate(tables: Iterable[Table]) -> Table:
    """One table under another. A column that some lack is empty there."""
    tables = list(tables)
    names = dict.fromkeys(name for part in tables for name in part)
    return {name: [v for part in tables for v in part.get(name, [None] * height(part))] for name in names}


def from_rows(rows: Iterable[Mapping[str, Any]]) -> Table:
    return concatenate(table(**row) for row in rows)


def height(content: Table) -> int:
    return len(next(iter(content.values()), ()))


def rows(content: Table) -> list[dict[str, Any]]:
    return [dict(zip(content, values)) for values in zip(*content.values())]


def where(content: Table, column: str, value: object) -> Table:
    keep = [index for index, found in enumerate(content[column]) if found == value]
    return {name: [values[index] for index in keep] for name, values in content.items()}
