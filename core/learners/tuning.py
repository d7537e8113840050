"""How much evidence a learner has to tune itself on."""

from __future__ import annotations

import numpy as np

from .design import Design


def rarer_features(design: Design) -> int:
    """The number of occurrence features or of absence features, whichever is smaller."""
    return min(np.unique(design.groups[side]).size for side in (design.y, ~design.y))


def can_fold(design: Design) -> bool:
    return rarer_features(design) >= 2
