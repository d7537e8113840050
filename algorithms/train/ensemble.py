"""Ensemble."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.i18n import tr
from ..framework import common, parameters
from ..framework.algorithm import Algorithm

if TYPE_CHECKING:
    from ..framework.job import Job


class Ensemble(Algorithm):
    ID = "ensemble"
    NEEDS = ("scipy",)

    def displayName(self) -> str:
        return tr("Ensemble")

    def paragraphs(self) -> list[str]:
        return [
            tr("Combines any models into one, which is often better than the best of them."),
            tr(
                "Each model is fitted again to the training samples. Its out-of-fold scores put it on a common scale "
                "and decide its weight. The result maps, cross-validates and explains like any other model."
            ),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        self.add(
            parameters.layers("MODELS", tr("Models"), tr("Two or more .smodel files."), parameters.FILE),
            common.factors(tr("A stack with every factor of every model. An unclassed one suits them all.")),
            common.training(),
            common.folds(),
            common.seed(),
            common.threads(),
            parameters.model_output(),
            parameters.table_output("TABLE", tr("Members"), tr("Each model's weight, and its cross-validated AUC.")),
        )

    def run_job(self, job: Job) -> None:
        from ...core.models.ensemble import EnsembleRecipe

        inputs, progress = job.inputs, job.progress
        members = [model.recipe for model in inputs.models("MODELS")]
        recipe = EnsembleRecipe.of(members, inputs.raster("FACTORS"), inputs.integer("FOLDS"), inputs.integer("SEED"))
        recipe, samples = inputs.refitting(recipe, progress.part(0, 0.1))
        model = recipe.fit(samples.rows, progress.part(0.1, 0.6))
        job.outputs.model(model)
        progress.info(tr("The ensemble's weights: {weights}.").format(weights=model.describe()))
        if job.outputs.wants("TABLE"):
            job.outputs.table("TABLE", model.table(progress.part(0.6, 1)))
