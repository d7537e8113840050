"""Whether a learner can tune itself."""

from __future__ import annotations

from ..errors import UserError
from ..folds import random_folds
from .design import Design


def can_fold(design: Design) -> bool:
    try:
        random_folds(design.y, design.groups, 2, 0)
    except UserError:
        return False
    return True
