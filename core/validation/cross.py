"""Random and spatial cross-validation of whole recipes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..errors import UserError
from ..folds import random_folds, spatial_folds
from ..i18n import tr
from ..models.ensemble import EnsembleRecipe
from ..models.model import Model, Recipe
from ..parallel import imap
from ..progress import Progress
from ..samples.samples import Rows, Samples
from ..table import Table, concatenate, table
from .held_out import Folds, fold_aucs

RANDOM, SPATIAL = SCHEMES = ("random", "spatial")


class Partition(NamedTuple):
    scheme: str
    repeat: int
    fold: np.ndarray


@dataclass(frozen=True)
class CrossValidation:
    """`scores` is recipes by partitions by samples: each sample's score while it was held out.

    `first_models` is folds by recipes, for the first random partition.
    """

    samples: Samples
    partitions: list[Partition]
    scores: np.ndarray
    first_models: list[list[Model]]

    def first_folds(self, recipe: int) -> Folds:
        return Folds(self.samples.rows, self.partitions[0].fold, [models[recipe] for models in self.first_models])

    def aucs(self, recipe: int, scheme: str) -> np.ndarray:
        """The AUC of every fold that has both occurrences and absences."""
        found = np.array(self.table(recipe, scheme)["auc"])
        return found[~np.isnan(found)]

    def mean(self, recipe: int, scheme: str) -> float:
        return float(self.aucs(recipe, scheme).mean())

    def verdict(self, recipe: int) -> str:
        message = tr("The cross-validated AUC is {random:.3f} within the study area, and {spatial:.3f} on new ground.")
        return message.format(random=self.mean(recipe, RANDOM), spatial=self.mean(recipe, SPATIAL))

    def table(self, recipe: int, scheme: str = "") -> Table:
        presence = self.samples.presence
        return concatenate(
            table(
                scheme=partition.scheme,
                repeat=partition.repeat + 1,
                fold=np.unique(partition.fold) + 1,
                occurrences=np.bincount(partition.fold, presence).astype(int),
                absences=np.bincount(partition.fold, ~presence).astype(int),
                auc=fold_aucs(presence, scores, partition.fold),
            )
            for partition, scores in zip(self.partitions, self.scores[recipe])
            if scheme in ("", partition.scheme)
        )


def cross_validate(
    recipes: Sequence[Recipe], samples: Samples, folds: int, repeats: int, seed: int, progress: Progress
) -> CrossValidation:
    """Every recipe meets the same folds, so their results are paired."""
    rows, places, partitions = samples.rows, samples.metres(), []
    for repeat, each in enumerate(np.random.SeedSequence(seed).generate_state(repeats).tolist()):
        partitions.append(Partition(RANDOM, repeat, random_folds(rows.presence, rows.groups, folds, each)))
        partitions.append(Partition(SPATIAL, repeat, spatial_folds(rows.presence, rows.groups, places, folds, each)))
    if (found := partitions[0].fold.max() + 1) < folds:
        progress.warn(tr("There are only enough features for {count} folds.").format(count=found))
    if any(np.unique(partition.fold[~rows.presence]).size < 2 for partition in partitions):
        message = tr(
            "The absences of {layer} lie in one region, so there can be no spatial folds. Spread them over the area."
        )
        raise UserError(message.format(layer=samples.label))
    tasks = [(index, partition.fold == fold) for index, partition in enumerate(partitions) for fold in range(found)]

    def run(task: tuple[int, np.ndarray]) -> tuple[list[Model], list[np.ndarray]]:
        held, models = rows.take(task[1]), fit_all(recipes, rows.take(~task[1]), progress.quiet())
        return models, [model.predict(held, progress) for model in models]

    scores, kept = np.empty((len(recipes), len(partitions), len(rows))), []
    for (index, held), (models, predicted) in zip(tasks, imap(run, tasks, progress)):
        scores[:, index, held] = predicted
        kept += [models] * (index == 0)
    return CrossValidation(samples, partitions, scores, kept)


def fit_all(recipes: Sequence[Recipe], rows: Rows, progress: Progress) -> list[Model]:
    """Fit each recipe. An ensemble shares the members that are also listed on their own."""
    groups = [recipe.members if isinstance(recipe, EnsembleRecipe) else (recipe,) for recipe in recipes]
    singles = {id(single): single for group in groups for single in group}
    models = imap(lambda single: single.fit(rows, progress.quiet()), list(singles.values()), progress.part(0, 0.5))
    fitted = dict(zip(singles, list(models)))
    return [
        recipe.combine([fitted[id(member)] for member in group], rows, progress.part(0.5, 1))
        if isinstance(recipe, EnsembleRecipe)
        else fitted[id(recipe)]
        for recipe, group in zip(recipes, groups)
    ]
