"""The base of every algorithm."""

from __future__ import annotations

from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputDefinition,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterEnum,
)
from qgis.PyQt.QtGui import QIcon

from ...core import packages
from ...core.errors import UserError
from ...core.i18n import noop, tr
from .choices import chosen

if TYPE_CHECKING:
    from .job import Job

ICONS = Path(__file__).parents[2] / "icons"

# By the name of the folder that holds the algorithm. The toolbox sorts groups by name, hence the numbers.
GROUPS = {
    "factors": noop("1 Factors"),
    "samples": noop("2 Samples"),
    "weights": noop("3 Weights"),
    "train": noop("4 Train"),
    "mapping": noop("5 Map"),
    "validate": noop("6 Validate"),
    "workflows": noop("7 Workflows"),
}


class Algorithm(QgsProcessingAlgorithm):
    """A subclass sets `ID`, and writes `displayName`, `paragraphs`, `initAlgorithm` and `run_job`."""

    ID: ClassVar[str]
    NEEDS: ClassVar[tuple[str, ...]] = ()
    """The packages, beyond NumPy and GDAL, without which the work should not start."""
    RASTER_FORMATS: ClassVar[tuple[str, ...]] = (".tif", ".tiff")

    def paragraphs(self) -> list[str]:
        """The help, as plain text. The first paragraph is one sentence, which is also the tooltip."""
        raise NotImplementedError

    def run_job(self, job: Job) -> dict[str, Any] | None:
        """Do the work, and return any results other than the files and layers."""
        raise NotImplementedError

    def add(self, *definitions: QgsProcessingParameterDefinition | QgsProcessingOutputDefinition) -> None:
        for definition in definitions:
            if isinstance(definition, QgsProcessingOutputDefinition):
                self.addOutput(definition)
            else:
                self.addParameter(definition)

    def name(self) -> str:
        return self.ID

    def groupId(self) -> str:
        return type(self).__module__.split(".")[-2]

    def group(self) -> str:
        return tr(GROUPS[self.groupId()])

    def shortHelpString(self) -> str:
        return "\n".join(escape(paragraph, quote=False) for paragraph in self.paragraphs())

    def shortDescription(self) -> str:
        return self.paragraphs()[0]

    def svgIconPath(self) -> str:
        return str(ICONS / f"{self.groupId()}.svg")

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def createInstance(self) -> Algorithm:
        return type(self)()

    def checkParameterValues(self, parameters: dict[str, Any], context: QgsProcessingContext) -> tuple[bool, str]:
        """Let a choice be an index too, as it is in a model."""
        parameters = dict(parameters)
        for definition in self.parameterDefinitions():
            if isinstance(definition, QgsProcessingParameterEnum):
                try:
                    options = chosen(definition, parameters, context)
                except UserError as error:
                    return False, str(error)
                parameters[definition.name()] = options if definition.allowMultiple() else options[0]
        return super().checkParameterValues(parameters, context)

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback | None
    ) -> dict[str, Any]:
        from .job import Job

        try:
            for package in self.NEEDS:
                packages.require(package)
            with Job(self, parameters, context, feedback or QgsProcessingFeedback()) as job:
                return job.finish(self.run_job(job) or {})
        except UserError as error:
            message = str(error)
        except OSError as error:
            message = tr("A file could not be read or written: {reason}").format(reason=error)
        except MemoryError:
            message = tr("The computer ran out of memory. Use a smaller area, larger cells or fewer samples.")
        except Exception as error:
            message = packages.explain(error) or ""
            if not message:
                raise
        # Raised out here, so that no traceback keeps the run's files open.
        raise QgsProcessingException(message)
