"""The demo area as a styled project."""

from __future__ import annotations

from typing import Any, Callable

from qgis.core import (
    QgsApplication,
    QgsCategorizedSymbolRenderer,
    QgsFillSymbol,
    QgsHillshadeRenderer,
    QgsLineSymbol,
    QgsMapLayer,
    QgsMarkerSymbol,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProject,
    QgsRasterLayer,
    QgsRendererCategory,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtGui import QPainter

from ...core.demo.files import FILES
from ...core.i18n import tr
from .. import profile

_INK = "#202428"
_SYMBOLS = {
    "SPRINGS": (QgsMarkerSymbol, {"color": "#ffffff", "outline_color": _INK, "outline_width": "0.3", "size": "1.7"}),
    "GULLIES": (QgsFillSymbol, {"color": "#d55e00", "outline_color": "#d55e00"}),
    "GAUGES": (QgsMarkerSymbol, {"name": "triangle", "color": "#56b4e9", "outline_color": _INK, "size": "3"}),
    "FAULTS": (QgsLineSymbol, {"color": _INK, "width": "0.4", "line_style": "dash"}),
    "RIVERS": (QgsLineSymbol, {"color": "#0072b2", "width": "0.45"}),
    "ROADS": (QgsLineSymbol, {"color": "#882255", "width": "0.4"}),
}
_ROCKS = (
    "#eedd88",
    "#99ddff",
    "#ee8866",
    "#bbcc33",
    "#ffaabb",
    "#44bb99",
    "#77aadd",
    "#dddddd",
)  # Paul Tol's light set
_ORDER = (*_SYMBOLS, "UNITS", "LANDUSE", "DEM")
_HIDDEN = ("GULLIES", "GAUGES", "ROADS", "LANDUSE", "DEM")


class Demo:
    """Makes the area in the background, opens it, and gives `study` the inputs of a study of its springs."""

    def __init__(self, iface: Any, study: Callable[[dict[str, Any]], None], warn: Callable[[str], None]) -> None:
        self._iface, self._study, self._warn = iface, study, warn
        self._task: QgsProcessingAlgRunnerTask | None = None

    def open(self) -> None:
        if self._task is not None or not self._iface.newProject(True):
            return
        algorithm = QgsApplication.processingRegistry().algorithmById("susceptibility:demodata")
        self._context, self._feedback = QgsProcessingContext(), _Feedback()
        parameters = {"FOLDER": str(profile.folder() / "demo")}
        self._task = QgsProcessingAlgRunnerTask(algorithm, parameters, self._context, self._feedback)
        self._task.executed.connect(self._made)
        QgsApplication.taskManager().addTask(self._task)

    def cancel(self) -> None:
        if self._task is not None:
            self._task.cancel()
            self._task.waitForFinished()

    def _made(self, succeeded: bool, files: dict[str, str]) -> None:
        self._task = None
        if self._feedback.isCanceled():
            return
        if not succeeded:
            self._warn(self._feedback.error)
            return
        project = QgsProject.instance()
        layers = add_layers(project, files)
        self._iface.mapCanvas().setExtent(layers["DEM"].extent().buffered(200))
        project.setDirty(False)
        QTimer.singleShot(0, lambda: self._study(study_inputs(layers)))


class _Feedback(QgsProcessingFeedback):
    error = ""

    def reportError(self, error: str, fatalError: bool = False) -> None:
        self.error = self.error or error


def add_layers(project: QgsProject, files: dict[str, str]) -> dict[str, QgsMapLayer]:
    """`files` are the results of `demodata`. Its rasters bring their own styles."""
    layers = {
        key: (QgsRasterLayer if files[key].endswith(".tif") else QgsVectorLayer)(files[key], tr(FILES[key][1]))
        for key in _ORDER
    }
    for key, (kind, properties) in _SYMBOLS.items():
        layers[key].renderer().setSymbol(kind.createSimple(properties))
    _colour_rocks(layers["UNITS"])
    layers["HILLSHADE"] = relief = QgsRasterLayer(files["DEM"], tr("Hillshade"))
    relief.setRenderer(QgsHillshadeRenderer(relief.dataProvider(), 1, 315, 45))
    relief.brightnessFilter().setBrightness(45)

    project.setTitle(tr("Demo area"))
    project.setCrs(relief.crs())
    for key, layer in layers.items():
        project.addMapLayer(layer, False)
        node = project.layerTreeRoot().addLayer(layer)
        node.setItemVisibilityChecked(key not in _HIDDEN)
        node.setExpanded(key == "UNITS")
    return layers


def study_inputs(layers: dict[str, QgsMapLayer]) -> dict[str, Any]:
    return {
        "INVENTORY": layers["SPRINGS"].id(),
        "DEM": layers["DEM"].id(),
        "CATEGORICAL": [layers["LANDUSE"].source()],
        "DISTANCE_TO": [layers[key].source() for key in ("FAULTS", "RIVERS")],
        "UNITS": layers["UNITS"].id(),
        "UNITS_FIELD": "lithology",
    }


def _colour_rocks(layer: QgsVectorLayer) -> None:
    rocks = sorted(layer.uniqueValues(layer.fields().indexOf("lithology")))
    categories = [
        QgsRendererCategory(rock, QgsFillSymbol.createSimple({"color": colour, "outline_style": "no"}), rock)
        for rock, colour in zip(rocks, _ROCKS)
    ]
    layer.setRenderer(QgsCategorizedSymbolRenderer("lithology", categories))
    layer.setBlendMode(QPainter.CompositionMode.CompositionMode_Multiply)
