"""ROC and AUC."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingOutputNumber

from ...core.i18n import tr
from ..framework import common, parameters
from ..framework.algorithm import Algorithm

if TYPE_CHECKING:
    from ..framework.job import Job


class Roc(Algorithm):
    ID = "roc"

    def displayName(self) -> str:
        return tr("ROC and AUC")

    def paragraphs(self) -> list[str]:
        return [
            tr("Scores maps on validation samples, and tests whether they differ."),
            tr(
                "The AUC is the chance that an occurrence scores above an absence: 0.5 is guessing, and 1 is perfect. "
                "Its error, interval and tests are DeLong's, with each feature's cells counted as one piece of "
                "evidence."
            ),
            tr(
                "The success and prediction rate curves set occurrences against area. They need no absences, and give "
                "the AUC when the samples have none."
            ),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        self.add(
            parameters.layers("MAPS", tr("Maps"), tr("One or more rasters in which a higher score means more prone.")),
            common.validation(),
            common.training(
                optional=True, text=tr("They give the success rate, and each map's threshold at Youden's point.")
            ),
            parameters.advanced(
                parameters.number(
                    "THRESHOLD",
                    tr("Threshold"),
                    tr(
                        "The score from which a cell counts as predicted. By default it is Youden's point on the "
                        "training samples, or the map's median without them."
                    ),
                    None,
                    -1e12,
                )
            ),
            common.threads(),
            parameters.table_output("TABLE", tr("Accuracy"), tr("The AUC and the confusion measures of each map.")),
            parameters.table_output("CURVES", tr("Curves"), tr("The points of each curve."), default=False),
            parameters.table_output(
                "PAIRS", tr("Comparisons"), tr("The difference between each two maps."), default=False
            ),
            parameters.report_output(tr("The curves and the tables.")),
            QgsProcessingOutputNumber("AUC", tr("AUC of the first map")),
        )

    def run_job(self, job: Job) -> dict[str, Any]:
        from ...core.classes.zones import single_band
        from ...core.raster.stack import cached_together
        from ...core.samples.layer import TRAINING, VALIDATION
        from ...core.validation.roc import score_maps
        from ...ui.reports.roc import roc_report

        inputs, progress = job.inputs, job.progress
        maps = cached_together([single_band(stack) for stack in inputs.rasters("MAPS", precise=True)])
        samples = inputs.samples("SAMPLES", maps[0], VALIDATION, progress.part(0, 0.2))
        training = (
            inputs.samples("TRAINING", maps[0], TRAINING, progress.part(0.2, 0.3)) if inputs.given("TRAINING") else None
        )
        scoring = score_maps(maps, samples, training, inputs.optional_number("THRESHOLD"), progress.part(0.3, 1))
        for row in scoring.main_rows():
            progress.info("{map}: AUC {auc:.3f} ({ci_low:.3f}–{ci_high:.3f})".format(**row))
        job.outputs.table("TABLE", scoring.table())
        job.outputs.table("CURVES", scoring.curve_table())
        job.outputs.table("PAIRS", scoring.pair_table())
        if job.outputs.wants("REPORT"):
            job.outputs.report(roc_report(scoring, progress))
        return {"AUC": scoring.rows[0]["auc"]}
