"""A forest's random draws. Each follows from the key of a tree or node, whatever order the work is done in."""

from __future__ import annotations

from typing import Any

import numpy as np

COLUMN_BITS = np.uint64(0xFFFF)


def scramble(key: Any, count: Any) -> Any:
    """Draw number `count` of the SplitMix64 generator that `key` seeds. Both are unsigned, of 64 bits."""
    bits = key + (count + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


def tree_keys(seed: int, trees: range) -> np.ndarray:
    return scramble(np.uint64(seed), np.array(trees, np.uint64))
