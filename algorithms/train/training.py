"""What the training algorithms share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.errors import UserError
from ...core.i18n import tr
from ...core.learners.learner import Learner
from ..framework import common, parameters
from ..framework.parameters import Parameter

if TYPE_CHECKING:
    from ...core.models.bivariate import BivariateRecipe
    from ...core.raster.stack import Stack
    from ..framework.job import Job

NEEDS = ("scipy", "sklearn")


def inputs() -> list[Parameter]:
    weights = tr(
        "A model from one of the weights tables makes this a hybrid: the learner then sees each class's weight in "
        "place of the factor's value. The table supplies the method and the classes; the weights are worked out again "
        "from the training samples."
    )
    return [
        common.factors(),
        common.training(),
        parameters.model("WEIGHTS", tr("Weights model, for a hybrid"), weights, optional=True),
    ]


def setting(learner: Learner, name: str, label: str, text: str) -> Parameter:
    """The parameter for one of the learner's settings."""
    setting = learner.settings[name]
    if setting.choices:
        return parameters.choice(name.upper(), label, text, setting.choices, str(setting.default))
    return parameters.number(name.upper(), label, text, setting.default, setting.low, setting.high)  # type: ignore[arg-type]


def outputs() -> list[Parameter]:
    """The advanced parameters that close every form, and the outputs."""
    importance = tr("For each factor, the AUC that is lost on held-out samples when its values are shuffled.")
    return [
        common.use_factors(),
        common.seed(),
        common.threads(),
        parameters.model_output(),
        parameters.table_output("IMPORTANCE", tr("Importance of the factors"), importance),
        parameters.report_output(tr("The fitted model, its settings, and the importance of the factors.")),
    ]


def train(job: Job, learner: Learner) -> None:
    from ...core.models.learned import LearnerRecipe
    from ...core.validation.assessment import assess
    from ...ui.reports.training import training_report

    progress, seed = job.progress, job.inputs.integer("SEED")
    stack = job.inputs.factors()
    weights = _weights(job, stack) if job.inputs.given("WEIGHTS") else None
    factors = weights.factors if weights else tuple(stack.factors)
    recipe = LearnerRecipe(factors, learner, learner.complete(read_settings(job, learner)), seed, weights)
    recipe, samples = job.inputs.refitting(recipe, progress.part(0, 0.15))
    assessed = job.outputs.wants("IMPORTANCE") or job.outputs.wants("REPORT")
    model = recipe.fit(samples.rows, progress.part(0.15, 0.5 if assessed else 1))
    job.outputs.model(model)
    if assessed:
        assessment = assess(model, progress.part(0.5, 1))
        job.outputs.table("IMPORTANCE", assessment.importance)
        job.outputs.style("IMPORTANCE", tr("Importance ({method})").format(method=model.method))
        if job.outputs.wants("REPORT"):
            job.outputs.report(training_report(model, samples, assessment, progress))


def read_settings(job: Job, learner: Learner) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    for name, setting in learner.settings.items():
        if job.inputs.given(name.upper()):
            read = job.inputs.integer if isinstance(setting.low, int) else job.inputs.number
            settings[name] = job.inputs.choice(name.upper()) if setting.choices else read(name.upper())
    return settings


def _weights(job: Job, stack: Stack) -> BivariateRecipe:
    """The method and the classes of WEIGHTS, for the factors in use. Its counts are left behind."""
    from ...core.models.bivariate import BivariateRecipe

    recipe = job.inputs.model("WEIGHTS").recipe
    if not isinstance(recipe, BivariateRecipe):
        message = tr("WEIGHTS must be the model of a weights table, such as Frequency ratio, but this one is {method}.")
        raise UserError(message.format(method=recipe.method))
    factors = {factor.key: factor for factor in recipe.factors}
    if extra := ", ".join(factor.name for factor in stack.factors if factor.key not in factors):
        message = tr("The weights table has no classes for {names}, so the hybrid cannot use them.").format(names=extra)
        if job.inputs.given("USE_FACTORS"):
            raise UserError(message)
        job.progress.warn(message)
    used = [factors[factor.key] for factor in stack.factors] if job.inputs.given("USE_FACTORS") else factors.values()
    return BivariateRecipe(tuple(used), recipe.name, ())
