"""What the plugin keeps in the user's QGIS profile. It lies outside the plugin's folder, so it survives an upgrade."""

from __future__ import annotations

import sys
from pathlib import Path

from qgis.core import QgsApplication


def folder() -> Path:
    return Path(QgsApplication.qgisSettingsDirPath()) / "susceptibility"


def packages() -> Path:
    """Compiled packages suit one version of Python, and several versions of QGIS may share a profile."""
    return folder() / "python{}.{}".format(*sys.version_info)


def use_packages() -> None:
    """They come last on the path, so that they never hide a package of QGIS's own."""
    if packages().is_dir() and str(packages()) not in sys.path:
        sys.path.append(str(packages()))
