"""Tables and points, written through QGIS's feature sinks."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from osgeo import ogr
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsFeature,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsGeometry,
    QgsPoint,
    QgsVectorFileWriter,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QMetaType, QVariant

from ...core.errors import UserError
from ...core.i18n import tr
from ...core.raster.gdal_calls import checked
from ...core.staging import unwritable
from ...core.table import Table, height

_FORMULA = re.compile(r"\s*[=+@-]")
_NUMERIC = re.compile(r"[-+]?[\d.e+-]*\d( to [\d.e+-]+)?")


@dataclass(frozen=True)
class Layer:
    """A table. With a `crs`, even an empty one, it is a layer of points at its columns `x` and `y`."""

    content: Table
    crs: str | None = None

    def definition(self) -> tuple[QgsFields, Any, QgsCoordinateReferenceSystem]:
        fields = QgsFields()
        for name, values in self.content.items():
            fields.append(_field(name, values))
        geometry = QgsWkbTypes.Type.NoGeometry if self.crs is None else QgsWkbTypes.Type.Point
        return fields, geometry, QgsCoordinateReferenceSystem.fromWkt(self.crs or "")

    def fill(self, sink: QgsFeatureSink, destination: str) -> None:
        suffix = Path(destination).suffix.lower()
        columns = [[_cell(value, suffix) for value in values] for values in self.content.values()]
        feature = QgsFeature(self.definition()[0])
        for index, attributes in enumerate(zip(*columns)):
            feature.setId(-1)
            feature.setAttributes(list(attributes))
            if self.crs is not None:
                feature.setGeometry(QgsGeometry(QgsPoint(self.content["x"][index], self.content["y"][index])))
            if not sink.addFeature(feature, QgsFeatureSink.Flag.FastInsert):
                raise UserError(f"{unwritable(Path(destination).name)} ({sink.lastError()})")

    def save(self, path: Path) -> None:
        options = QgsVectorFileWriter.SaveVectorOptions()
        options.driverName, options.fileEncoding = driver_for(path), "UTF-8"
        writer = QgsVectorFileWriter.create(str(path), *self.definition(), QgsCoordinateTransformContext(), options)
        try:
            if writer.hasError():
                raise UserError(f"{unwritable(path.name)} ({writer.errorMessage()})")
            self.fill(writer, str(path))
        finally:
            del writer
        # The writer reports nothing when it closes, which is when a full disk shows.
        with checked(unwritable(path.name)):
            written = ogr.Open(str(path if path.exists() else next(path.parent.glob(path.stem + ".*"), path)))
            count = written.GetLayer(0).GetFeatureCount() if written and written.GetLayerCount() else 0
        if count < height(self.content):
            raise UserError(unwritable(path.name))


def driver_for(path: Path) -> str:
    driver = QgsVectorFileWriter.driverForExtension(path.suffix.lower())
    if not driver:
        raise UserError(tr("{file} has no known table format. Use .gpkg, .csv or .xlsx.").format(file=path.name))
    return driver


def _field(name: str, values: Sequence[Any]) -> QgsField:
    kinds = {type(value) for value in values} - {type(None)}
    text, whole = str in kinds, kinds <= {int, bool} and (bool(kinds) or name == "feature")
    if Qgis.QGIS_VERSION_INT >= 33800:
        types = QMetaType.Type
        return QgsField(name, types.QString if text else types.LongLong if whole else types.Double)
    return QgsField(name, QVariant.String if text else QVariant.LongLong if whole else QVariant.Double)


def _cell(value: Any, suffix: str) -> Any:
    if isinstance(value, float):
        return None if math.isnan(value) or (math.isinf(value) and suffix in (".xlsx", ".ods")) else value
    if isinstance(value, str):
        # A spreadsheet would run such text in a CSV file as a formula.
        return "'" + value if suffix == ".csv" and _FORMULA.match(value) and not _NUMERIC.fullmatch(value) else value
    return int(value) if isinstance(value, bool) else value
