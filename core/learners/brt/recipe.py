"""How each boosted tree is made."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..design import Design


@dataclass(frozen=True)
class Recipe:
    """A tree's number of splits, the share of its step that is taken, and the share of the rows that it is grown on."""

    complexity: int
    learning_rate: float
    bag_fraction: float

    @classmethod
    def suited(cls, design: Design, settings: Mapping[str, Any]) -> Recipe:
        """Fill in what the settings leave open. More features bear larger trees and longer steps."""
        features = min(np.unique(design.groups[side]).size for side in (design.y, ~design.y))
        complexity, rate = (2, 0.01) if features < 250 else (5, 0.01) if features < 1500 else (5, 0.02)
        rate = 0.05 if features >= 10_000 else rate
        return cls(
            settings["complexity"] or complexity,
            float(settings["learning_rate"] or rate),
            float(settings["bag_fraction"]),
        )
