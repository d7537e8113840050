"""The labels that other programs give a raster's codes."""

from __future__ import annotations

from pathlib import Path

from osgeo import gdal, ogr


def category_labels(band: gdal.Band, path: str) -> dict[int, str]:
    """From GDAL's category names, or else from the text of an attribute table."""
    labels = dict(enumerate(band.GetCategoryNames() or ()))
    if not any(label.strip() for label in labels.values()):
        table = band.GetDefaultRAT()
        labels = _from_arcgis(f"{path}.vat.dbf") if table is None else _from_table(table)
    return {code: label.strip() for code, label in labels.items() if label.strip()}


def _from_table(table: gdal.RasterAttributeTable) -> dict[int, str]:
    columns = range(table.GetColumnCount())
    texts = [column for column in columns if table.GetTypeOfCol(column) == gdal.GFT_String]
    codes = [
        c for c in columns if table.GetUsageOfCol(c) == gdal.GFU_MinMax or table.GetNameOfCol(c).lower() == "value"
    ]
    if not texts or table.GetColOfUsage(gdal.GFU_Min) >= 0:
        return {}
    text = next((column for column in texts if table.GetUsageOfCol(column) == gdal.GFU_Name), texts[0])
    return {
        table.GetValueAsInt(row, codes[0]) if codes else row: table.GetValueAsString(row, text)
        for row in range(table.GetRowCount())
    }


def _from_arcgis(path: str) -> dict[int, str]:
    """Only the newest versions of GDAL offer this file as the band's table."""
    dataset = ogr.Open(path) if Path(path).is_file() else None
    layer = dataset.GetLayer(0) if dataset else None
    if layer is None or layer.FindFieldIndex("value", True) < 0:
        return {}
    texts = [field.name for field in layer.schema if field.type == ogr.OFTString]
    return {row.GetFieldAsInteger("value"): row.GetFieldAsString(texts[0]) for row in layer} if texts else {}
