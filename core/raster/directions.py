"""Recognising aspect among foreign bands, which do not state their kind."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from ..i18n import tr
from ..progress import Progress
from .band import Band
from .factor import CIRCULAR, FLAT
from .stack import Stack

_ASPECT = re.compile(r"aspect|(?<![a-z])asp(?![a-z])|orientaci|exposi[tc]i|جهت|坡向")
_SLOPE = re.compile(r"slope|pendiente|شیب|坡度")


def slope_among(stacks: Sequence[Stack]) -> Stack | None:
    """It tells where the ground is level, which QGIS's own aspect leaves blank."""
    bands = [(stack, band) for stack in stacks for band in stack.bands if not band.factor.discrete]
    return next((stack.only(band) for stack, band in bands if _SLOPE.search(band.factor.key)), None)


def may_lack_flats(band: Band) -> bool:
    return band.factor.kind == CIRCULAR and not band.declared and band.nodata is not None


def with_directions(stack: Stack, progress: Progress) -> Stack:
    """Mark as circular each band that is named like aspect and holds degrees, unlike a sine or a class number."""
    bands = []
    for band in stack.bands:
        if not band.declared and not band.factor.discrete and _ASPECT.search(band.factor.key):
            cells = stack.only(band).map(lambda block: block.cells(), progress.quiet())
            ends = [float(end) for values in cells if values.size for end in (values.min(), values.max())]
            if ends and min(ends) >= FLAT and 20 < max(ends) <= 360.5:
                progress.info(tr("“{name}” is taken as a direction in degrees.").format(name=band.factor.name))
                band = band.meaning(replace(band.factor, kind=CIRCULAR))
        bands.append(band)
    return replace(stack, bands=tuple(bands))
