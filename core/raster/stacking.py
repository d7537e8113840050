"""Bringing any rasters together as one factor stack."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Callable

import numpy as np

from ..classes.census import require_few
from ..classes.codes import count_codes
from ..errors import UserError
from ..i18n import tr
from ..parallel import imap
from ..progress import Progress
from ..vector.burn import Burner
from . import vrt, writer
from .directions import with_directions
from .factor import CATEGORICAL, CIRCULAR, name_key, require_distinct
from .grid import Grid, Window
from .resample import Resampler
from .stack import Block, Stack


def describe_layers(
    layers: Sequence[Stack],
    categorical: Sequence[Stack],
    names: Sequence[str],
    circular: Sequence[str],
    progress: Progress,
) -> list[Stack]:
    """The layers, `layers` first, with each band's name and kind settled."""
    stacks = [*layers, *categorical]
    count = sum(len(stack.bands) for stack in stacks)
    if names and len(names) != count:
        message = tr(
            "NAMES has {names} names, but the layers have {bands} bands. Give one for each band, LAYERS first."
        )
        raise UserError(message.format(names=len(names), bands=count))
    given, directions, described = iter(names), {name_key(name) for name in circular}, []
    for index, stack in enumerate(stacks):
        bands = []
        for band in stack.bands:
            factor = replace(band.factor, name=next(given, band.factor.name))
            if not factor.discrete:
                kind = CATEGORICAL if index >= len(layers) else CIRCULAR if factor.key in directions else factor.kind
                factor = replace(factor, kind=kind)
            bands.append(band.meaning(factor))
        described.append(replace(stack, bands=tuple(bands)).named())
    factors = [factor for stack in described for factor in stack.factors]
    if unknown := directions - {factor.key for factor in factors if factor.kind == CIRCULAR}:
        raise UserError(tr("CIRCULAR names “{name}”, which is no band of LAYERS.").format(name=min(unknown)))
    return [with_directions(stack, progress) for stack in described]


def common_grid(reference: Stack, stacks: Sequence[Stack]) -> Grid:
    """The reference's grid. If it has no CRS, a layer on exactly that grid may supply one."""
    grid = reference.grid
    return grid if grid.crs else next((s.grid for s in stacks if s.grid.crs and s.grid.matches(grid)), grid)


def stack_factors(
    stacks: Sequence[Stack], grid: Grid, mask: Burner | None, path: Path, progress: Progress, folder: Path | None = None
) -> None:
    """Write a GeoTIFF, or a virtual raster that is bound for `folder`.

    A virtual raster points to the layers that are already on the grid. Whatever had to be resampled or masked goes
    into a GeoTIFF beside it.
    """
    require_distinct([factor for stack in stacks for factor in stack.factors])
    resamplers = [Resampler(stack, grid) for stack in stacks]
    virtual = path.suffix.lower() == ".vrt"
    linked = [
        virtual and mask is None and each.offset is not None and all(map(vrt.can_link, each.source.bands))
        for each in resamplers
    ]
    stored = [factor for stack, link in zip(stacks, linked) if not link for factor in stack.factors]
    file = path.with_suffix(".bands.tif") if virtual else path
    coverage = _Coverage(grid)
    with ExitStack() as files:
        out = files.enter_context(writer.create(file, grid, stored)) if stored else None
        first_band = 0
        for (resampler, link), part in progress.each(list(zip(resamplers, linked))):
            write = None if link or out is None else partial(out.write, first_band=first_band)
            _align(resampler, mask, write, coverage, part)
            first_band += 0 if link else len(resampler.source.bands)
    coverage.report(progress)
    if virtual:
        home, links = folder or path.parent, []
        copies = iter(Stack.open(str(file)).bands if stored else ())
        for resampler, link in zip(resamplers, linked):
            for band in resampler.source.bands:
                if link and resampler.offset:
                    links.append(vrt.Link(band, resampler.source.grid, resampler.offset))
                else:
                    copy = next(copies)
                    links.append(
                        vrt.Link(replace(copy, source=replace(copy.source, path=str(home / file.name))), grid, (0, 0))
                    )
        path.write_text(vrt.document(grid, links, home), encoding="utf-8")


def _align(
    resampler: Resampler,
    mask: Burner | None,
    write: Callable[[Window, np.ndarray], None] | None,
    coverage: _Coverage,
    progress: Progress,
) -> None:
    source, grid = resampler.source, resampler.grid
    if not source.grid.crs:
        progress.warn(
            tr("{layer} has no CRS. It lies exactly on the reference's grid, so it is used.").format(layer=source.label)
        )

    def work(read: Callable[[Window], Block], window: Window) -> tuple[np.ndarray, np.ndarray, list[dict[int, int]]]:
        inside = None if mask is None else mask.covers(window)
        if inside is None or inside.any():
            values = resampler.read(read, window)
        else:
            values = np.empty((len(source.bands), window.height, window.width), np.float32)
        if inside is not None:
            np.copyto(values, np.float32("nan"), where=~inside)
        present = ~np.isnan(values)
        return (
            values,
            present,
            [count_codes(v[p]) if f.discrete else {} for f, v, p in zip(source.factors, values, present)],
        )

    striped = source.layout[0] >= source.grid.width
    windows = replace(source, grid=grid, layout=(grid.width, 1) if striped else (0, 0)).windows()
    codes: list[set[int]] = [set() for _ in source.bands]
    with source.reader() as read:
        for window, (values, present, found) in zip(windows, imap(partial(work, read), windows, progress)):
            if write:
                write(window, values)
            for factor, plane, seen, new in zip(source.factors, present, codes, found):
                coverage.add(factor.name, window, plane)
                seen.update(new)
                require_few(len(seen), factor, source)
    for factor in source.factors:
        if not coverage.cells[factor.name]:
            message = tr(
                "“{name}” in {layer} has no data on the reference's grid and inside the study area. Check its CRS."
            )
            raise UserError(message.format(name=factor.name, layer=source.label))
        if method := resampler.method(factor):
            progress.info(tr("“{name}” is resampled ({method}).").format(name=factor.name, method=method))


class _Coverage:
    """Where any factor has data and where all have, at one bit a cell."""

    _BITS = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1).sum(axis=1)

    def __init__(self, grid: Grid) -> None:
        self._any = np.zeros((grid.height, -(-grid.width // 8)), np.uint8)
        self._all = ~self._any
        self.cells: dict[str, int] = {}

    def add(self, name: str, window: Window, present: np.ndarray) -> None:
        bits = np.packbits(present, axis=1)
        place = window._replace(col=window.col // 8, width=bits.shape[1]).slices
        self._any[place] |= bits
        self._all[place] &= bits
        self.cells[name] = self.cells.get(name, 0) + int(np.count_nonzero(present))

    def report(self, progress: Progress) -> None:
        area, valid = (sum(int(self._BITS[row].sum()) for row in bits) for bits in (self._any, self._all))
        shares = {name: 100 * (1 - count / area) for name, count in self.cells.items() if count < area}
        if not valid:
            message = tr("The factors do not overlap: no cell has them all. Check the extents and CRSs of: {names}.")
            raise UserError(message.format(names=", ".join(shares)))
        for name, share in shares.items():
            message = tr("“{name}” has no data on {percent:.3g}% of the area, which a map will leave blank.")
            (progress.warn if share >= 5 else progress.info)(message.format(name=name, percent=share))
        progress.info(tr("{count} cells have every factor.").format(count=valid))
