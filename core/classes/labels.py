"""Labels of classes. They are data, so they are plain ASCII and the same in every language."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..raster.factor import CIRCULAR, Factor

COMPASS = tuple(22.5 + 45 * step for step in range(8))
_GENERATED = re.compile(r"(< |>= |[-\d.e+]+ to )[-\d.e+]+|all|Flat|[NS]?[EW]?")


def classed(factor: Factor, breaks: Sequence[float]) -> Factor:
    """The factor that `breaks` make of a measured one."""
    texts = _shortest(breaks)
    between = [f"{lower} to {upper}" for lower, upper in zip(texts, texts[1:])]
    if factor.kind != CIRCULAR:
        labels = [f"< {texts[0]}", *between, f">= {texts[-1]}"] if breaks else ["all"]
    elif tuple(breaks) == COMPASS:
        labels = ["Flat", "N", "NE", "E", "SE", "S", "SW", "W", "NW"]
    else:
        labels = ["Flat", f"{texts[-1]} to {texts[0] if breaks[0] else 360}", *between]
    return Factor(factor.name, factor.kind, dict(enumerate(labels, 1)), tuple(breaks))


def bounds(factor: Factor, code: int) -> tuple[float | None, float | None]:
    """The lower and upper bound of a class, where it has them."""
    if not factor.breaks or (factor.kind == CIRCULAR and code == 1):
        return None, None
    if factor.kind == CIRCULAR:
        return factor.breaks[code - 3], factor.breaks[code - 2]
    edges = (None, *factor.breaks, None)
    return edges[code - 1], edges[code]


def is_generated(label: str) -> bool:
    return bool(_GENERATED.fullmatch(label))


def _shortest(breaks: Sequence[float]) -> list[str]:
    """Short numbers are kept whole. Long ones get four digits, or as many as tell them apart."""
    for digits in range(4, 18):
        rounded = [bound if float(f"{bound:.5g}") == bound else float(f"{bound:.{digits}g}") for bound in breaks]
        if len(set(rounded)) == len(rounded):
            break
    return [repr(float(bound)).removesuffix(".0") for bound in rounded]
