"""One band of a file: what it declares, and its values with every form of no-data found."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np
from osgeo import gdal

from .. import limits
from ..errors import UserError
from ..i18n import tr
from ..state import State
from .categories import category_labels
from .factor import CATEGORICAL, Factor
from .grid import Window

PREFIX = "FACTOR_"
HUGE = 1e30  # no measurement is this large, so beyond it a value is no-data whether declared or not
SENTINELS = (-9999, -32767, -32768, -99999, -999999, -2147483648)
_HIGHEST = {
    gdal.GDT_Int16: 2**15 - 1,
    gdal.GDT_UInt16: 2**16 - 1,
    gdal.GDT_Int32: 2**31 - 1,
    gdal.GDT_UInt32: 2**32 - 1,
}


@dataclass(frozen=True)
class Source:
    """A raster as the user gave it. `label` names it in messages.

    The rest overrides the file: a CRS, closed ranges of no-data by band number, and the bands whose declared no-data
    is switched off. `nodata` lists undeclared no-data values; `trusted` says that suspicious values are real.
    """

    path: str
    label: str
    crs: str = ""
    ranges: Mapping[int, tuple[tuple[float, float], ...]] = field(default_factory=dict)
    undeclared: frozenset[int] = frozenset()
    trusted: bool = False
    nodata: tuple[float, ...] = ()


@dataclass(frozen=True)
class Band:
    """`declared` tells whether the band states its kind, as those written here do. `alpha` is a band's number, or 0."""

    source: Source
    number: int
    factor: Factor
    declared: bool
    metadata: Mapping[str, str]
    data_type: int
    nodata: float | None
    ranges: tuple[tuple[float, float], ...]
    masked: bool
    alpha: int
    signed: bool
    scale: float
    offset: float

    @classmethod
    def of(cls, source: Source, dataset: gdal.Dataset, number: int) -> Band:
        band = dataset.GetRasterBand(number)
        metadata = band.GetMetadata() or {}
        nodata = None if number in source.undeclared else band.GetNoDataValue()
        if nodata is not None and not math.isfinite(nodata):
            nodata = None
        if nodata is not None and band.DataType == gdal.GDT_Byte and -128 <= nodata < 0:
            nodata += 256
        return cls(
            source,
            number,
            _read_factor(band, metadata, source),
            PREFIX + "KIND" in metadata,
            metadata,
            band.DataType,
            nodata,
            (*source.ranges.get(number, ()), *zip(source.nodata, source.nodata)),
            not band.GetMaskFlags() & (gdal.GMF_ALL_VALID | gdal.GMF_NODATA | gdal.GMF_ALPHA),
            alpha_band(dataset),
            band.DataType == gdal.GDT_Byte and band.GetMetadataItem("PIXELTYPE", "IMAGE_STRUCTURE") == "SIGNEDBYTE",
            band.GetScale() or 1.0,
            band.GetOffset() or 0.0,
        )

    @property
    def as_stored(self) -> bool:
        """Whether the file's numbers are the values."""
        return not self.signed and (self.scale, self.offset) == (1, 0)

    def meaning(self, factor: Factor) -> Band:
        return replace(self, factor=factor)

    def read(self, dataset: gdal.Dataset, window: Window, out: np.ndarray) -> np.ndarray | None:
        """Fill `out`, and return where it has data, or None for everywhere. Elsewhere `out` holds anything."""
        band = dataset.GetRasterBand(self.number)
        band.ReadAsArray(*window, buf_obj=out)
        low, high = float(out.min()), float(out.max())
        tests = []
        if not -HUGE < low <= high < HUGE:
            tests.append(np.abs(out) < HUGE)
        if self.nodata is not None and abs(self.nodata) < HUGE:
            nodata = float(np.float32(self.nodata)) if out.dtype == np.float32 else self.nodata
            if not (low > nodata or high < nodata):
                tests.append(out != (int(nodata) if out.dtype == np.uint8 else nodata))
        if self.alpha:
            tests.append(dataset.GetRasterBand(self.alpha).ReadAsArray(*window) != 0)
        if self.masked:
            tests.append(band.GetMaskBand().ReadAsArray(*window) != 0)
        if self.signed:
            out[out > 127] -= 256
        tests += [(out < first) | (out > last) for first, last in self.ranges]
        present = np.logical_and.reduce(tests) if len(tests) > 1 else tests[0] if tests else None
        top = _HIGHEST.get(self.data_type, math.inf)
        if not (self.declared or self.source.trusted or (low > SENTINELS[0] and high < top)):
            self._refuse_sentinels(out if present is None else out[present], top)
        if (self.scale, self.offset) != (1, 0):
            with np.errstate(over="ignore"):
                out[...] = out * np.float64(self.scale) + self.offset
        if self.factor.discrete and out.dtype != np.uint8:
            self._require_codes(out if present is None else out[present])
        return present

    def _refuse_sentinels(self, values: np.ndarray, top: float) -> None:
        suspects = values[(values <= SENTINELS[0]) | (values >= top)]
        for sentinel in (*SENTINELS, top):
            if (suspects == values.dtype.type(sentinel)).any():
                message = tr(
                    "{layer} holds {value}, which usually means no data, but does not declare it so. Set NODATA in "
                    "Stack factors or Terrain factors: {value} to leave those cells out, or none to keep them."
                )
                raise UserError(message.format(layer=self.source.label, value=sentinel))

    def _require_codes(self, values: np.ndarray) -> None:
        if (values != np.rint(values)).any():
            message = tr(
                "“{name}” in {layer} is taken as classes, but holds fractions. If it is a measurement, stack it under "
                "LAYERS and class it with Classify factors. If it holds classes, resample it by nearest neighbour."
            )
        elif values.size and np.abs(values).max() >= limits.CATEGORY_CODE:
            message = tr(
                "“{name}” in {layer} has category codes of {limit} or more, which a stack cannot tell apart. "
                "Renumber them with Reclassify by table."
            )
        else:
            return
        raise UserError(message.format(name=self.factor.name, layer=self.source.label, limit=limits.CATEGORY_CODE))


