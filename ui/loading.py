"""Naming and styling a result as Processing loads it. A style file beside the result is ignored then."""

from __future__ import annotations

from qgis.core import QgsMapLayer, QgsProcessingContext, QgsProcessingFeedback, QgsProcessingLayerPostProcessorInterface
from qgis.PyQt.QtXml import QDomDocument


class _Styler(QgsProcessingLayerPostProcessorInterface):
    # QGIS silently skips a post-processor whose Python object is gone.
    waiting: set[_Styler] = set()  # noqa: RUF012

    def __init__(self, qml: str) -> None:
        super().__init__()
        self._qml = qml
        self.waiting.add(self)

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        document = QDomDocument()
        document.setContent(self._qml)
        layer.importNamedStyle(document, QgsMapLayer.StyleCategory.Symbology)
        layer.triggerRepaint()
        self.waiting.discard(self)


def present(context: QgsProcessingContext, source: str, title: str, qml: str | None) -> None:
    """If the layer `source` is to be loaded, give it this style, and this name unless a model has chosen one."""
    if not context.willLoadLayerOnCompletion(source):
        return
    details = context.layerToLoadOnCompletionDetails(source)
    if not context.expressionContext().hasVariable("model_name"):
        details.name, details.forceName = title, True
    if qml:
        details.setPostProcessor(_Styler(qml))
