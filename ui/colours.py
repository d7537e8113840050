"""Colours that stay distinct with the common forms of colour blindness."""

from __future__ import annotations

from collections.abc import Sequence

from ..core.raster.factor import CIRCULAR, Factor

# Okabe and Ito's set, then Paul Tol's muted one.
DISTINCT = (
    *("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#332288", "#999933"),
    *("#882255", "#44aa99", "#ddcc77", "#117733", "#aa4499", "#88ccee", "#cc6677", "#f0e442"),
)
BLUE, RED, GREY, INK = DISTINCT[0], DISTINCT[1], "#9aa0a6", "#202428"
PRONE = ("#2c7bb6", "#abd9e9", "#ffffbf", "#fdae61", "#d7191c")  # ColorBrewer's RdYlBu, by Cynthia Brewer
QUANTITY = ("#440154", "#3b528b", "#21918c", "#5ec962", "#fde725")  # viridis
COMPASS = ("#332288", "#44aa99", "#f0e442", "#cc6677", "#332288")


def rgb(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour[1:]))


def ramp(stops: Sequence[str], count: int) -> list[str]:
    """`count` colours at equal steps along a ramp."""
    colours = []
    for index in range(count):
        position = (index / (count - 1) if count > 1 else 0.5) * (len(stops) - 1)
        lower = min(int(position), len(stops) - 2)
        mixed = (a + (b - a) * (position - lower) for a, b in zip(rgb(stops[lower]), rgb(stops[lower + 1])))
        colours.append("#" + bytes(map(round, mixed)).hex())
    return colours


def distinct(count: int) -> list[str]:
    return [DISTINCT[index % len(DISTINCT)] for index in range(count)]


def of_classes(factor: Factor, count: int) -> list[str]:
    """A colour for each of a factor's classes, in the order of their codes."""
    if factor.kind == CIRCULAR:
        return [GREY, *ramp(COMPASS, count)[:-1]]
    return distinct(count) if factor.nominal else ramp(QUANTITY, count)
