"""A stack as a virtual raster, which points to bands in other files."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

from .band import Band, factor_metadata
from .grid import Grid


class Link(NamedTuple):
    """A band, its file's grid, and the column and row of that grid at which the stack starts."""

    band: Band
    grid: Grid
    offset: tuple[int, int]


def can_link(band: Band) -> bool:
    """Whether a virtual raster can say all that is known of the band's no-data."""
    return not (band.ranges or band.masked or band.alpha or band.signed) and Path(band.source.path).is_file()


def document(grid: Grid, links: Sequence[Link], folder: Path) -> str:
    """Files under `folder`, where the virtual raster will be, get relative paths, so that they can move with it."""
    bands, blocks = [], f'blockXSize="{min(grid.width, 256)}" blockYSize="256"'
    for number, (band, source, (col, row)) in enumerate(links, 1):
        path = Path(band.source.path).absolute()
        relative = folder in path.parents
        size = f'xSize="{source.width}" ySize="{source.height}"'
        items = "".join(f'<MDI key="{key}">{_text(value)}</MDI>' for key, value in factor_metadata(band.factor).items())
        nodata = "" if band.nodata is None else f"<NODATA>{band.nodata!r}</NODATA>"
        scale = (
            ""
            if band.as_stored
            else f"<ScaleOffset>{band.offset!r}</ScaleOffset><ScaleRatio>{band.scale!r}</ScaleRatio>"
        )
        kind = "ComplexSource" if nodata or scale else "SimpleSource"
        bands.append(
            f'  <VRTRasterBand dataType="Float32" band="{number}" {blocks}>\n'
            f"    <Description>{_text(band.factor.name)}</Description>\n"
            f"    <NoDataValue>nan</NoDataValue>\n    <Metadata>{items}</Metadata>\n    <{kind}>\n"
            f'      <SourceFilename relativeToVRT="{relative:d}">'
            f"{_text((path.relative_to(folder) if relative else path).as_posix())}</SourceFilename>\n"
            f"      <SourceBand>{band.number}</SourceBand>{nodata}{scale}\n"
            f'      <SrcRect xOff="0" yOff="0" {size}/><DstRect xOff="{-col}" yOff="{-row}" {size}/>\n'
            f"    </{kind}>\n  </VRTRasterBand>\n"
        )
    return (
        f'<VRTDataset rasterXSize="{grid.width}" rasterYSize="{grid.height}">\n  <SRS>{_text(grid.crs)}</SRS>\n'
        f"  <GeoTransform>{', '.join(map(repr, grid.transform))}</GeoTransform>\n{''.join(bands)}</VRTDataset>\n"
    )


def _text(text: str) -> str:
    return escape(text, quote=False)
