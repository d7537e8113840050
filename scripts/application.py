"""QGIS with the plugin loaded, for scripts and tests."""

from __future__ import annotations

import atexit
import sys
from functools import cache
from pathlib import Path

from qgis.core import QgsApplication, QgsProcessingProvider

_alive: list[object] = []


@cache
def start() -> QgsProcessingProvider:
    from susceptibility_mapper import classFactory

    application = QgsApplication([], True)
    application.initQgis()
    sys.path.append(str(Path(QgsApplication.pkgDataPath()) / "python" / "plugins"))
    from processing.core.Processing import Processing

    Processing.initialize()
    plugin = classFactory(None)
    plugin.initProcessing()
    _alive.extend([application, plugin])
    atexit.register(application.exitQgis)
    return QgsApplication.processingRegistry().providerById("susceptibility")
