"""This program's version, which is written once, in the plugin's metadata."""

from __future__ import annotations

from configparser import ConfigParser
from pathlib import Path


def version() -> str:
    metadata = ConfigParser()
    metadata.read(Path(__file__).parents[1] / "metadata.txt", encoding="utf-8")
    return metadata["general"]["version"]
