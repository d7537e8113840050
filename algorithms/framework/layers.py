"""QGIS layers as the core's rasters and features."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import Any

import numpy as np
from osgeo import ogr
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCsException,
    QgsExpression,
    QgsExpressionContext,
    QgsFeature,
    QgsFeatureRequest,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsRasterLayer,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QDate, QDateTime, Qt

from ...core import limits
from ...core.errors import UserError
from ...core.i18n import tr
from ...core.progress import Progress
from ...core.raster.band import Source
from ...core.raster.factor import name_key
from ...core.vector.features import Features
from .choices import is_null


def quoted(name: str) -> str:
    return f"“{name}”"


def _full_name(name: str, uri: str) -> str:
    """QGIS calls a layer that it opens by path after the file, up to its first dot, even within a GeoPackage."""
    file, own = PurePath(uri.partition("|")[0]), re.search(r"\|layername=([^|]+)", uri)
    return name if name != file.name.partition(".")[0] else own[1] if own else file.stem


def raster_source(layer: QgsRasterLayer) -> Source:
    """The layer's file, with what the user has changed in the layer's properties."""
    label, provider = quoted(_full_name(layer.name(), layer.source())), layer.dataProvider()
    if layer.providerType() != "gdal":
        message = tr("{layer} is not a raster file, so its values cannot be read. Export it as a GeoTIFF first.")
        raise UserError(message.format(layer=label))
    numbers = range(1, layer.bandCount() + 1)
    ranges = {
        number: tuple(
            (-math.inf if math.isnan(span.min()) else span.min(), math.inf if math.isnan(span.max()) else span.max())
            for span in provider.userNoDataValues(number)
        )
        for number in numbers
    }
    off = frozenset(n for n in numbers if provider.sourceHasNoDataValue(n) and not provider.useSourceNoDataValue(n))
    assigned = layer.crs().isValid() and layer.crs() != provider.crs()
    # QGIS 3.22 names a zipped SRTM tile in a way that only it can open.
    path = re.sub(r"(?i)^/vsizip/(.*\.hgt\.zip)$", r"\1", layer.source())
    return Source(path, label, layer.crs().toWkt() if assigned else "", ranges, off)


class VectorInput:
    """A layer as QGIS presents it: with its filter, selection and unsaved edits."""

    def __init__(
        self, source: QgsProcessingFeatureSource, uri: str, context: QgsProcessingContext, progress: Progress
    ) -> None:
        self._source, self._context, self._progress = source, context, progress
        self.uri, self.name = uri, _full_name(source.sourceName(), uri)
        self.label = quoted(self.name)

    def read(self, crs: str, fields: Sequence[str] = (), expressions: Mapping[str, str] | None = None) -> Features:
        """The features in the CRS `crs`. Their values are these fields, and these expressions under their keys."""
        if self._source.wkbType() == QgsWkbTypes.Type.NoGeometry:
            message = tr(
                "{layer} is a table with no geometry. Add it with Layer ▸ Add Layer ▸ Add Delimited Text Layer, and "
                "choose its X and Y fields and its CRS there."
            )
            raise UserError(message.format(layer=self.label))
        if self._source.featureCount() > limits.SAMPLES:
            message = tr("{layer} has more than {limit} features. Filter it, or clip it to the study area.")
            raise UserError(message.format(layer=self.label, limit=limits.SAMPLES))
        columns = {name: self._column(name) for name in fields}
        scope = QgsExpressionContext(self._context.expressionContext())
        if layer_scope := self._source.createExpressionContextScope():
            scope.appendScope(layer_scope)
        scope.setFields(self._source.fields())
        tests = {key: self._expression(key, text, scope) for key, text in (expressions or {}).items() if text}
        transform = self._transform(crs)
        ids: list[int] = []
        geometries = []
        values: dict[str, list[Any]] = {name: [] for name in (*columns, *tests)}
        unchecked = QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks
        for feature in self._source.getFeatures(QgsFeatureRequest(), unchecked):
            if len(ids) % 1024 == 0:
                self._progress.check()
            ids.append(feature.id())
            geometries.append(_geometry(feature, transform))
            attributes = feature.attributes() if columns else []
            for name, index in columns.items():
                values[name].append(_python(attributes[index]))
            for key, test in tests.items():
                scope.setFeature(feature)
                values[key].append(_python(test.evaluate(scope)))
                if test.hasEvalError():
                    raise self._expression_error(key, test.evalErrorString())
        return Features(self.label, crs, np.array(ids, np.int64), geometries, values)

    def read_inventory(self, crs: str, expressions: Mapping[str, str] | None = None) -> Features:
        """With every field, since any of them may tell occurrences from absences."""
        return self.read(crs, self._source.fields().names(), expressions)

    def records(self, fields: Sequence[str]) -> list[dict[str, Any]]:
        """These fields of a table."""
        columns = {name: self._column(name) for name in fields}
        rows = self._source.getFeatures(QgsFeatureRequest().setLimit(limits.FACTORS * limits.CATEGORIES))
        return [{name: _python(row.attributes()[index]) for name, index in columns.items()} for row in rows]

    def _column(self, name: str) -> int:
        names = self._source.fields().names()
        keys = [name_key(found) for found in names]
        if name_key(name) not in keys:
            message = tr("{layer} has no field called “{field}”. Its fields are: {fields}.")
            raise UserError(message.format(layer=self.label, field=name, fields=", ".join(names)))
        return names.index(name) if name in names else keys.index(name_key(name))

    def _expression(self, key: str, text: str, scope: QgsExpressionContext) -> QgsExpression:
        expression = QgsExpression(text)
        if expression.hasParserError():
            raise self._expression_error(key, expression.parserErrorString())
        for column in expression.referencedColumns() - {QgsFeatureRequest.ALL_ATTRIBUTES}:
            self._column(column)
        expression.prepare(scope)
        return expression

    def _expression_error(self, key: str, reason: str) -> UserError:
        message = tr("The expression {parameter} does not work on {layer}: {reason}")
        return UserError(message.format(parameter=key.lstrip("="), layer=self.label, reason=reason.strip()))

    def _transform(self, crs: str) -> QgsCoordinateTransform | None:
        source, target = self._source.sourceCrs(), QgsCoordinateReferenceSystem.fromWkt(crs)
        if not source.isValid() and target.isValid():
            self._progress.warn(tr("{layer} has no CRS. It is taken to have the raster's.").format(layer=self.label))
        if not source.isValid() or not target.isValid() or source == target:
            return None
        return QgsCoordinateTransform(source, target, self._context.transformContext())


def _geometry(feature: QgsFeature, transform: QgsCoordinateTransform | None) -> ogr.Geometry | None:
    geometry = feature.geometry()
    if geometry.isEmpty():
        return None
    if geometry.requiresConversionToStraightSegments():
        geometry.convertToStraightSegment()
    if transform is not None:
        try:
            geometry.transform(transform)
        except QgsCsException:
            return None
    flat = geometry.get()
    flat.dropZValue()
    flat.dropMValue()
    converted = ogr.CreateGeometryFromWkb(bytes(geometry.asWkb()))
    return converted if converted is not None and math.isfinite(sum(converted.GetEnvelope())) else None


def _python(value: Any) -> Any:
    if isinstance(value, (QDate, QDateTime)):
        return value.toString(Qt.DateFormat.ISODate) or None
    return None if is_null(value) else value
