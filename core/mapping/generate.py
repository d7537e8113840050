"""Writing a model's maps."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import numpy as np

from ..classes.conform import Conversion, fitted_to
from ..classes.zones import METHOD_KEY
from ..errors import UserError
from ..i18n import tr
from ..models.model import Model, Scorer
from ..progress import Progress
from ..raster import writer
from ..raster.factor import CATEGORICAL, Factor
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

    scorers = [(scorer(layer, part), _dtype(model, layer)) for layer, part in progress.each(layers)]
    return BlockMapper(Conversion(stack.factors, model.factors), scorers, model.known())


def generate(model: Model, stack: Stack, name: str, paths: Mapping[str, Path], progress: Progress) -> None:
    """Write a raster for each layer in `paths`. `name` is the name of the score's band."""
    stack = fitted_to(stack, model.factors)
    share = 0.2 if len(paths) > 1 else 0.0
    mapper = block_mapper(model, stack, list(paths), progress.part(0, share))
    blocks = stack.map(partial(mapper, progress=progress), progress.part(share, 1))
    cells, unseen = 0, Counter[int]()
    with ExitStack() as files:
        writers = []
        for layer, path in paths.items():
            factor, metadata = _band(name, layer), {METHOD_KEY: model.method} if layer == SCORE else {}
            writers.append(
                files.enter_context(writer.create(path, stack.grid, [factor], _dtype(model, layer), metadata))
            )
        for window, mapped in zip(stack.windows(), blocks):
            for out, plane in zip(writers, mapped.planes):
                out.write(window, plane)
            cells += mapped.cells
            unseen.update(mapped.unseen)
    if not cells:
        raise stack.empty_error()
    for index, count in (+unseen).items():
        message = tr(
            "{count} cells ({percent:.3g}%) have a class of “{name}” that training never saw. It counts as neutral."
        )
        progress.warn(message.format(count=count, percent=100 * count / cells, name=model.factors[index].name))
    progress.info(tr("{count} cells were mapped with {method}.").format(count=cells, method=model.method))


def _dtype(model: Model, layer: str) -> type:
    return np.uint8 if layer == APPLICABILITY else model.dtype if layer == SCORE else np.float32


def _band(name: str, layer: str) -> Factor:
    if layer == APPLICABILITY:
        return Factor(f"{name} {layer}", CATEGORICAL, {0: "outside", 1: "inside"})
    return Factor(name if layer == SCORE else f"{name} {layer}")
