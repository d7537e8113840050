"""Writing a model's maps."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from ..classes.conform import fitted_to
from ..classes.zones import METHOD_KEY
from ..i18n import tr
from ..models.model import Model
from ..progress import Progress
from ..raster import writer
from ..raster.factor import CATEGORICAL, Factor
from ..raster.stack import Stack
from .layers import APPLICABILITY, SCORE, block_mapper, dtype_of


def generate(
    model: Model, stack: Stack, name: str, paths: Mapping[str, Path], progress: Progress, scheduler: str = ""
) -> None:
    """Write a raster for each layer in `paths`. `name` is that of the score's band, and `scheduler` a Dask address."""
    stack = fitted_to(stack, model.factors)
    if scheduler:
        from .cluster import map_blocks

        blocks = map_blocks(scheduler, model, stack, list(paths), progress)
    else:
        share = 0.2 if len(paths) > 1 else 0.0
        mapper = block_mapper(model, stack, list(paths), progress.part(0, share))
        blocks = stack.map(partial(mapper, progress=progress), progress.part(share, 1))
    cells, unseen = 0, Counter[int]()
    with ExitStack() as files:
        files.enter_context(closing(blocks))
        writers = []
        for layer, path in paths.items():
            factor, metadata = _band(name, layer), {METHOD_KEY: model.method} if layer == SCORE else {}
            writers.append(
                files.enter_context(writer.create(path, stack.grid, [factor], dtype_of(model, layer), metadata))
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


def _band(name: str, layer: str) -> Factor:
    if layer == APPLICABILITY:
        return Factor(f"{name} {layer}", CATEGORICAL, {0: "outside", 1: "inside"})
    return Factor(name if layer == SCORE else f"{name} {layer}")
