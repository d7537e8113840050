"""From the user's layers to validated maps."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ..classes.methods import METHODS as BREAK_METHODS
from ..classes.zones import classify_map
from ..errors import UserError
from ..i18n import tr
from ..mapping.generate import generate
from ..mapping.layers import APPLICABILITY, SCORE
from ..metrics import auc
from ..models.bivariate import BivariateModel, BivariateRecipe
from ..models.ensemble import EnsembleModel
from ..models.file import save
from ..models.learned import LearnerModel
from ..models.model import Model, Recipe
from ..progress import SILENT, Progress
from ..raster.stack import Stack
from ..samples.options import Sampling
from ..samples.prepare import prepare
from ..samples.samples import Samples
from ..table import Table, concatenate, from_rows, height, table, where
from ..validation.cross import RANDOM, SPATIAL, fit_all
from ..validation.explanation import Explanation, explain
from ..validation.roc import Scoring, score_maps
from ..validation.scai import scai_table
from ..vector.features import Features
from .contest import Contest, Rules, hold_contest, recipes_for
from .factors import Classing, Factors, Sources, make_factors

ZONES = 5
SIGNIFICANCE = 0.05


@dataclass(frozen=True)
class Plan:
    """`splits` is how many times the split and the draw of absences are made. The first is the study's own."""

    inventory: Features
    sources: Sources
    classing: Classing
    sampling: Sampling
    rules: Rules
    splits: int


@dataclass(frozen=True)
class Study:
    """The lists follow the order of the contest's models. `spread` has the validation AUC of each method and split."""

    plan: Plan
    folder: Path
    factors: Factors
    training: Samples
    validation: Samples
    contest: Contest
    zones: list[Table]
    scoring: Scoring
    scai: list[Table]
    explanation: Explanation
    spread: Table

    @property
    def best(self) -> Model:
        return self.contest.models[self.contest.best]

    def comparison(self) -> Table:
        """A row for each method. It is `tied` unless the validation samples tell it from the chosen one."""
        best, cross, rows = self.best.method, self.contest.cross, []
        p = {
            pair["map" if pair["other"] == best else "other"]: pair["p"]
            for pair in self.scoring.pairs
            if best in (pair["map"], pair["other"])
        }
        for index, scored in enumerate(self.scoring.main_rows()):
            method = scored["map"]
            row = {"method": method, **{name: scored[name] for name in ("auc", "ci_low", "ci_high")}}
            row.update(auc_random_cv=cross.mean(index, RANDOM), auc_spatial_cv=cross.mean(index, SPATIAL))
            row.update(chosen=method == best, tied=not p.get(method, 1) < SIGNIFICANCE, p=p.get(method))
            row["auc_hull"] = scored["auc_hull"]
            if self.plan.splits > 1:
                aucs = where(self.spread, "method", method)["auc"]
                row.update(auc_mean=np.nanmean(aucs), auc_min=np.nanmin(aucs), auc_max=np.nanmax(aucs))
            rows.append(row)
        return from_rows(sorted(rows, key=lambda row: -row["auc_random_cv"] - row["auc_spatial_cv"]))

    def tables(self) -> dict[str, Table]:
        models, cross = self.contest.models, self.contest.cross

        def by_method(parts: Sequence[Table]) -> Table:
            return concatenate({"method": [model.method] * height(part), **part} for model, part in zip(models, parts))

        tables = {
            "comparison": self.comparison(),
            "multicollinearity": self.factors.collinearity.table(),
            "classes": self.factors.classes,
            "cross_validation": by_method([cross.table(index) for index in range(len(models))]),
            "roc": self.scoring.table(),
            "roc_curves": self.scoring.curve_table(),
            "roc_pairs": self.scoring.pair_table(),
            "zones": by_method(self.zones),
            "scai": concatenate(self.scai),
            "importance": self.explanation.importance,
            "responses": self.explanation.response_table(),
            "splits": self.spread,
            **{f"weights_{model.method}": model.table() for model in self.weights_tables()},
        }
        for model in models:
            if isinstance(model, EnsembleModel):
                tables["ensemble"] = table(method=[member.method for member in model.members], weight=model.weights)
        return {name: content for name, content in tables.items() if height(content)}

    def weights_tables(self) -> list[BivariateModel]:
        """Those that were run, on their own or within a hybrid."""
        recipes = [m.recipe.weights if isinstance(m, LearnerModel) else m.recipe for m in self.contest.models]
        found = {recipe.method: recipe for recipe in recipes if isinstance(recipe, BivariateRecipe)}
        return [recipe.fit(self.training.rows, SILENT) for recipe in found.values()]


