"""How each boosted tree is made."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..design import Design
from ..tuning import rarer_features


@dataclass(frozen=True)
class Recipe:
    """A tree's number of splits, the share of its step that is taken, and the share of the rows that it is grown on."""

    complexity: int
    learning_rate: float
    bag_fraction: float

    @classmethod
    def suited(cls, design: Design, settings: Mapping[str, Any]) -> Recipe:
        """Fill in what the settings leave open. More features bear larger trees and longer steps."""
        features = rarer_features(design)
        complexity = 3 if features < 250 else 5
        rate = 0.01 if features < 1500 else 0.02 if features < 10_000 else 0.05
        return cls(
            settings["complexity"] or complexity,
            float(settings["learning_rate"] or rate),
            float(settings["bag_fraction"]),
        )
