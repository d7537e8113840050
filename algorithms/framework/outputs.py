"""An algorithm's outputs. They are checked before the work starts, and appear only when all of it has succeeded."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFolderDestination,
    QgsProcessingParameterRasterDestination,
)
from qgis.PyQt.QtCore import QUrl

from ...core.errors import UserError
from ...core.i18n import tr
from ...core.staging import Staging
from ...core.table import Table
from ...ui.loading import present
from .choices import raw_values
from .common import latest
from .sinks import Layer, driver_for

if TYPE_CHECKING:
    from ...core.models.model import Model
    from ...ui.report import Report

_PROVIDER = re.compile(r"\w{2,}:")
_TEMPORARY = "TEMPORARY_OUTPUT"


class Outputs:
    def __init__(
        self, algorithm: QgsProcessingAlgorithm, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> None:
        self._algorithm, self._parameters, self._context = algorithm, dict(parameters), context
        self._staging = Staging()
        self._targets: dict[str, Path] = {}
        self._staged: dict[str, Path] = {}
        self._sinks: dict[str, str] = {}  # scratch layers and database tables, which are no files of their own
        self._layers: dict[str, Layer] = {}
        self._looks: dict[str, tuple[str, str | None]] = {}
        self._inputs: list[str] = []
        self._committed = False

    def wants(self, name: str) -> bool:
        return name in self._targets or name in self._sinks

    def path(self, name: str) -> Path:
        """Where to write a file, or the contents of a folder, that is wanted."""
        return self._staged[name]

    def target(self, name: str) -> Path:
        """Where that file or folder will be."""
        return self._targets[name]

    def style(self, name: str, title: str, qml: str | None = None) -> None:
        """Give a layer its name in the project, and a style from `ui.styles`, which is also saved beside a file."""
        self._looks[name] = title, qml
        if qml and name in self._staged:
            self.path(name).with_suffix(".qml").write_text(qml, encoding="utf-8")

    def table(self, name: str, content: Table, crs: str | None = None) -> None:
        """Write a table if it is wanted; with a `crs`, as points at its columns `x` and `y`."""
        if name in self._staged:
            Layer(content, crs).save(self.path(name))
        elif name in self._sinks:
            self._layers[name] = Layer(content, crs)

    def model(self, model: Model) -> None:
        from ...core.models.file import save

        if self.wants("MODEL"):
            save(model, self.path("MODEL"))

    def report(self, report: Report) -> None:
        report.save(self.path("REPORT"))

    def protect(self, source: str) -> None:
        """Refuse to write over the input with this path or layer source."""
        self._inputs.append(source)
        for name, target in self._targets.items():
            self._refuse_input(name, target, [source])
        path, _, options = source.partition("|")
        for name, sink in self._sinks.items():
            table = re.search(r"dbname='(.*?)' table=\"(.*?)\"", sink)
            named = re.search(r"layername=([^|]*)", options)
            if table and (table[2].lower() == (named[1] if named else Path(path).stem).lower()):
                self._refuse_input(name, Path(table[1]), [source])

    def prepare(self) -> None:
        for definition in self._algorithm.destinationParameterDefinitions():
            name = definition.name()
            values = raw_values(definition, self._parameters, self._context)
            given = values[0] if values else ""
            if isinstance(given, QgsProcessingOutputLayerDefinition):
                given = given.sink.valueAsString(self._context.expressionContext())[0]
            if not given and definition.flags() & definition.Flag.FlagOptional:
                continue
            if not given:  # A model passes nothing for an output that its caller left out.
                self._parameters[name], values, given = _TEMPORARY, [_TEMPORARY], _TEMPORARY
            if isinstance(definition, QgsProcessingParameterFeatureSink) and self._is_provider(values[0], str(given)):
                self._sinks[name] = given
            else:
                self._stage(definition)

    def commit(self) -> dict[str, str]:
        """Put everything in place, and return the results that name it."""
        for _, target in self._staging.moves():
            if target.suffix != ".qml":
                self._refuse_input(target.name, target, self._inputs)
        results = {name: str(target) for name, target in self._targets.items()}
        for name, layer in self._layers.items():
            sink, results[name] = self._algorithm.parameterAsSink(
                self._parameters, name, self._context, *layer.definition()
            )
            if sink is None:
                raise UserError(self._algorithm.invalidSinkError(self._parameters, name))
            layer.fill(sink, "")
            del sink
        self._staging.commit()
        self._committed = True
        latest.update(results)
        for name, (title, qml) in self._looks.items():
            if name in results:
                present(self._context, results[name], title, qml)
        return results

    def discard(self) -> None:
        self._staging.discard()
        if not self._committed:  # QGIS would bury the reason under its complaints about layers that it cannot load.
            lost, loading = set(map(str, self._targets.values())), self._context.layersToLoadOnCompletion()
            if lost & loading.keys():
                self._context.setLayersToLoadOnCompletion({key: loading[key] for key in loading.keys() - lost})

    @staticmethod
    def _is_provider(value: Any, given: str) -> bool:
        appending = isinstance(value, QgsProcessingOutputLayerDefinition) and value.useRemapping()
        return appending or given == _TEMPORARY or bool(_PROVIDER.match(given))

    def _stage(self, definition: Any) -> None:
        name, arguments = definition.name(), (self._parameters, definition.name(), self._context)
        raster = isinstance(definition, QgsProcessingParameterRasterDestination)
        sink = isinstance(definition, QgsProcessingParameterFeatureSink)
        resolve = self._algorithm.parameterAsOutputLayer if raster or sink else self._algorithm.parameterAsFileOutput
        target = Path(given := resolve(*arguments)).absolute()
        if isinstance(definition, QgsProcessingParameterFolderDestination):
            self._targets[name], self._staged[name] = target, self._staging.folder(target)
            return
        if not target.suffix:
            target = target.with_name(f"{target.name}.{'tif' if raster else definition.defaultFileExtension()}")
        if sink:
            driver_for(target)
        if raster and target.suffix.lower() not in self._algorithm.RASTER_FORMATS:
            message = tr("{file} must be a GeoTIFF (.tif): other formats lose the bands' names and classes.")
            raise UserError(message.format(file=target.name))
        for other, taken in self._targets.items():
            if taken.resolve() == target.resolve():
                message = tr("{first} and {second} are the same file, {file}. Give each output its own.")
                raise UserError(message.format(first=other, second=name, file=target.name))
        if given != str(target) and self._context.willLoadLayerOnCompletion(given):
            loading = self._context.layersToLoadOnCompletion()
            loading[str(target)] = loading.pop(given)
            self._context.setLayersToLoadOnCompletion(loading)
        self._targets[name], self._staged[name] = target, self._staging.file(target)

    @staticmethod
    def _refuse_input(name: str, target: Path, sources: list[str]) -> None:
        for source in sources if target.is_file() else ():
            path = Path(QUrl(source).toLocalFile() if source.startswith("file:") else source.partition("|")[0])
            if len(path.name) < 256 and path.is_file() and path.samefile(target):
                message = tr("The output {output} would replace the input {file}. Choose another file.")
                raise UserError(message.format(output=name, file=path.name))