def run_study(plan: Plan, folder: Path, progress: Progress) -> Study:
    factors = make_factors(plan.sources, plan.classing, folder, progress.part(0, 0.1))
    training, validation = draw_samples(plan, factors.stack, plan.sampling.seed, progress.part(0.1, 0.11))
    recipes = recipes_for(plan.rules, factors, progress.part(0.11, 0.12))
    progress.info(tr("Cross-validating: {methods}.").format(methods=", ".join(recipe.method for recipe in recipes)))
    fitted = 0.12 + 0.68 * 11 / (10 + plan.splits)
    contest = hold_contest(recipes, training, plan.rules, progress.part(0.12, fitted))
    best = contest.models[contest.best]
    progress.info(tr("Cross-validation on the training samples chose {method}.").format(method=best.method))
    spread = _spread(plan, factors.stack, recipes, contest.models, validation, progress.part(fitted, 0.8))

    for name in ("models", "maps", "zones"):
        (folder / name).mkdir()
    maps, zones, scai = [], [], []
    zoning = plan.classing.method if plan.classing.method != "manual" else BREAK_METHODS[0]
    for model, part in progress.part(0.8, 0.93).each(contest.models):
        save(model, folder / "models" / f"{model.method}.smodel")
        paths = {SCORE: folder / "maps" / f"{model.method}.tif"}
        if model is best:
            paths[APPLICABILITY] = folder / "applicability.tif"
        generate(model, factors.stack, model.method, paths, part if model is best else part.quiet())
        maps.append(Stack.open(str(paths[SCORE]), precise=True))
        path = folder / "zones" / f"{model.method}.tif"
        zones.append(classify_map(maps[-1], zoning, ZONES, (), path, part.quiet()))
        zoned = Stack.open(str(path))
        scai.append(scai_table(model.method, zoned, validation.read(zoned, part.quiet()), part.quiet()))
    scoring = score_maps(maps, validation, training, None, progress.part(0.93, 0.96), contest.best)
    explanation = explain(best, contest.cross.first_folds(contest.best), plan.rules.seed, progress.part(0.96, 1))
    return Study(plan, folder, factors, training, validation, contest, zones, scoring, scai, explanation, spread)


def draw_samples(plan: Plan, stack: Stack, seed: int, progress: Progress) -> tuple[Samples, Samples]:
    training, validation = prepare(plan.inventory, stack, None, replace(plan.sampling, seed=seed), progress)
    if not validation.presence.any():
        message = tr("{layer} leaves no occurrence for validation. Raise VALIDATION_PERCENT, or add occurrences.")
        raise UserError(message.format(layer=plan.inventory.label))
    return training.read(stack, progress.quiet()), validation.read(stack, progress.quiet())


def _spread(
    plan: Plan,
    stack: Stack,
    recipes: Sequence[Recipe],
    models: Sequence[Model],
    validation: Samples,
    progress: Progress,
) -> Table:
    """Refit every method on further splits. These show the part that luck plays, and choose nothing."""
    tables = []
    for split, part in progress.each(range(plan.splits if plan.splits > 1 else 0)):
        if split:
            training, validation = draw_samples(plan, stack, plan.sampling.seed + split, part.quiet())
            models = fit_all(recipes, training.rows, part)
        rows = validation.rows
        aucs = [np.nan if rows.presence.all() else auc(rows.presence, model.predict(rows, part)) for model in models]
        tables.append(table(split=split + 1, method=[model.method for model in models], auc=aucs))
    return concatenate(tables)
