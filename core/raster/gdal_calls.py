"""GDAL's failures as messages, whichever exception mode other plugins have chosen."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from osgeo import gdal, osr

from ..errors import UserError
from ..i18n import tr


@contextmanager
def checked(message: str) -> Iterator[None]:
    """Raise `message`, followed by GDAL's own words, if a GDAL call on this thread fails inside the block."""
    failures: list[str] = []

    def note(level: int, _number: int, text: str) -> None:
        if level >= gdal.CE_Failure:
            failures.append(text)

    gdal.PushErrorHandler(note)
    try:
        yield
    except RuntimeError as error:
        failures.append(str(error))
    except UserError:
        if not failures:  # After a failed read, the complaint would be about values that are not the file's.
            raise
    finally:
        gdal.PopErrorHandler()
    if failures:
        raise UserError(f"{message} ({failures[0]})")


@contextmanager
def lenient() -> Iterator[None]:
    """Let transformations on this thread fail in silence. They raise only from GDAL 3.7, which has the switch."""
    with osr.ExceptionMgr(useExceptions=False) if hasattr(osr, "ExceptionMgr") else nullcontext():
        gdal.PushErrorHandler("CPLQuietErrorHandler")
        try:
            yield
        finally:
            gdal.PopErrorHandler()


def unreadable(label: str) -> str:
    message = tr("{layer} cannot be read. Check that the file exists, is whole and is a raster.")
    return message.format(layer=label)


def open_raster(path: str, label: str) -> gdal.Dataset:
    with checked(unreadable(label)):
        dataset = gdal.OpenEx(path, gdal.OF_RASTER | gdal.OF_VERBOSE_ERROR)
    if dataset is None or not dataset.RasterCount:
        raise UserError(unreadable(label))
    return dataset
