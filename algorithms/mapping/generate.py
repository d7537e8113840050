"""Generate map."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.i18n import tr
from ..framework import common, parameters
from ..framework.algorithm import Algorithm

if TYPE_CHECKING:
    from ..framework.job import Job


class GenerateMap(Algorithm):
    ID = "generatemap"

    def displayName(self) -> str:
        return tr("Generate map")

    def paragraphs(self) -> list[str]:
        return [
            tr("Applies any model to every cell, in the area where it was trained or in another."),
            tr(
                "The score is relative: higher means more prone. A learner's runs from 0 to 1, but it is no absolute "
                "probability, since it depends on how many absences there were."
            ),
            tr(
                "Factors are matched by name, and categories by label. A model that uses classes applies its own "
                "breaks to an unclassed stack. A category that training never saw counts as neutral."
            ),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        belief = tr("For an evidential belief model only.")
        cluster = tr(
            "The address of your own Dask cluster, as in tcp://host:8786. Its workers must see the stack under the "
            "same path. Leave it empty to work on this computer."
        )
        self.add(
            common.any_model(),
            common.model_factors(),
            common.band_name(tr("What the map is called in tables. By default it is the method, such as cf-rf.")),
            common.threads(),
            parameters.advanced(parameters.string("SCHEDULER", tr("Dask scheduler"), cluster)),
            parameters.raster_output("OUTPUT", tr("Susceptibility"), tr("The score of every valid cell.")),
            parameters.raster_output(
                "UNCERTAINTY",
                tr("Uncertainty"),
                tr(
                    "The standard deviation among a forest's trees, an ensemble's members, or 20 refits on resampled "
                    "features. For weights of evidence it is the posterior's, and for evidential belief it is Unc."
                ),
                optional=True,
            ),
            parameters.raster_output(
                "APPLICABILITY",
                tr("Area of applicability"),
                tr("1 where a cell resembles the training samples, and 0 where the model is extrapolating."),
                optional=True,
            ),
            parameters.advanced(parameters.raster_output("DISBELIEF", tr("Disbelief"), belief, optional=True)),
            parameters.advanced(parameters.raster_output("PLAUSIBILITY", tr("Plausibility"), belief, optional=True)),
        )

    def run_job(self, job: Job) -> None:
        from ...core.mapping.generate import generate
        from ...core.mapping.layers import SCORE
        from ...ui import styles

        model, outputs = job.inputs.model("MODEL"), job.outputs
        name = job.inputs.text("NAME") or model.method
        wanted = [each for each in self.destinationParameterDefinitions() if outputs.wants(each.name())]
        layers = {SCORE if each.name() == "OUTPUT" else each.name().lower(): each for each in wanted}
        paths = {layer: outputs.path(each.name()) for layer, each in layers.items()}
        generate(model, job.inputs.raster("FACTORS"), name, paths, job.progress, job.inputs.text("SCHEDULER"))
        for layer, each in layers.items():
            outputs.style(each.name(), f"{each.description()} ({name})", styles.of_map(layer, paths[layer]))
