"""The forest and the boosted trees, and the three ways to walk them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from sklearn.ensemble import GradientBoostingClassifier, RandomForestClassifier
from support.equations import Log, design_of, outcomes, reference_table, train

from susceptibility_mapper.core.learners.trees import total
from susceptibility_mapper.core.learners.trees.ensemble import LEAF
from susceptibility_mapper.core.learners.trees.lookup import Lookup
from susceptibility_mapper.core.learners.trees.walk import Walker
from susceptibility_mapper.core.metrics import auc
from susceptibility_mapper.core.progress import SILENT, Progress


def mixed(rng, rows, levels):
    x = np.column_stack([rng.normal(size=(rows, 3)).round(rng.integers(0, 4)), rng.integers(0, levels, rows)])
    return design_of(x, outcomes(x[:, 0] - np.abs(x[:, 1]) + x[:, 3] % 3, rng), {3: levels})


def by_the_book(trees, values, row):
    child, found = trees.first_child, 0
    for node in trees.starts[:-1]:
        while (source := trees.source[node]) != LEAF:
            order = source - row.size
            value = row[source] if order < 0 else trees.ranks[trees.rank_starts[order] + int(row[trees.ordered[order]])]
            node = child[node] + (value > trees.number[node])
        found += values[node]
    return found


@pytest.mark.parametrize("seed", range(12))
def test_every_walk_gives_the_same_sums(seed):
    rng = np.random.default_rng(seed)
    levels, boosted = int(rng.choice([2, 7, 300])), seed % 2
    settings = {"complexity": int(rng.integers(1, 11))} if boosted else {"leaf_size": int(rng.choice([1, 5]))}
    trees = train(
        "brt" if boosted else "rf",
        mixed(rng, rng.integers(20, 900), levels),
        trees=int(rng.integers(1, 40)),
        **settings,
    ).trees
    x, values = mixed(rng, rng.integers(1, 3000), levels).x, np.rint(trees.values * 2**20).astype(np.int32)
    x[::3, 0] = rng.choice(np.append(trees.number[trees.source == 0], [-3e38, 3e38]), len(x[::3]))
    expected = Walker(trees).total(values, x)
    assert expected[:30].tolist() == [by_the_book(trees, values, row) for row in x[:30]]
    if boosted:
        np.testing.assert_array_equal(Lookup(trees, values)(x), expected)
    pytest.importorskip("numba")
    np.testing.assert_array_equal(total._compiled().Sliced(trees, values)(x), expected)


@pytest.mark.parametrize("name", ["rf", "brt"])
def test_a_large_job_gives_the_scores_of_a_small_one(name):
    design = reference_table(0, 400, nominal=True)
    fit = train(name, design, trees=60)
    np.testing.assert_array_equal(fit.predictor(10**9)(design.x), fit.predict(design.x))


def test_one_tree_is_scikit_learns():
    """With every column tried, and the bag as weights. Of two equal splits, either may be taken."""
    from sklearn.tree import DecisionTreeClassifier

    from susceptibility_mapper.core.learners.rf.bags import bags, tree_keys

    design = reference_table(3, 250)
    drawn = bags(250, tree_keys(1, range(1)))[0]
    x, y = design.x.repeat(drawn, axis=0), design.y.repeat(drawn)
    theirs = DecisionTreeClassifier(min_samples_leaf=12, random_state=0).fit(x, y).predict_proba(x)[:, 1]
    ours = train("rf", design, trees=1, candidates=5, leaf_size=12).predict(x)
    np.testing.assert_allclose(np.sort(ours), np.sort(theirs), atol=1e-6)


def test_boosting_is_scikit_learns():
    design = reference_table(4, 300)
    design = design_of((design.x / design.x.max(axis=0) * 40).round(), design.y)
    theirs = GradientBoostingClassifier(
        n_estimators=30,
        learning_rate=0.1,
        max_leaf_nodes=4,
        max_depth=None,
        min_samples_leaf=10,
    )
    ours = train("brt", design, trees=30, learning_rate=0.1, complexity=3, bag_fraction=1.0)
    np.testing.assert_allclose(
        ours.predict(design.x), theirs.fit(design.x, design.y).predict_proba(design.x)[:, 1], atol=1e-4
    )


def test_the_forest_is_as_good_as_scikit_learns_and_its_out_of_bag_figures_hold():
    design, fresh = reference_table(1, 600), reference_table(2, 4000)
    fit = train("rf", design)
    theirs = RandomForestClassifier(300, random_state=0).fit(design.x, design.y)
    assert auc(fresh.y, fit.predict(fresh.x)) > auc(fresh.y, theirs.predict_proba(fresh.x)[:, 1]) - 0.005
    np.testing.assert_allclose(fit.gini / fit.gini.sum(), theirs.feature_importances_, atol=0.015)
    scores, losses = fit.out_of_bag(design, 1, SILENT)
    assert auc(design.y, scores) == pytest.approx(auc(fresh.y, fit.predict(fresh.x)), abs=0.025)
    assert losses.argmin() == 4 and abs(losses[4]) < 0.01


def test_polygons_get_no_out_of_bag_figures():
    design = reference_table(1, 100)
    design = design_of(design.x, design.y, groups=np.arange(100) // 2 * 2 + design.y)
    assert train("rf", design, trees=20).out_of_bag(design, 1, SILENT) is None


@pytest.mark.parametrize(("rate", "said"), [(1.0, "rose within"), (0.0004, "too slowly")])
def test_a_rate_that_does_not_suit_is_changed(monkeypatch, rate, said):
    monkeypatch.setattr("susceptibility_mapper.core.learners.brt.step.MOST_TREES", 1000)
    log, design = Log(), reference_table(5, 150)
    fit = train("brt", design, Progress(log), learning_rate=rate)
    assert said in log.text and fit.recipe.learning_rate != rate
    assert len(fit.trees) == fit.curve.best and fit.curve.held_out.min() < 0.9 * fit.curve.null
    assert fit.influence()[1].sum() == pytest.approx(100)


_JOB = """import sys
from support.equations import reference_table, train
design = reference_table(0, 300)
print(train("rf", design).predictor(int(sys.argv[1]))(design.x).sum(), "numba" in sys.modules)
if "numba" in sys.modules:
    from susceptibility_mapper.core.learners.trees.kernel import walk
    print(sum(walk.stats.cache_hits.values()))"""


@pytest.mark.parametrize("writable", [True, False])
def test_the_kernel_is_compiled_once_and_never_for_a_small_job(tmp_path, writable):
    pytest.importorskip("numba")
    core = tmp_path / "susceptibility_mapper" / "core"
    shutil.copytree(Path(total.__file__).parents[2], core, ignore=shutil.ignore_patterns("__pycache__"))
    (core.parent / "__init__.py").touch()
    if not writable:  # Permissions would not stop root.
        (core / "learners" / "trees" / "__pycache__").touch()
    paths = os.pathsep.join([str(tmp_path), *sys.path])
    environment = {**os.environ, "PYTHONPATH": paths, "XDG_CACHE_HOME": str(tmp_path / "cache")}

    def job(cells):
        return subprocess.check_output([sys.executable, "-c", _JOB, str(cells)], env=environment, text=True).split()

    score, loaded = job(150_000)
    assert loaded == "False"
    assert [job(10**7), job(10**7)] == [[score, "True", "0"], [score, "True", "1"]]
