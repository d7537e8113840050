"""Named bands on one grid, read in blocks on several threads."""

from __future__ import annotations

import threading
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Callable, TypeVar

import numpy as np
from osgeo import gdal

from ..errors import UserError
from ..i18n import tr
from ..parallel import imap
from ..progress import Progress
from ..vector.burn import Burner
from .band import Band, Source, alpha_band
from .factor import Factor, name_key, require_distinct
from .gdal_calls import checked, open_raster, unreadable
from .grid import Grid, Window

R = TypeVar("R")

BLOCK = 512  # cells along the side of a block
CACHE_BYTES = 160 * 2**20


@dataclass
class Block:
    """`values` is bands by rows by columns. It holds anything where a band's entry in `present` is false.

    An entry of None means that the band has data everywhere. `valid` is where every band has.
    """

    window: Window
    values: np.ndarray
    present: list[np.ndarray | None]
    valid: np.ndarray

    def filled(self, band: int = 0) -> np.ndarray:
        """One band in floating point, with NaN for no-data."""
        values = self.values[band].astype(np.result_type(self.values, np.float32), copy=False)
        present = self.present[band]
        return values if present is None else np.where(present, values, np.float32("nan"))

    def cells(self) -> np.ndarray:
        """The values of the valid cells: bands by cells."""
        flat = self.values.reshape(len(self.values), -1)
        if self.valid.all():
            return flat
        valid = self.valid.ravel()
        edges = np.flatnonzero(np.diff(valid, prepend=False, append=False)).reshape(-1, 2)
        if 0 < len(edges) < valid.size // 300:  # Long runs are copied faster whole.
            return np.concatenate([flat[:, start:stop] for start, stop in edges.tolist()], axis=1)
        return flat.take(np.flatnonzero(valid), axis=1)


class _Cache:
    """The first blocks that fit in a fixed budget."""

    def __init__(self) -> None:
        self.blocks: dict[tuple[object, ...], Block] = {}
        self._room = CACHE_BYTES

    def offer(self, key: tuple[object, ...], block: Block) -> None:
        self._room -= sum(part.nbytes for part in (block.values, block.valid, *block.present) if part is not None)
        if self._room > 0:
            self.blocks[key] = block


