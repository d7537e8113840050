"""Layer styles, as the text of QGIS's style files."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path

import numpy as np

from ..core import weights
from ..core.classes.zones import METHOD_KEY, shown
from ..core.i18n import tr
from ..core.metrics import logistic
from ..core.raster.factor import CIRCULAR
from ..core.raster.preview import preview
from ..core.raster.stack import Stack
from ..core.table import Table
from . import colours


def _document(content: str) -> str:
    return f'<!DOCTYPE qgis>\n<qgis version="3.22" styleCategories="Symbology">\n{content}\n</qgis>\n'


def classes(labels: Mapping[int, str], palette: Sequence[str]) -> str:
    """The first band, with a colour and a label for each code."""
    entries = "\n".join(
        f'<paletteEntry value="{code}" color="{colour}" alpha="255" label="{escape(label)}"/>'
        for (code, label), colour in zip(labels.items(), palette)
    )
    return _document(
        '<pipe><rasterrenderer type="paletted" band="1" opacity="1" alphaBand="-1">'
        f"<colorPalette>\n{entries}\n</colorPalette></rasterrenderer></pipe>"
    )


def gradient(values: np.ndarray, stops: Sequence[str]) -> str:
    """The first band, with each colour at its value and blends between."""
    levels = (values if values[-1] > values[0] else values + np.linspace(0, 1, values.size)).tolist()
    low, high = levels[0], levels[-1]
    items = "\n".join(
        f'<item value="{value!r}" color="{colour}" alpha="255" label="{value:.4g}"/>'
        for value, colour in zip(levels, stops)
    )
    return _document(
        f'<pipe><rasterrenderer type="singlebandpseudocolor" band="1" opacity="1" alphaBand="-1" '
        f'classificationMin="{low!r}" classificationMax="{high!r}"><rastershader>'
        f'<colorrampshader colorRampType="INTERPOLATED" classificationMode="1" clip="0" minimumValue="{low!r}" '
        f'maximumValue="{high!r}" labelPrecision="3">\n{items}\n'
        '<rampLegendSettings useContinuousLegend="1" orientation="2" direction="0">'
        '<numericFormat id="basic"><Option type="Map"><Option name="decimals" type="int" value="3"/>'
        '<Option name="rounding_type" type="int" value="1"/></Option></numericFormat></rampLegendSettings>'
        "</colorrampshader></rastershader></rasterrenderer></pipe>"
    )


def automatic(path: Path, stops: Sequence[str] = colours.QUANTITY) -> str:
    """A style that suits the first band of a finished raster. QGIS would show a stack as a colour photograph."""
    return of_raster(Stack.open(str(path)), stops)


def of_raster(stack: Stack, stops: Sequence[str] = colours.QUANTITY) -> str:
    factor, values = stack.factors[0], preview(stack, 0, 256)
    values = values[np.isfinite(values)]
    if factor.discrete:
        codes = sorted({*factor.labels, *np.unique(values).astype(int).tolist()})
        return classes({code: factor.label(code) for code in codes}, colours.of_classes(factor, len(codes)))
    if factor.kind == CIRCULAR:
        return gradient(np.linspace(0, 360, len(colours.COMPASS)), colours.COMPASS)
    low, high = np.percentile(values if values.size else [0, 1], [1, 99])
    return gradient(np.linspace(low, high, len(stops)), stops)


def of_map(layer: str, path: Path) -> str:
    """For one of the layers of a map. A posterior's colours follow its log-odds, as its zones do."""
    if layer == "applicability":
        return classes({0: tr("Outside: extrapolated"), 1: tr("Inside")}, ["#424242", "#e8e8e8"])
    stack = Stack.open(str(path))
    values = preview(stack, 0, 256)
    if stack.bands[0].metadata.get(METHOD_KEY) == "woe" and np.isfinite(values).any():
        low, high = weights.rule("woe").evidence(np.nanpercentile(values.astype(float), [1, 99.9]))
        return gradient(logistic(np.linspace(low, high, len(colours.PRONE))), colours.PRONE)
    return of_raster(stack, colours.PRONE if layer == "score" else colours.QUANTITY)


def zones(table: Table) -> str:
    labels = {
        code: f"{shown(label)} ({percent:.1f}%)"
        for code, label, percent in zip(table["class"], table["label"], table["area_percent"])
    }
    return classes(labels, colours.ramp(colours.PRONE, len(labels)))


def samples(shape: str) -> str:
    """Occurrences in red and absences in white, as markers of this shape."""
    kinds = ((1, tr("Occurrence"), colours.RED), (0, tr("Absence"), "#ffffff"))
    categories = "".join(
        f'<category value="{v}" symbol="{v}" label="{escape(label)}" render="true"/>' for v, label, _ in kinds
    )
    symbols = "".join(
        f'<symbol type="marker" name="{value}" alpha="1"><layer class="SimpleMarker" enabled="1"><Option type="Map">'
        + "".join(
            f'<Option name="{key}" type="QString" value="{setting}"/>'
            for key, setting in (("name", shape), ("color", colour), ("outline_color", colours.INK), ("size", 1.8))
        )
        + "</Option></layer></symbol>"
        for value, _, colour in kinds
    )
    return _document(
        '<renderer-v2 type="categorizedSymbol" attr="presence">'
        f"<categories>{categories}</categories><symbols>{symbols}</symbols></renderer-v2>"
    )
