"""A small map of classes, as an image inside the page. It needs no matplotlib."""

from __future__ import annotations

import base64
import tempfile
from collections.abc import Sequence
from html import escape
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array

from ...core.classes.codes import Lookup
from ...core.classes.conform import UNSEEN
from ...core.raster.ground import Ground
from ...core.raster.preview import preview
from ...core.raster.stack import Stack
from .. import colours


def thumbnail(stack: Stack, index: int, codes: Sequence[int], palette: Sequence[str]) -> str:
    grid = stack.grid
    paint = Lookup(codes, [(*colours.rgb(colour), 255) for colour in palette], (0, 0, 0, 0), np.uint8)
    pixels = paint(np.nan_to_num(preview(stack, index, 420), nan=UNSEEN))[:: -1 if grid.transform[5] > 0 else 1]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "map.png"
        gdal.GetDriverByName("PNG").CreateCopy(str(path), gdal_array.OpenArray(pixels.transpose(2, 0, 1).copy()))
        data = base64.b64encode(path.read_bytes()).decode()
    across, down = Ground(grid).cell_size()
    shape = f"aspect-ratio:{grid.width * across:.6g}/{grid.height * down:.6g}"
    return f'<img alt="{escape(stack.factors[index].name)}" style="{shape}" src="data:image/png;base64,{data}">'
