"""The work of a map on one block. It is the same on a desktop and on a cluster."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..classes.codes import count_codes
from ..classes.conform import Conversion
from ..models.model import Scorer
from ..progress import SILENT, Progress
from ..raster.stack import Block
from ..raster.writer import nodata_of

TILE = 32
_FEW_GAPS = 16


class Mapped(NamedTuple):
    """A plane for each layer, the number of valid cells, and by factor how many hold a code that training never saw."""

    planes: list[np.ndarray]
    cells: int
    unseen: dict[int, int]


class BlockMapper:
    """`layers` are the scorers, each with the type of its raster."""

    def __init__(
        self, convert: Conversion, layers: Sequence[tuple[Scorer, type]], known: dict[int, np.ndarray]
    ) -> None:
        self._convert, self._layers = convert, layers
        self._known = {index: set(codes.tolist()) for index, codes in known.items()}

    def __call__(self, block: Block, progress: Progress = SILENT) -> Mapped:
        valid, flat = block.valid.ravel(), block.values.reshape(len(block.values), -1)
        cells, gaps = int(np.count_nonzero(valid)), np.empty(0, np.intp)
        chosen: np.ndarray | slice = slice(None)
        if any(scorer.local for scorer, _ in self._layers):
            order = _tile_order(*block.valid.shape)
            chosen = order if cells == valid.size else order[valid[order]]
        elif valid.size - cells > valid.size // _FEW_GAPS:
            chosen = np.flatnonzero(valid)
        else:  # Scoring a valid cell in their place is quicker than copying all the others.
            gaps = np.flatnonzero(~valid)
            flat[:, gaps] = flat[:, valid.argmax(), None]
        values = self._convert(flat if isinstance(chosen, slice) else flat.take(chosen, axis=1))
        planes = []
        for scorer, dtype in self._layers:
            plane: np.ndarray = np.full(valid.size, nodata_of(dtype), dtype)
            plane[chosen] = scorer(values, progress)
            plane[gaps] = nodata_of(dtype)
            planes.append(plane.reshape(block.valid.shape))
        real = valid if isinstance(chosen, slice) else slice(None)
        unseen = {index: _unseen(values[index], real, codes) for index, codes in self._known.items()}
        return Mapped(planes, cells, unseen)


def _unseen(codes: np.ndarray, real: np.ndarray | slice, known: set[int]) -> int:
    if not codes.size:
        return 0
    low, high = int(codes.min()), int(codes.max())
    if high - low < len(known) and known.issuperset(range(low, high + 1)):
        return 0
    return sum(count for code, count in count_codes(codes[real]).items() if code not in known)


@lru_cache(maxsize=4)
def _tile_order(height: int, width: int) -> np.ndarray:
    """A block's cells, tile by tile."""
    padded = np.full((-(-height // TILE) * TILE, -(-width // TILE) * TILE), -1, np.intp)
    padded[:height, :width] = np.arange(height * width).reshape(height, width)
    order = padded.reshape(-1, TILE, padded.shape[1] // TILE, TILE).swapaxes(1, 2).ravel()
    return order[order >= 0]
