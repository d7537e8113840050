"""JSON and arrays in one ZIP file. Sizes are checked before anything is unpacked, and nothing in it is ever run."""

from __future__ import annotations

import hashlib
import io
import json
import math
import zipfile
from collections.abc import Mapping
from typing import IO, Any

import numpy as np

from .. import limits
from ..state import expect

CONTENT, ARRAYS, CHECKSUM = "model.json", "arrays.bin", "sha256"
_TYPES = ("bool", "int8", "uint8", "int16", "uint16", "int32", "uint32", "int64", "uint64", "float32", "float64")


def write(content: Mapping[str, Any], file: IO[bytes]) -> None:
    """An array becomes its type, shape and offset in the JSON, and its little-endian bytes in `ARRAYS`."""
    arrays = io.BytesIO()

    def describe(value: np.ndarray | np.generic) -> Any:
        if isinstance(value, np.generic):
            return value.item()
        entry = {"$array": value.dtype.name, "shape": value.shape, "offset": arrays.tell()}
        arrays.write(value.astype(value.dtype.newbyteorder("<")).tobytes())
        return entry

    text = json.dumps(content, default=describe, indent=1).encode()
    expect(len(text) <= limits.MODEL_TEXT_BYTES and arrays.tell() <= limits.MODEL_BYTES, "size")
    members = {CONTENT: text, ARRAYS: arrays.getvalue(), CHECKSUM: _checksum(text, arrays.getvalue())}
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in members.items():
            # A ZipInfo has a fixed date, so the same model gives the same file.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 1)


def read(file: IO[bytes]) -> tuple[Any, bool]:
    """The content, and whether it is as it was written."""
    with zipfile.ZipFile(file) as archive:
        text = _member(archive, CONTENT, limits.MODEL_TEXT_BYTES)
        arrays = _member(archive, ARRAYS, limits.MODEL_BYTES)
        intact = _member(archive, CHECKSUM, 64) == _checksum(text, arrays)
    room = len(arrays)

    def restore(entry: dict[str, Any]) -> Any:
        nonlocal room
        if "$array" not in entry:
            return entry
        shape, offset = entry["shape"], entry["offset"]
        expect(entry["$array"] in _TYPES and len(shape) <= 4, "array")
        expect(all(type(number) is int and 0 <= number <= limits.MODEL_BYTES for number in (*shape, offset)), "array")
        dtype = np.dtype(entry["$array"])
        room -= math.prod(shape) * dtype.itemsize
        expect(room >= 0, "array")
        return np.frombuffer(arrays, dtype.newbyteorder("<"), math.prod(shape), offset).astype(dtype).reshape(shape)

    return json.loads(text, object_hook=restore), intact


def _member(archive: zipfile.ZipFile, name: str, limit: int) -> bytes:
    entry = archive.getinfo(name)
    expect(entry.file_size <= limit and entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED), "size")
    with archive.open(entry) as member:
        return member.read(entry.file_size)


def _checksum(text: bytes, arrays: bytes) -> bytes:
    digest = hashlib.sha256(text)
    digest.update(arrays)
    return digest.hexdigest().encode()
