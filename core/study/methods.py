"""The names of the methods that a study can run. The provider imports this, so it needs no NumPy."""

from __future__ import annotations

from typing import NamedTuple

from .. import weights
from ..learners import LEARNERS, learner

ENSEMBLE = "ensemble"
DEFAULT_METHODS = ("fr", "woe", "rf", "svm", "brt", "mars", "lr", ENSEMBLE)


class Parts(NamedTuple):
    """What a method is made of. Any part may be empty."""

    weights: str = ""
    learner: str = ""
    variant: str = ""


def _catalogue() -> dict[str, Parts]:
    tables = [Parts(name) for name in weights.METHODS]
    plain = [Parts("", name) for name in LEARNERS]
    variants = [
        Parts("", each.id, choice)
        for each in map(learner, LEARNERS)
        if each.variant
        for choice in each.settings[each.variant].choices
        if choice != each.settings[each.variant].default
    ]
    hybrids = [parts._replace(weights=name) for name in weights.METHODS for parts in plain + variants]
    return {
        "-".join(filter(None, parts)) or ENSEMBLE: parts for parts in (*tables, *plain, Parts(), *variants, *hybrids)
    }


METHODS = _catalogue()