@dataclass(frozen=True)
class Stack:
    """A description of a raster. It holds no open file, so it may be kept, copied and sent to other machines.

    Values are read as Float32, or as bytes if all bands are. A `precise` stack keeps the digits of Float64 bands.
    """

    source: Source
    grid: Grid
    bands: tuple[Band, ...]
    layout: tuple[int, int]
    files: tuple[str, ...]
    precise: bool = False
    cache: _Cache | None = None

    @classmethod
    def open(cls, source: Source | str, precise: bool = False) -> Stack:
        """A single band with no name takes the file's. Use `named` where factors are told apart by name."""
        if isinstance(source, str):
            source = Source(source, f"“{PurePath(source).name}”")
        dataset = open_raster(source.path, source.label)
        with checked(unreadable(source.label)):
            numbers = range(1, alpha_band(dataset) or dataset.RasterCount + 1)
            bands = [Band.of(source, dataset, number) for number in numbers]
            grid, files = Grid.of(dataset), tuple(dataset.GetFileList() or ())
        if len(bands) == 1 and not bands[0].factor.name:
            bands = [bands[0].meaning(replace(bands[0].factor, name=PurePath(source.path).stem))]
        layout = tuple(dataset.GetRasterBand(1).GetBlockSize())
        return cls(source, replace(grid, crs=source.crs or grid.crs), tuple(bands), layout, files, precise)

    @property
    def label(self) -> str:
        return self.source.label

    @property
    def factors(self) -> list[Factor]:
        return [band.factor for band in self.bands]

    @property
    def dtype(self) -> type:
        types = {band.data_type for band in self.bands}
        if types == {gdal.GDT_Byte} and all(band.as_stored for band in self.bands):
            return np.uint8
        return np.float64 if self.precise and gdal.GDT_Float64 in types else np.float32

    def named(self) -> Stack:
        """This stack, once it is certain that each band has a name of its own."""
        if not all(factor.name for factor in self.factors):
            message = tr(
                "The bands of {layer} have no names; Save As and Merge drop them. Use the original stack, or name the "
                "bands with NAMES in Stack factors."
            )
            raise UserError(message.format(layer=self.label))
        require_distinct(self.factors, self.label)
        return self

    def select(self, names: Sequence[str]) -> Stack:
        """The bands with these names, in this order."""
        bands = {band.factor.key: band for band in self.bands}
        missing = [name for name in names if name_key(name) not in bands]
        if missing:
            message = tr(
                "{layer} has no factor called {missing}. Needed: {needed}. Found: {found}. "
                "Check the spelling, or add or rename bands with Stack factors."
            )
            found = ", ".join(factor.name for factor in self.factors)
            raise UserError(
                message.format(layer=self.label, missing=", ".join(missing), needed=", ".join(names), found=found)
            )
        return replace(self, bands=tuple(bands[key] for key in dict.fromkeys(map(name_key, names))))

    def cached(self) -> Stack:
        """For several passes: as much as fits in a fixed budget is read only once. Leave its blocks unchanged."""
        return replace(self, cache=self.cache or _Cache())

    def only(self, band: Band) -> Stack:
        return replace(self, bands=(band,))

    def windows(self) -> list[Window]:
        """Blocks that follow the file's layout, so that nothing is decompressed twice."""
        area = BLOCK**2 // (1 if len(self.bands) <= 32 else 4)
        if self.layout[0] < self.grid.width:
            width = max(BLOCK, min(self.layout[0], 2 * BLOCK))
            return list(self.grid.windows(width, max(area // BLOCK, min(self.layout[1], 2 * BLOCK))))
        rows = max(area // self.grid.width, 4)
        return list(self.grid.windows(self.grid.width, 1 << (2 * rows - 1).bit_length() - 1))

    @contextmanager
    def reader(self, joint: bool = False) -> Iterator[Callable[[Window], Block]]:
        """Give a function that reads a window, on any thread. The files are closed on leaving.

        With `joint`, only valid cells matter, so reading stops at the first band that leaves none.
        """
        datasets: dict[int, gdal.Dataset] = {}

        def read(window: Window) -> Block:
            key, thread = (
                (self.source.path, window, joint, *(band.number for band in self.bands)),
                threading.get_ident(),
            )
            if self.cache and key in self.cache.blocks:
                return self.cache.blocks[key]
            if thread not in datasets:
                datasets[thread] = open_raster(self.source.path, self.label)
            values: np.ndarray = np.empty((len(self.bands), window.height, window.width), self.dtype)
            block = Block(window, values, [], np.ones(values.shape[1:], bool))
            with checked(unreadable(self.label)):
                for band, out in zip(self.bands, values):
                    present = band.read(datasets[thread], window, out)
                    block.present.append(present)
                    if present is not None:
                        block.valid &= present
                        if joint and not block.valid.any():
                            break
                # GDAL would otherwise keep up to a twentieth of the machine's memory in blocks that are done with.
                datasets[thread].FlushCache()
            if self.cache:
                self.cache.offer(key, block)
            return block

        try:
            yield read
        finally:
            datasets.clear()

    def map(
        self, work: Callable[[Block], R], progress: Progress, joint: bool = True, windows: list[Window] | None = None
    ) -> Generator[R, None, None]:
        """Yield `work(block)` for each block in order, working on all cores."""
        with self.reader(joint) as read:
            yield from imap(lambda window: work(read(window)), self.windows() if windows is None else windows, progress)

    def sample(self, cells: np.ndarray, progress: Progress) -> np.ndarray:
        """The values at these cell numbers, bands by cells. All are NaN for a cell that is not valid."""
        values = np.full((len(self.bands), cells.size), np.nan, np.result_type(self.dtype, np.float32))

        def pick(block: Block, chosen: np.ndarray, down: np.ndarray, across: np.ndarray) -> None:
            valid = block.valid[down, across]
            values[:, chosen[valid]] = block.values[:, down[valid], across[valid]]

        self._visit(cells, pick, progress)
        return values

    def usable(self, cells: np.ndarray, mask: Burner | None, progress: Progress) -> np.ndarray:
        """Which of these cells are valid, and inside the mask."""
        usable = np.zeros(cells.size, bool)

        def test(block: Block, chosen: np.ndarray, down: np.ndarray, across: np.ndarray) -> None:
            usable[chosen] = (block.valid if mask is None else block.valid & mask.covers(block.window))[down, across]

        self._visit(cells, test, progress)
        return usable

    def _visit(
        self, cells: np.ndarray, visit: Callable[[Block, np.ndarray, np.ndarray, np.ndarray], None], progress: Progress
    ) -> None:
        """Call `visit` with each block that holds any of the cells, their indices, and their places in it."""
        row, col = np.divmod(cells, self.grid.width)
        windows = self.windows()
        _, _, width, height = windows[0]
        owner = np.where(cells < 0, -1, row // height * -(-self.grid.width // width) + col // width)
        order = np.argsort(owner, kind="stable")
        starts = np.searchsorted(owner[order], np.arange(len(windows) + 1))
        wanted = {window: order[start:stop] for window, start, stop in zip(windows, starts, starts[1:]) if stop > start}

        def work(block: Block) -> None:
            chosen = wanted[block.window]
            visit(block, chosen, row[chosen] - block.window.row, col[chosen] - block.window.col)

        for _ in self.map(work, progress, windows=list(wanted)):
            pass

    def empty_error(self) -> UserError:
        message = tr("No cell of {layer} has data in every band. Leave out the empty factor, or check the mask.")
        return UserError(message.format(layer=self.label))


def cached_together(stacks: Sequence[Stack]) -> list[Stack]:
    """The stacks, `cached` within one budget."""
    cache = _Cache()
    return [replace(stack, cache=cache) for stack in stacks]
