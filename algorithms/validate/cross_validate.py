"""Cross-validate."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingOutputNumber

from ...core.i18n import tr
from ..framework import common, parameters
from ..framework.algorithm import Algorithm

if TYPE_CHECKING:
    from ..framework.job import Job


class CrossValidate(Algorithm):
    ID = "crossvalidate"

    def displayName(self) -> str:
        return tr("Cross-validate")

    def paragraphs(self) -> list[str]:
        return [
            tr("Estimates how well a model predicts, both within the study area and on new ground."),
            tr(
                "Random folds hold out whole features from all over the area: they tell how well the map fills gaps. "
                "Spatial folds hold out whole regions with equally many occurrences: they tell how well it would do in "
                "the next valley."
            ),
            tr("The model's whole recipe is fitted again in each fold: weights, scaling and tuning included."),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        self.add(
            common.any_model(),
            common.model_factors(),
            common.training(),
            common.folds(),
            common.repeats(3),
            common.seed(),
            common.threads(),
            parameters.table_output("TABLE", tr("Cross-validation"), tr("The AUC of every fold.")),
            parameters.report_output(tr("Both results side by side, and a map of the spatial folds.")),
            QgsProcessingOutputNumber("AUC_RANDOM", tr("Mean AUC of the random folds")),
            QgsProcessingOutputNumber("AUC_SPATIAL", tr("Mean AUC of the spatial folds")),
        )

    def run_job(self, job: Job) -> dict[str, Any]:
        from ...core.validation.cross import SCHEMES, cross_validate
        from ...ui.reports.cross import cross_report

        inputs = job.inputs
        recipe, samples = inputs.refitting(inputs.model("MODEL").recipe, job.progress.part(0, 0.05))
        folds, repeats, seed = (inputs.integer(name) for name in ("FOLDS", "REPEATS", "SEED"))
        found = cross_validate([recipe], samples, folds, repeats, seed, job.progress.part(0.05, 1))
        job.progress.info(found.verdict(0))
        job.outputs.table("TABLE", found.table(0))
        if job.outputs.wants("REPORT"):
            job.outputs.report(cross_report(recipe.method, found, job.progress))
        return {f"AUC_{scheme.upper()}": found.mean(0, scheme) for scheme in SCHEMES}
