"""Checked access to what a model file holds. Nothing read from a file is trusted until it has passed through here."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import DTypeLike


class Damaged(ValueError):
    """The file does not hold what a model should. The argument names the part."""


def expect(condition: object, part: str) -> None:
    if not condition:
        raise Damaged(part)


class State:
    """A mapping of JSON values, arrays and further mappings."""

    def __init__(self, content: object) -> None:
        if not isinstance(content, Mapping):
            raise Damaged("mapping")
        self._content = content

    def __contains__(self, key: str) -> bool:
        return self._content.get(key) is not None

    def names(self) -> list[str]:
        return list(self._content)

    def _get(self, key: str, kind: type | tuple[type, ...]) -> Any:
        value = self._content.get(key)
        expect(isinstance(value, kind), key)
        return value

    def text(self, key: str, choices: Sequence[str] | None = None) -> str:
        value = self._get(key, str)
        expect(choices is None or value in choices, key)
        return value

    def texts(self, key: str) -> list[str]:
        values = self._get(key, (list, tuple))
        expect(all(isinstance(value, str) for value in values), key)
        return list(values)

    def number(self, key: str, low: float = -1e300, high: float = 1e300) -> float:
        value = self._get(key, (int, float))
        expect(low <= value <= high, key)
        return float(value)

    def numbers(self, key: str, low: float = -1e300, high: float = 1e300) -> list[float]:
        return [State({key: value}).number(key, low, high) for value in self._get(key, (list, tuple))]

    def integer(self, key: str, low: float = 0, high: float = 2**63 - 1) -> int:
        value = self._get(key, int)
        expect(low <= value <= high, key)
        return int(value)

    def array(
        self, key: str, dtype: DTypeLike, shape: tuple[int | None, ...], low: float = -math.inf, high: float = math.inf
    ) -> np.ndarray:
        """An array of exactly this type and shape (None: any length), finite and within `low` to `high` inclusive."""
        value = self._get(key, np.ndarray)
        expect(value.dtype == dtype and value.ndim == len(shape), key)
        expect(all(wanted in (None, found) for wanted, found in zip(shape, value.shape)), key)
        if value.size:
            least, most = float(value.min()), float(value.max())
            expect(math.isfinite(least) and math.isfinite(most) and low <= least and most <= high, key)
        return value

    def mapping(self, key: str) -> dict[str, Any]:
        """A mapping whose values the caller checks."""
        return dict(self._get(key, Mapping))

    def child(self, key: str) -> State:
        return State(self._get(key, Mapping))

    def children(self, key: str) -> list[State]:
        return [State(item) for item in self._get(key, (list, tuple))]
