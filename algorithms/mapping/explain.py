"""Explain a model."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.i18n import tr
from ..framework import common, parameters
from ..framework.algorithm import Algorithm

if TYPE_CHECKING:
    from ..framework.job import Job


class Explain(Algorithm):
    ID = "explain"

    def displayName(self) -> str:
        return tr("Explain a model")

    def paragraphs(self) -> list[str]:
        return [
            tr("Shows which factors a model relies on, and how its score responds to each."),
            tr(
                "Importance is the AUC that is lost on held-out features when a factor is shuffled, with the model "
                "refitted in each fold. A response curve is the samples' mean score when the factor is set to each "
                "value in turn. Both describe the model, and neither proves a cause."
            ),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        self.add(
            common.any_model(),
            common.model_factors(),
            common.training(),
            common.folds(),
            common.seed(),
            common.threads(),
            parameters.table_output("TABLE", tr("Importance of the factors"), tr("A row for each factor.")),
            parameters.table_output("CURVES", tr("Response curves"), tr("The points of each curve."), default=False),
            parameters.report_output(tr("The importance and the response curves, drawn.")),
        )

    def run_job(self, job: Job) -> None:
        from ...core.folds import random_folds
        from ...core.validation.explanation import explain
        from ...core.validation.held_out import Folds
        from ...ui.reports.explanation import explanation_report

        inputs, model = job.inputs, job.inputs.model("MODEL")
        recipe, samples = inputs.refitting(model.recipe, job.progress.part(0, 0.1))
        rows, seed = samples.rows, inputs.integer("SEED")
        fold = random_folds(rows.presence, rows.groups, inputs.integer("FOLDS"), seed)
        found = explain(
            model, Folds.fit(recipe, rows, fold, job.progress.part(0.1, 0.8)), seed, job.progress.part(0.8, 1)
        )
        job.outputs.table("TABLE", found.importance)
        job.outputs.table("CURVES", found.response_table())
        if job.outputs.wants("REPORT"):
            job.outputs.report(explanation_report(model.method, found, job.progress))