def alpha_band(dataset: gdal.Dataset) -> int:
    """Its number, or 0. GDAL calls the last of any four bands of bytes alpha, so one that is named is a factor."""
    last = dataset.GetRasterBand(dataset.RasterCount)
    unnamed = _name(last).lower() in ("", "alpha")
    return dataset.RasterCount * (
        dataset.RasterCount > 1 and unnamed and last.GetColorInterpretation() == gdal.GCI_AlphaBand
    )


def factor_metadata(factor: Factor) -> dict[str, str]:
    """A factor as default-domain band metadata, which survives warping and clipping."""
    state = factor.state()
    classes = {PREFIX + key.upper(): json.dumps(state[key]) for key in _CLASS_KEYS if state[key] is not None}
    return {PREFIX + "KIND": factor.kind, **classes}


_CLASS_KEYS = ("labels", "breaks", "members")


def _name(band: gdal.Band) -> str:
    name = band.GetDescription().strip()
    return "" if re.fullmatch(r"(?i)(band|layer)[ _]?\d+", name) else name


def _read_factor(band: gdal.Band, metadata: Mapping[str, str], source: Source) -> Factor:
    name = _name(band)
    if PREFIX + "KIND" not in metadata:
        labels = category_labels(band, source.path)
        return Factor(name, CATEGORICAL, labels) if labels else Factor(name)
    try:
        classes = {key: json.loads(metadata.get(PREFIX + key.upper(), "null")) for key in _CLASS_KEYS}
        return Factor.load(State({"name": name, "kind": metadata[PREFIX + "KIND"], **classes}))
    except (ValueError, RecursionError) as error:
        message = tr("The description of “{name}” in {layer} is damaged. Make the stack again with Stack factors.")
        raise UserError(message.format(name=name, layer=source.label)) from error
