"""Every kind of model, fitted to one small table. Run as a script, it saves them or scores saved ones."""

import sys
from collections import Counter
from functools import cache
from pathlib import Path

import numpy as np

from susceptibility_mapper.core import learners, weights
from susceptibility_mapper.core.classes.conform import Conversion
from susceptibility_mapper.core.classes.labels import COMPASS, classed
from susceptibility_mapper.core.models import file
from susceptibility_mapper.core.models.bivariate import BivariateRecipe
from susceptibility_mapper.core.models.ensemble import EnsembleRecipe
from susceptibility_mapper.core.models.learned import LearnerRecipe
from susceptibility_mapper.core.progress import SILENT
from susceptibility_mapper.core.raster.factor import Factor
from susceptibility_mapper.core.samples.samples import Rows

RAW = Factor("slope"), Factor("aspect", "circular"), Factor("rock", "categorical", {1: "Marl", 2: "Tuff", 3: "Gneiss"})
CLASSED = classed(RAW[0], (10.0, 20.0, 30.0)), classed(RAW[1], COMPASS), RAW[2]
QUICK = {"rf": {"trees": 8}, "brt": {"trees": 8}, "svm": {"cost": 1.0, "gamma": 0.3}, "lmt": {"rounds": 4}}
HYBRIDS = [f"{table}-{learner}" for table in weights.METHODS for learner in learners.LEARNERS]
METHODS = [*weights.METHODS, *learners.LEARNERS, *HYBRIDS, "ensemble"]


def rows(count, seed):
    rng = np.random.RandomState(seed)  # its draws are the same in every NumPy
    values = np.float32([rng.uniform(0, 40, count), rng.uniform(-1, 360, count), rng.randint(1, 4, count)])
    return Rows(RAW, values, values[0] + 9 * (values[2] == 2) + rng.normal(0, 8, count) > 23, np.arange(count))


def recipe(method):
    if method == "ensemble":
        return EnsembleRecipe(RAW, tuple(map(recipe, ("woe", "rf", "cf-svm"))), 3, 1)
    if method in weights.METHODS:
        codes = Conversion(RAW, CLASSED)(rows(5000, 1).values)
        return BivariateRecipe(CLASSED, method, tuple(dict(sorted(Counter(map(int, each)).items())) for each in codes))
    table, _, name = method.rpartition("-")
    learner = learners.learner(name)
    settings = learner.complete(QUICK.get(name, {}))
    return LearnerRecipe(CLASSED if table else RAW, learner, settings, 1, recipe(table) if table else None)


@cache
def fitted(method):
    return recipe(method).fit(rows(5000, 1).take(np.arange(150)), SILENT)


def save_all(folder):
    for method in METHODS:
        file.save(fitted(method), folder / f"{method}.smodel")


def score_all(folder):
    return np.array([file.load(folder / f"{method}.smodel").predict(rows(500, 2)) for method in METHODS])


if __name__ == "__main__":
    given, own = map(Path, sys.argv[1:])
    save_all(own)
    np.save(own / "scores.npy", [score_all(given), score_all(own)])
