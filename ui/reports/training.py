"""The report of a trained learner."""

from __future__ import annotations

from importlib import import_module

from ...core.i18n import tr
from ...core.models.learned import LearnerModel
from ...core.progress import Progress
from ...core.samples.samples import Samples
from ...core.table import table
from ...core.validation.assessment import Assessment
from ...core.validation.confusion import Confusion
from ..plots.bars import bars
from ..report import Report


def training_report(model: LearnerModel, samples: Samples, assessment: Assessment, progress: Progress) -> Report:
    recipe = model.recipe
    report = Report(f"{tr(recipe.learner.title)} ({model.method})", progress)
    report.paragraph(tr("Trained on {samples}.").format(samples=samples.describe()), "lead")
    if recipe.weights:
        text = tr(
            "This is a hybrid. In place of each factor's value, the learner sees its class's weight by: {method}."
        )
        report.paragraph(text.format(method=tr(recipe.weights.rule.title)))
    _accuracy(report, model, assessment)
    _importance(report, assessment)
    import_module(f".learners.{recipe.learner.id}", __package__).describe(report, model.fit, model.encoder.columns)
    report.heading(tr("Settings"))
    settings = {**model.settled().settings, "seed": recipe.seed}
    report.facts({name.upper(): tr("automatic") if value is None else str(value) for name, value in settings.items()})
    report.paragraph(recipe.learner.citation, "note")
    return report


def _accuracy(report: Report, model: LearnerModel, assessment: Assessment) -> None:
    report.heading(tr("Accuracy"))
    if assessment.scores is None:
        report.paragraph(
            tr("There are too few features to hold any out, so the accuracy is unknown.")
            if assessment.folds is None
            else tr(
                "The settings were tuned on all of these samples, so any accuracy measured here would be too high. "
                "Cross-validate repeats the tuning in each fold; ROC scores the map on the validation samples."
            )
        )
        return
    confusion = Confusion.at(0.5, model.rows.presence, assessment.scores)
    source = (
        tr("These figures are from {folds} folds of whole features, with any weights refitted in each.")
        if assessment.folds
        else tr("These figures are out of bag: each sample is scored by the trees that did not see it.")
    )
    caution = tr("They tell how well the model fills gaps in this area. For new ground, use Cross-validate.")
    report.paragraph(f"{source.format(folds=assessment.folds)} {caution}")
    measures = confusion.measures()
    error = f"{100 * (1 - measures['accuracy']):.1f}%"
    report.facts({"AUC": assessment.auc, tr("Error at a score of 0.5"): error, tr("Kappa"): measures["kappa"]})
    matrix = table(
        observed=[tr("Occurrence"), tr("Absence")],
        yes=[confusion.tp, confusion.fp],
        no=[confusion.fn, confusion.tn],
        error=[1 - measures["sensitivity"], 1 - measures["specificity"]],
    )
    headings = {"observed": tr("Observed"), "yes": tr("Predicted occurrence"), "no": tr("Predicted absence")}
    report.table(matrix, {**headings, "error": tr("Error")})


def _importance(report: Report, assessment: Assessment) -> None:
    if assessment.folds is None:
        return
    importance = assessment.importance
    own = {"gini": tr("Gini importance"), "relative_influence": tr("Relative influence")}
    headings = {name: own.get(name, name) for name in importance}
    headings.update(factor=tr("Factor"), importance=tr("AUC lost by shuffling"))
    report.heading(tr("Importance of the factors"))
    panels = {title: importance[name] for name, title in headings.items() if name != "factor"}
    caption = tr("Factors that are correlated share their importance, so each looks weaker than it is.")
    report.figure(lambda: bars(importance["factor"], panels), caption)
    report.table(importance, headings)
