"""Parameter values as the core's types. A model skips QGIS's own checks of its steps, so all are checked here."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Callable, TypeVar, cast

from qgis.core import (
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsRasterLayer,
    QgsVectorLayer,
)

from ...core import typed
from ...core.errors import UserError
from ...core.i18n import tr
from ...core.progress import Progress
from ...core.raster.band import Source
from ...core.raster.directions import with_directions
from ...core.raster.factor import name_key
from ...core.raster.ground import require_plausible
from ...core.raster.stack import Stack
from ...core.vector.features import Features
from .choices import chosen, raw_values
from .command import settings_of
from .layers import VectorInput, quoted, raster_source
from .parameters import Parameter

if TYPE_CHECKING:
    from ...core.models.model import Model, Recipe
    from ...core.samples.samples import Samples

R = TypeVar("R", bound="Recipe")


class Inputs:
    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        progress: Progress,
        protect: Callable[[str], None],
    ) -> None:
        self._algorithm, self._parameters, self._context = algorithm, parameters, context
        self._progress, self._protect = progress, protect

    def given(self, name: str) -> bool:
        return bool(self._raw(name))

    def text(self, name: str) -> str:
        return self._algorithm.parameterAsString(self._parameters, name, self._context).strip()

    def names(self, name: str) -> list[str]:
        """A comma list, which a script may also give as a list."""
        return typed.names(",".join(map(str, self._raw(name))))

    def boolean(self, name: str) -> bool:
        return self._algorithm.parameterAsBoolean(self._parameters, name, self._context)

    def choices(self, name: str) -> list[str]:
        return chosen(self._algorithm.parameterDefinition(name), self._parameters, self._context)

    def choice(self, name: str) -> str:
        return self.choices(name)[0]

    def number(self, name: str) -> float:
        definition = self._algorithm.parameterDefinition(name)
        value = (self._raw(name) or [definition.defaultValue()])[0]
        value = typed.number(value, name) if isinstance(value, str) else float(value)
        if not (math.isfinite(value) and definition.minimum() <= value <= definition.maximum()):
            message = tr("{parameter} is {value:g}, but must be from {low:g} to {high:g}.")
            raise UserError(
                message.format(parameter=name, value=value, low=definition.minimum(), high=definition.maximum())
            )
        return value

    def integer(self, name: str) -> int:
        return round(self.number(name))

    def optional_number(self, name: str) -> float | None:
        return self.number(name) if self.given(name) else None

    def rasters(self, name: str, precise: bool = False) -> list[Stack]:
        """Each raster given, with the algorithm's NODATA applied if it has one."""
        stacks = []
        for layer in self._layers(name, QgsRasterLayer):
            stacks.append(Stack.open(self._settle(raster_source(layer)), precise))
            if stacks[-1].grid.crs:  # One that has none may yet take the reference's.
                require_plausible(stacks[-1].grid, stacks[-1].label)
            for path in stacks[-1].files:
                self._protect(path)
        return stacks

    def raster(self, name: str, precise: bool = False) -> Stack:
        stack = self._one(name, self.rasters(name, precise))
        if not stack.grid.crs:  # On its own it has no other to take.
            require_plausible(stack.grid, stack.label)
        return stack

    def factors(self) -> Stack:
        """The stack FACTORS, narrowed to USE_FACTORS."""
        stack = with_directions(self.raster("FACTORS").named(), self._progress)
        if not self.given("USE_FACTORS"):
            return stack
        text = ",".join(map(str, self._raw("USE_FACTORS")))
        whole = any(factor.key == name_key(text) for factor in stack.factors)
        return stack.select([text] if whole else typed.names(text) or [text])

    def vector(self, name: str) -> VectorInput:
        source = self._algorithm.parameterAsSource(self._parameters, name, self._context)
        if source is None:
            raise self._unreadable(name, self._one(name, self._raw(name)))
        value = self._raw(name)[0]
        value = value.source.staticValue() if hasattr(value, "selectedFeaturesOnly") else value
        layer = QgsProcessingUtils.mapLayerFromString(value, self._context, False) if isinstance(value, str) else value
        uri = layer.source() if isinstance(layer, QgsMapLayer) else str(value)
        self._protect(uri)
        return VectorInput(source, uri, self._context, self._progress)

    def vectors(self, name: str) -> list[VectorInput]:
        """Each layer of a parameter that takes several."""
        layers = self._layers(name, QgsVectorLayer)
        for layer in layers:
            self._protect(layer.source())
        return [
            VectorInput(
                QgsProcessingUtils.variantToSource(layer, self._context), layer.source(), self._context, self._progress
            )
            for layer in layers
        ]

    def features(
        self, name: str, crs: str, fields: Sequence[str] = (), expressions: Mapping[str, str] | None = None
    ) -> Features:
        return self.vector(name).read(crs, fields, expressions)

    def optional_features(self, name: str, crs: str) -> Features | None:
        return self.features(name, crs) if self.given(name) else None

    def samples(self, name: str, stack: Stack, role: str, progress: Progress) -> Samples:
        """The samples of a layer on the valid cells of `stack`, for use in training or in validation."""
        from ...core.samples.layer import samples_of

        return samples_of(self.vector(name).read_inventory(stack.grid.crs), stack, role, progress)

    def refitting(self, recipe: R, progress: Progress) -> tuple[R, Samples]:
        """A recipe with its class areas counted in FACTORS, and TRAINING with absences: all that folds need."""
        from ...core.classes.conform import fitted_to
        from ...core.samples.layer import TRAINING, with_absences

        stack = fitted_to(self.raster("FACTORS"), recipe.factors)
        samples = self.samples("TRAINING", stack, TRAINING, progress.part(0, 0.3))
        samples = with_absences(samples, stack, self.integer("SEED"), progress.part(0.3, 0.6))
        return cast(R, recipe.recounted(stack, progress.part(0.6, 1))), samples

    def models(self, name: str) -> list[Model]:
        from ...core.models.file import load

        paths = [str(value) for value in self._raw(name)]
        for path in paths:
            self._protect(path)
        return [load(Path(path)) for path in paths]

    def model(self, name: str) -> Model:
        return self._one(name, self.models(name))

    def settings(self) -> list[tuple[str, str]]:
        return settings_of(self._algorithm, self._parameters, self._context)

    def _raw(self, name: str) -> list[Any]:
        definition = self._algorithm.parameterDefinition(name)
        return raw_values(definition, self._parameters, self._context) if definition else []

    def _one(self, name: str, values: list[Any]) -> Any:
        if len(values) != 1:
            raise UserError(tr("{parameter} needs exactly one value.").format(parameter=name))
        return values[0]

    def _layers(self, name: str, kind: type) -> list[Any]:
        """QGIS's own reading of a list drops a layer that it cannot open."""
        hints = QgsProcessingUtils.LayerHint
        layers = []
        if not self.given(name) and not self._algorithm.parameterDefinition(name).flags() & Parameter.Flag.FlagOptional:
            raise UserError(tr("{parameter} needs a layer.").format(parameter=name))
        for value in self._raw(name):
            layer = value.sink.staticValue() if isinstance(value, QgsProcessingOutputLayerDefinition) else value
            if not isinstance(layer, QgsMapLayer):
                hint = hints.Raster if kind is QgsRasterLayer else hints.Vector
                layer = QgsProcessingUtils.mapLayerFromString(str(layer), self._context, True, hint)
            if not isinstance(layer, kind) or not layer.isValid():  # type: ignore[attr-defined]
                raise self._unreadable(name, value)
            layers.append(layer)
        return layers

    def _unreadable(self, name: str, value: Any) -> UserError:
        message = tr("{layer} cannot be opened for {parameter}. Check that it exists and is the right type of layer.")
        label = quoted(value.name() if isinstance(value, QgsMapLayer) else str(value))
        return UserError(message.format(layer=label, parameter=name))

    def _settle(self, source: Source) -> Source:
        text = self.text("NODATA") if self.given("NODATA") else ""
        if not text:
            return source
        if text.lower() in ("none", "nan"):
            return replace(source, trusted=True)
        return replace(source, nodata=tuple(typed.number(each, "NODATA") for each in text.split(";") if each.strip()))
