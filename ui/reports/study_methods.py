"""How a study was made, in the form that a paper's methods section needs."""

from __future__ import annotations

import platform
import sys
from collections.abc import Mapping

from osgeo import gdal

from ...core.about import version
from ...core.i18n import tr
from ...core.models.bivariate import BivariateRecipe
from ...core.models.ensemble import EnsembleRecipe
from ...core.models.learned import LearnerRecipe
from ...core.models.model import Recipe
from ...core.raster.ground import Ground
from ...core.study.study import Study
from ..report import Report

_REFERENCES = (
    "Brenning, A. (2012). Proceedings of IGARSS 2012, 5372–5375.",
    "DeLong, E. R., DeLong, D. M. and Clarke-Pearson, D. L. (1988). Biometrics 44, 837–845.",
    "Fisher, W. D. (1958). Journal of the American Statistical Association 53, 789–798.",
    "Fox, J. and Monette, G. (1992). Journal of the American Statistical Association 87, 178–183.",
    "Meyer, H. and Pebesma, E. (2021). Methods in Ecology and Evolution 12, 1620–1633.",
    "Obuchowski, N. A. (1997). Biometrics 53, 567–578.",
    "Süzen, M. L. and Doyuran, V. (2004). Environmental Geology 45, 665–679.",
)
_STACKING = "Breiman, L. (1996). Machine Learning 24, 49–64."


def title_of(recipe: Recipe) -> str:
    if isinstance(recipe, LearnerRecipe):
        title = " + ".join(tr(part.title) for part in (recipe.weights and recipe.weights.rule, recipe.learner) if part)
    else:
        title = tr(recipe.rule.title) if isinstance(recipe, BivariateRecipe) else tr("Ensemble")
    return title if title.lower() == recipe.method else f"{title} ({recipe.method})"


def _citations(recipe: Recipe) -> list[str]:
    if isinstance(recipe, LearnerRecipe):
        return [*(_citations(recipe.weights) if recipe.weights else ()), recipe.learner.citation]
    return [recipe.rule.citation if isinstance(recipe, BivariateRecipe) else _STACKING]


def add_methods(report: Report, study: Study) -> None:
    plan, factors = study.plan, study.factors
    report.heading(tr("Methods"))
    across, down = Ground(factors.stack.grid).cell_size()
    text = tr(
        "The factors were aligned to cells of {across:.3g} × {down:.3g} m. While any had a variance inflation factor "
        "above 10 (generalised after Fox and Monette 1992), the worst was dropped. That left: {names}. For the weights "
        "tables and hybrids, they were cut into at most {classes} classes by the method “{method}”; natural breaks are "
        "the exact ones of Fisher (1958)."
    )
    names = ", ".join(factor.name for factor in factors.stack.factors)
    report.paragraph(
        text.format(across=across, down=down, names=names, classes=plan.classing.classes, method=plan.classing.method)
    )
    splits = {
        "random": tr("Whole features were split at random."),
        "spatial": tr("Whole features were split by spatial blocks."),
        "expression": tr("Whole features were split by an expression."),
    }
    absences = (
        tr("Absences were drawn at random from the cells with no occurrence.")
        if study.training.has_drawn
        else tr("The absences are those of the inventory.")
    )
    training = tr("Training: {samples}.").format(samples=study.training.describe())
    validation = tr("Validation: {samples}.").format(samples=study.validation.describe())
    report.paragraph(" ".join([absences, splits[plan.sampling.split], training, validation]))
    text = tr(
        "Each method was cross-validated on the training samples in {folds} random and {folds} spatial folds (Brenning "
        "2012) of whole features, with its weights, scaling and tuning fitted again in each. The one with the highest "
        "mean of the two AUCs was chosen, or an ensemble if it came within one standard error of that. "
        "All were then scored once on the validation samples. Intervals and tests are "
        "those of DeLong et al. (1988), with each feature as one cluster (Obuchowski 1997). The zones were checked "
        "with the seed cell area index (Süzen and Doyuran 2004), and extrapolation after Meyer and Pebesma (2021)."
    )
    report.paragraph(text.format(folds=len(study.contest.cross.first_models)))
    recipes = {
        part.method: part
        for model in study.contest.models
        for part in (*(model.recipe.members if isinstance(model.recipe, EnsembleRecipe) else ()), model.recipe)
    }
    report.items([f"{title_of(recipe)}: {' '.join(_citations(recipe))}" for recipe in recipes.values()])
    report.heading(tr("Other references"), 3)
    report.items(_REFERENCES)


def add_reproduction(report: Report, command: str, versions: Mapping[str, str]) -> None:
    report.heading(tr("How to repeat this study"))
    report.paragraph(tr("The study's folder has every table as CSV, and each figure as SVG and as PNG at 300 dpi."))
    report.code(command)
    libraries = {"NumPy": "numpy", "SciPy": "scipy", "scikit-learn": "sklearn", "Numba": "numba"}
    used = {name: sys.modules[module].__version__ for name, module in libraries.items() if module in sys.modules}
    report.facts(
        {
            "Susceptibility Mapper": version(),
            **versions,
            "Python": platform.python_version(),
            "GDAL": gdal.__version__,
            **used,
        }
    )
