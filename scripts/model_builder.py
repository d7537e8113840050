"""Laying out a Processing model in code."""

from __future__ import annotations

from pathlib import Path
from typing import Any
from xml.etree.ElementTree import canonicalize

from qgis.core import (
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelComment,
    QgsProcessingModelOutput,
    QgsProcessingModelParameter,
    QgsProcessingParameterDefinition,
    QgsXmlUtils,
)
from qgis.core import QgsProcessingModelChildParameterSource as Source
from qgis.PyQt.QtCore import QPointF, QSizeF
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtXml import QDomDocument

Place = tuple[float, float]  # column and row
WIDTH, HEIGHT = 270, 130


class Step:
    """`step["OUTPUT"]` is a wire from one of its outputs."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __getitem__(self, output: str) -> Source:
        return Source.fromChildOutput(self.name, output)


class Builder:
    def __init__(self, name: str) -> None:
        self.model = QgsProcessingModelAlgorithm(name, "Published studies")
        self._inputs: list[str] = []

    def input(self, definition: QgsProcessingParameterDefinition, place: Place) -> Source:
        component = QgsProcessingModelParameter(definition.name())
        component.setPosition(_point(place))
        self._inputs.append(definition.name())
        self.model.addModelParameter(definition, component)
        return Source.fromModelParameter(definition.name())

    def step(
        self,
        algorithm: str,
        title: str,
        place: Place,
        keep: dict[str, tuple[str, Place]] | None = None,
        comment: tuple[str, Place] | None = None,
        **values: Any,
    ) -> Step:
        """`keep` makes outputs of the step into the model's, each with a name and a place."""
        child = QgsProcessingModelChildAlgorithm(f"susceptibility:{algorithm}")
        child.setChildId(title.lower().replace(" ", "_").replace("-", "_"))
        child.setDescription(title)
        child.setPosition(_point(place))
        for name, value in values.items():
            parts = value if isinstance(value, list) else [value]
            child.addParameterSources(name, [p if isinstance(p, Source) else Source.fromStaticValue(p) for p in parts])
        for definition in child.algorithm().parameterDefinitions():
            spare = definition.isDestination() or definition.flags() & definition.Flag.FlagOptional
            if not (spare or definition.name() in values):
                child.addParameterSources(definition.name(), [Source.fromStaticValue(definition.defaultValue())])
        outputs = {}
        for name, (label, spot) in (keep or {}).items():
            output = outputs[label] = QgsProcessingModelOutput(label, label)
            output.setChildId(child.childId())
            output.setChildOutputName(name)
            output.setDefaultValue("TEMPORARY_OUTPUT")
            output.setPosition(_point(spot))
        child.setModelOutputs(outputs)
        if comment:
            note = QgsProcessingModelComment(comment[0])
            note.setPosition(_point(comment[1]))
            note.setSize(QSizeF(230, 75))
            note.setColor(QColor("#fff6d5"))
            child.setComment(note)
        self.model.addChildAlgorithm(child)
        return Step(child.childId())

    def save(self, path: Path) -> None:
        self.model.setParameterOrder(self._inputs)
        self.model.updateDestinationParameters()
        # From QGIS 3.26, this names an output `roc_table` in place of `roc:ROC table`.
        content, document = {**self.model.toVariant(), "internal_version": "Version2"}, QDomDocument("model")
        document.appendChild(QgsXmlUtils.writeVariant(content, document))
        text = canonicalize(document.toString()).replace("></Option>", "/>")  # with the attributes in a fixed order
        path.write_text(f"<!DOCTYPE model>\n{text}\n", encoding="utf-8")


def _point(place: Place) -> QPointF:
    return QPointF(150 + WIDTH * place[0], 60 + HEIGHT * place[1])
