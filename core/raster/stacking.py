"""Bringing any rasters together as one factor stack."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Callable

import numpy as np

from ..classes.census import few_whole_numbers, require_few
from ..classes.codes import count_codes
from ..errors import UserError
from ..i18n import tr
from ..parallel import imap
from ..progress import Progress
from ..vector.burn import Burner
from . import vrt, writer
from .coverage import Coverage
from .directions import may_lack_flats, slope_among, with_directions
from .factor import CATEGORICAL, CIRCULAR, FLAT, name_key, require_distinct
from .grid import Grid, Window
from .resample import Resampler
from .stack import Stack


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
    for stack in described:
        for band in stack.bands:
            if not (band.declared or band.factor.discrete) and (
                count := few_whole_numbers(stack.only(band), progress.quiet())
            ):
                message = tr(
                    "“{name}” holds only {count} whole numbers, and is taken as a measurement. If they are codes, give "
                    "it under CATEGORICAL."
                )
                progress.warn(message.format(name=band.factor.name, count=count))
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
    require_distinct([factor for stack in stacks for factor in stack.factors], tr("the stack"))
    resamplers = [Resampler(stack, grid) for stack in stacks]
    slope = Resampler(found, grid) if (found := slope_among(stacks)) else None
    virtual = path.suffix.lower() == ".vrt"
    linked = [
        virtual
        and mask is None
        and each.offset is not None
        and all(vrt.can_link(band) and not may_lack_flats(band) for band in each.source.bands)
        for each in resamplers
    ]
    stored = [factor for stack, link in zip(stacks, linked) if not link for factor in stack.factors]
    file = path.with_suffix(".bands.tif") if virtual else path
    coverage = Coverage(grid)
    with ExitStack() as files:
        out = files.enter_context(writer.create(file, grid, stored)) if stored else None
        first_band = 0
        for (resampler, link), part in progress.each(list(zip(resamplers, linked))):
            write = None if link or out is None else partial(out.write, first_band=first_band)
            _align(resampler, slope, mask, write, coverage, part)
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
    slope: Resampler | None,
    mask: Burner | None,
    write: Callable[[Window, np.ndarray], None] | None,
    coverage: Coverage,
    progress: Progress,
) -> None:
    source, grid = resampler.source, resampler.grid
    if not source.grid.crs:
        progress.warn(
            tr("{layer} has no CRS. It lies exactly on the reference's grid, so it is used.").format(layer=source.label)
        )

    directions = [index for index, band in enumerate(source.bands) if may_lack_flats(band)]

    def work(window: Window) -> tuple[np.ndarray, np.ndarray, list[dict[int, int]]]:
        inside = None if mask is None else mask.covers(window)
        if inside is None or inside.any():
            values = resampler.read(read, window)
            if slope and directions and (blank := np.isnan(values[directions])).any():
                level = slope.read(read_slope, window) == 0
                values[directions] = np.where(blank & level, FLAT, values[directions])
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
    with source.reader() as read, (slope.source if slope else source).reader() as read_slope:
        for window, (values, present, found) in zip(windows, imap(work, windows, progress)):
            if write:
                write(window, values)
            for factor, plane, seen, new in zip(source.factors, present, codes, found):
                coverage.add(factor.name, window, plane)
                seen.update(new)
                require_few(len(seen), factor, source)
    if directions and not slope:
        message = tr(
            "If {layer} is blank on level ground, as QGIS's Aspect leaves it, add a slope layer to fill that in."
        )
        progress.info(message.format(layer=source.label))
    for factor in source.factors:
        if not coverage.cells[factor.name]:
            message = tr(
                "“{name}” in {layer} has no data on the reference's grid and inside the study area. Check its CRS."
            )
            raise UserError(message.format(name=factor.name, layer=source.label))
        if method := resampler.method(factor):
            progress.info(tr("“{name}” is resampled ({method}).").format(name=factor.name, method=method))
