"""The rasters that a model can give."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..classes.conform import Conversion
from ..errors import UserError
from ..i18n import tr
from ..models.model import Model, Scorer
from ..progress import Progress
from ..raster.stack import Stack
from .applicability import applicability
from .blocks import BlockMapper
from .uncertainty import uncertainty

SCORE, UNCERTAINTY, APPLICABILITY = "score", "uncertainty", "applicability"


def block_mapper(model: Model, stack: Stack, layers: Sequence[str], progress: Progress) -> BlockMapper:
    """`stack` has been fitted to the model. `layers` are the three named above, or those of `Model.layer`."""

    def scorer(layer: str, part: Progress) -> Scorer:
        if layer == SCORE:
            return model.scorer(stack.grid.cells)
        if layer == APPLICABILITY:
            return applicability(model, part)
        found = (
            uncertainty(model, stack.grid.cells, part) if layer == UNCERTAINTY else model.layer(layer, stack.grid.cells)
        )
        if found is None:
            message = tr("Only an evidential belief model has {output}, and this one is {method}. Skip that output.")
            raise UserError(message.format(output=layer.upper(), method=model.method))
        return found

    scorers = [(scorer(layer, part), dtype_of(model, layer)) for layer, part in progress.each(layers)]
    return BlockMapper(Conversion(stack.factors, model.factors), scorers, model.known())


def dtype_of(model: Model, layer: str) -> type:
    return np.uint8 if layer == APPLICABILITY else model.dtype if layer == SCORE else np.float32
