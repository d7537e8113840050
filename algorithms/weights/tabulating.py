"""What the weights tables share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.i18n import tr
from ..framework import common, parameters
from ..framework.parameters import Parameter

if TYPE_CHECKING:
    from ..framework.job import Job


def usage() -> str:
    return tr(
        "The table counts the training occurrences against all valid cells; absences play no part. The model goes to "
        "Generate map, or to a learner to make a hybrid."
    )


def form() -> list[Parameter]:
    return [
        common.factors(tr("A stack from Classify factors, or one of categories."), tr("Classed stack")),
        common.training(),
        common.use_factors(),
        common.threads(),
        parameters.table_output("TABLE", tr("Weights table"), tr("A row for each class of each factor.")),
        parameters.model_output(optional=True),
        parameters.raster_output(
            "WEIGHTED", tr("Weighted stack"), tr("The stack with each class replaced by its weight."), optional=True
        ),
        parameters.report_output(tr("The table of each factor, with its weights drawn as bars.")),
    ]


def tabulate(job: Job, method: str) -> dict[str, Any]:
    from ...core.classes.census import as_classes
    from ...core.mapping.weighted import write_weighted
    from ...core.models.bivariate import BivariateRecipe
    from ...core.samples.layer import TRAINING
    from ...core.weights.independence import agterberg_cheng
    from ...ui import styles
    from ...ui.reports.weights import weights_report

    progress, outputs = job.progress, job.outputs
    stack = as_classes(job.inputs.factors(), progress).cached()
    recipe = BivariateRecipe.of(method, stack.factors, stack, progress.part(0, 0.4))
    samples = job.inputs.samples("TRAINING", stack, TRAINING, progress.part(0.4, 0.5))
    model = recipe.fit(samples.rows, progress)
    outputs.table("TABLE", model.table())
    outputs.style("TABLE", tr(recipe.rule.title))
    outputs.model(model)
    test = None
    if method == "woe" and (outputs.wants("MODEL") or outputs.wants("REPORT")):
        test = agterberg_cheng(model, stack, progress.part(0.5, 0.7))
        (progress.warn if test.rejected else progress.info)(test.verdict())
    if outputs.wants("WEIGHTED"):
        write_weighted(model, stack, outputs.path("WEIGHTED"), progress.part(0.7, 1))
        outputs.style("WEIGHTED", tr("Weighted stack"), styles.automatic(outputs.path("WEIGHTED")))
    if outputs.wants("REPORT"):
        outputs.report(weights_report(model, samples, test, progress))
    return {"INDEPENDENCE_Z": test.z, "OBSERVED_OVER_EXPECTED": test.observed / test.expected} if test else {}
