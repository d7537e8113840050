"""A map of zones for print, with relief, the inventory, a legend and a scale."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from ...core.classes.codes import Lookup
from ...core.classes.zones import shown
from ...core.folds import group_centres
from ...core.i18n import tr
from ...core.raster.grid import Window, spatial_reference
from ...core.raster.ground import Ground
from ...core.raster.preview import preview
from ...core.raster.stack import Stack
from ...core.samples.samples import Samples
from ...core.table import Table
from .. import colours
from .canvas import figure, plain

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_SIDE = 1000


def study_map(zones: Stack, table: Table, factors: Stack, samples: Sequence[Samples]) -> Figure:
    """`samples` are the training and the validation ones. The relief is that of the factor `elevation`, if any."""
    from matplotlib.patches import Patch
    from matplotlib.transforms import Affine2D

    window = _data_window(zones)
    grid, (across, down) = zones.grid.part(window), Ground(zones.grid).cell_size()
    palette = colours.ramp(colours.PRONE, len(table["class"]))
    paint = Lookup(table["class"], [(*colours.rgb(colour), 255) for colour in palette], (255, 255, 255, 0), np.float32)
    pixels = paint(np.nan_to_num(preview(zones, 0, _SIDE, window)))
    keys = [factor.key for factor in factors.factors]
    if "elevation" in keys and min(pixels.shape[:2]) > 1:
        heights = preview(factors, keys.index("elevation"), _SIDE, window)
        pixels[..., :3] *= _shade(heights, across * grid.width / heights.shape[1], down * grid.height / len(heights))[
            ..., None
        ]

    x0, a, b, y0, c, d = grid.transform
    west, south, east, north = grid.bounds
    x_metres, y_metres = across / math.hypot(a, c), down / math.hypot(b, d)
    tallness = (north - south) * y_metres / ((east - west) * x_metres)
    drawn, axis = figure(8.6, min(max(6.1 * tallness + 0.5, 3.6), 9))
    place = Affine2D.from_values(a, c, b, d, x0, y0) + axis.transData
    axis.imshow(
        pixels.astype(np.uint8),
        extent=(0, grid.width, grid.height, 0),
        transform=place,
        interpolation="none" if grid.north_up else "nearest",
    )
    axis.set(xlim=(west, east), ylim=(south, north), aspect=y_metres / x_metres)
    axis.set_xlabel(plain(spatial_reference(grid.crs).GetName() or "", 70) if grid.crs else "")
    axis.ticklabel_format(style="plain")
    axis.locator_params(nbins=5)
    axis.tick_params(labelsize=7)
    for spine in axis.spines.values():
        spine.set_visible(True)

    key = [
        Patch(color=colour, label=f"{shown(label)} ({share:.1f}%)")
        for colour, label, share in zip(palette, table["label"], table["area_percent"])
    ][::-1]
    for each, label, marker, fill in zip(samples, (tr("Training"), tr("Validation")), "o^", (colours.INK, "white")):
        found = each.take(each.presence)
        centres = group_centres(np.column_stack(found.grid.centres(found.cells)), found.groups)
        size = (13 if marker == "o" else 22) * min(1, math.sqrt(200 / len(centres)))
        look = {"s": size, "c": fill, "marker": marker, "edgecolors": "white" if marker == "o" else colours.INK}
        key.append(axis.scatter(*centres.T, **look, linewidths=0.4, label=f"{label} ({len(centres)})"))
    axis.legend(handles=key, loc="upper left", bbox_to_anchor=(1.02, 1), borderaxespad=0)
    _scale_and_north(axis, (east - west) * x_metres)
    return drawn


def _data_window(zones: Stack) -> Window:
    """The part of the grid that has data, with a little margin."""
    grid, present = zones.grid, ~np.isnan(preview(zones, 0, 512))
    spans = []
    for used, size in ((present.any(axis=0), grid.width), (present.any(axis=1), grid.height)):
        first, last = np.flatnonzero(used)[[0, -1]] if used.any() else (0, used.size)
        spans.append((max(int((first - 3) * size / used.size), 0), min(int((last + 4) * size / used.size), size)))
    (left, right), (top, bottom) = spans
    return Window(left, top, right - left, bottom - top)


def _shade(heights: np.ndarray, across: float, down: float) -> np.ndarray:
    """Gentle light from the top left, stretched to the terrain's own steepness."""
    southward, eastward = np.gradient(heights, down, across)
    facing = np.nan_to_num(eastward + southward)
    return 0.88 + 0.12 * np.tanh(facing / (facing.std() or 1))


def _scale_and_north(axis: Any, metres_across: float) -> None:
    power = 10 ** math.floor(math.log10(metres_across / 4))
    length = max(step * power for step in (1, 2, 5) if step * power <= metres_across / 4)
    start, stop = 1.05, 1.05 + length / metres_across
    axis.plot([start, stop], [0.03] * 2, "|-", color=colours.INK, transform=axis.transAxes, clip_on=False)
    text = f"{length / 1000:g} km" if length >= 1000 else f"{length:g} m"
    axis.text((start + stop) / 2, 0.045, text, ha="center", va="bottom", transform=axis.transAxes)
    arrow = {"arrowstyle": "-|>", "color": colours.INK}
    tip = (start + stop) / 2, 0.24
    axis.annotate("N", tip, (0, -32), "axes fraction", "offset points", arrow, ha="center", annotation_clip=False)
