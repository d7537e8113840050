"""A stack in which each class is replaced by its weight."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from ..classes.conform import Conversion, fitted_to
from ..models.bivariate import BivariateModel
from ..models.encoding import Encoder
from ..progress import Progress
from ..raster import writer
from ..raster.factor import Factor
from ..raster.stack import Block, Stack


def write_weighted(model: BivariateModel, stack: Stack, path: Path, progress: Progress) -> None:
    """The bands hold what a hybrid sees. For entropy that is the frequency ratio times the factor's weight."""
    stack = fitted_to(stack, model.factors)
    convert, codings = Conversion(stack.factors, model.factors), Encoder.weighted(model.rows, model.recipe).codings

    def weigh(block: Block) -> np.ndarray:
        planes = np.full((len(codings), *block.valid.shape), np.nan, np.float32)
        for plane, coding, codes in zip(planes, codings, convert(block.cells())):
            plane[block.valid] = coding.lookup(codes) * np.float32(coding.emphasis)  # type: ignore[misc]
        return planes

    with writer.create(path, stack.grid, [Factor(factor.name) for factor in model.factors]) as out:
        for window, planes in zip(stack.windows(), stack.map(weigh, progress)):
            out.write(window, planes)
