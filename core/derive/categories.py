"""Polygons with a text or number field, as a categorical factor."""

from __future__ import annotations

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from .. import limits
from ..errors import UserError
from ..i18n import tr
from ..progress import Progress
from ..raster.factor import CATEGORICAL, Factor, name_key
from ..raster.stack import Block, Stack
from ..raster.writer import code_type, create, describe, nodata_of
from ..vector.burn import Burner
from ..vector.features import Features, parts
from .output import report_placeless

# Models match categories by label, so this one is the same in every language.
UNMAPPED = "(unmapped)"


def write_categories(
    features: Features, field: str, reference: Stack, name: str, path: Path, progress: Progress, keep_gaps: bool = True
) -> None:
    """Give each cell with data in the reference the class of the polygon that holds its centre.

    Where polygons overlap, the smaller wins. Cells in no polygon with a value form the class `UNMAPPED`, or are no-data
    without `keep_gaps`. The log counts them either way.
    """
    grid = reference.grid
    report_placeless(features, progress)
    polygons = [
        (part, _label(value))
        for geometry, value in zip(features.geometries, features.values[field])
        for part in parts(geometry)
        if part.GetDimension() == 2
    ]
    if not polygons and any(geometry is not None for geometry in features.geometries):
        message = tr("{layer} has no polygons. For points or lines, use Distance to features.")
        raise UserError(message.format(layer=features.label))
    near = Burner([part for part, _ in polygons], grid).near(grid.whole)
    if not near.size:
        raise features.elsewhere_error(grid, reference.label)
    valued = sorted((polygons[index] for index in near if polygons[index][1]), key=lambda pair: -pair[0].GetArea())
    codes, labels = _coded([label for _, label in valued], field, features.label)
    gap = 0 if 0 not in labels else max(labels) + 1
    dtype = code_type(min(*labels, gap), max(*labels, gap))
    nodata = nodata_of(dtype)
    lookup: np.ndarray = np.array([*codes, gap if keep_gaps else nodata], dtype)
    burner = Burner([part for part, _ in valued], grid)

    def burn(block: Block) -> tuple[np.ndarray, np.ndarray]:
        owner = burner.burn(block.window)
        counts = np.array([block.valid.sum(), (block.valid & (owner < 0)).sum()])
        return np.where(block.valid, lookup[owner], dtype(nodata)), counts

    # GDAL goes through all of a polygon's edges for each row of a window, so wide windows repeat less.
    windows, total = list(grid.windows(4096, 256)), np.zeros(2, np.int64)
    with create(path, grid, [Factor(name, CATEGORICAL, labels)], dtype) as writer:
        for (values, counts), window in zip(reference.map(burn, progress, windows=windows), windows):
            writer.write(window, values)
            total += counts
        cells, gaps = total.tolist()
        if gaps == cells:
            raise features.elsewhere_error(grid, reference.label) if cells else reference.empty_error()
        if gaps and keep_gaps:
            describe(writer.dataset, grid, [Factor(name, CATEGORICAL, {**labels, gap: UNMAPPED})], nodata)
    progress.info(tr("Classes of “{field}”: {count}.").format(field=field, count=len(labels)))
    if gaps:
        message = tr("Cells in no polygon of {layer} with a value of “{field}”: {count} ({share:.1f}% of the area).")
        outcome = tr("They form the class {label}.") if keep_gaps else tr("They are left out of the study area.")
        text = message.format(layer=features.label, field=field, count=gaps, share=100 * gaps / cells)
        progress.warn(f"{text} {outcome.format(label=UNMAPPED)}")


def _label(value: Any) -> str:
    """A field's value as text, which is empty for a null."""
    if value is None or (isinstance(value, float) and not math.isfinite(value)):
        return ""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()


def _coded(texts: Sequence[str], field: str, layer: str) -> tuple[list[int], dict[int, str]]:
    """Each text's code, and each code's label. Whole numbers are their own codes; other values count from 1.

    Spellings that differ only in case or spacing are one class, because that is how models match labels.
    """
    keys = {text: name_key(text) for text in sorted(set(texts), reverse=True)}
    spelling = {key: text for text, key in keys.items()}
    if not spelling:
        message = tr("The field “{field}” of {layer} is empty in this area. Choose the field that names the classes.")
        raise UserError(message.format(field=field, layer=layer))
    if len(spelling) >= limits.CATEGORIES:
        message = tr(
            "The field “{field}” of {layer} has {count} different values, and a factor must have fewer than {limit} "
            "classes. Choose the field that names the classes, or group its values."
        )
        raise UserError(message.format(field=field, layer=layer, count=len(spelling), limit=limits.CATEGORIES))
    if all(_is_code(key) for key in spelling):
        code = {key: int(key) for key in spelling}
    else:
        code = {key: number for number, key in enumerate(sorted(spelling), 1)}
    return [code[keys[text]] for text in texts], {code[key]: text for key, text in spelling.items()}


def _is_code(text: str) -> bool:
    digits = text.removeprefix("-")
    return digits.isdecimal() and len(digits) < 9 and str(int(text)) == text and int(digits) < limits.CATEGORY_CODE - 1
