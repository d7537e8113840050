"""How an inventory is sampled. The provider imports this, so it needs no NumPy."""

from __future__ import annotations

from dataclasses import dataclass

SPLITS = ("random", "spatial", "expression")


@dataclass(frozen=True)
class Sampling:
    """`buffer` is in metres. A `max_cells` of 0 keeps every cell of a feature."""

    split: str = "random"
    validation_percent: float = 30.0
    max_cells: int = 0
    ratio: float = 1.0
    buffer: float = 0.0
    seed: int = 1
