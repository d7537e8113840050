"""The logistic model tree against Weka, against plain versions of its parts, and on planted structure."""

from dataclasses import replace

import numpy as np
import pytest
from support.equations import Log, design_of, outcomes, reference_table, train

from susceptibility_mapper.core.learners.columns import indicators
from susceptibility_mapper.core.learners.lmt import fit as fitting
from susceptibility_mapper.core.learners.lmt.boosting import Booster
from susceptibility_mapper.core.learners.lmt.growing import grow
from susceptibility_mapper.core.learners.lmt.pruning import prune, strengths
from susceptibility_mapper.core.learners.lmt.splits import Splitter
from susceptibility_mapper.core.metrics import auc
from susceptibility_mapper.core.parallel import threads
from susceptibility_mapper.core.progress import SILENT, Progress

# Weka 3.6.14's LMT -I 10 on reference_table(1, 1000, nominal): the cells of its leaves, and its first twelve scores.
WEKA = {
    False: ([56, 61, 174, 288, 421], [209, 443, 938, 36, 904, 564, 100, 825, 501, 3, 98, 999]),
    True: ([71, 104, 166, 167, 228, 264], [48, 332, 976, 30, 427, 54, 854, 546, 293, 4, 23, 999]),
}


@pytest.mark.parametrize("nominal", [False, True])
def test_agrees_with_weka(nominal):
    """Weka's folds are not ours, so the cost of a leaf is one that gives a tree of Weka's size."""
    design = reference_table(1, 1000, nominal)
    fit = train("lmt", design, rounds=10, pruning=0.007 if nominal else 0.004)
    assert sorted(node.cells for node in fit.nodes if not node.split) == WEKA[nominal][0]
    assert 1000 * fit.predict(design.x[:12]) == pytest.approx(WEKA[nominal][1], abs=0.6)


def logitboost(wide, y, log_odds, rounds):
    for _ in range(rounds):
        p = 1 / (1 + np.exp(-log_odds))
        z = np.clip(np.where(y, 1 / p, -1 / (1 - p)), -3, 3)
        w = (y - p) / z
        lines = [np.polyval(np.polyfit(x, z, 1, w=np.sqrt(w)), x) for x in wide.T.astype(float) if np.ptp(x)]
        log_odds = log_odds + min(lines, key=lambda line: w @ (z - line) ** 2)
    return log_odds


@pytest.mark.parametrize("seed", range(4))
def test_nodes_boosted_together_equal_each_boosted_alone(seed):
    design, rng = reference_table(seed, 700, nominal=True), np.random.default_rng(seed)
    members, start = np.split(rng.permutation(700), [25, 57, 200]), rng.normal(size=700)
    wide, stored, booster = indicators(design.x, design.columns), np.zeros(700), Booster(design, members, start)
    for _ in range(8):
        booster.advance()
    booster.store(stored)
    for rows, added in zip(members, booster.coefficients()):
        expected = logitboost(wide[rows], design.y[rows], start[rows], 8)
        assert stored[rows] == pytest.approx(expected, abs=1e-4)
        assert start[rows] + added[0] + wide[rows] @ added[1:] == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("seed", range(5))
def test_pruning_gives_the_cheapest_subtree(seed):
    nodes, errors = grow(reference_table(seed, 600, nominal=True), 2, 8, 0.5, SILENT)
    strength = strengths(nodes, errors)
    for node, error in zip(nodes, errors):
        node.coefficients = error

    def cheapest(index, alpha):
        below = sum(cheapest(child, alpha) for child in nodes[index].children)
        return min(errors[index] + alpha, below or np.inf)

    for alpha in np.geomspace(1e-4, 0.1, 40):
        cost = sum(node.coefficients + alpha for node in prune(nodes, strength > alpha) if not node.split)
        assert cost == pytest.approx(cheapest(0, alpha))


def test_recovers_a_planted_split_and_the_slopes_on_each_side():
    rng = np.random.default_rng(0)
    x = rng.normal(size=(5000, 4))
    fit = train("lmt", design_of(x, outcomes(np.where(x[:, 2] > 0.4, 2 - 2 * x[:, 0], 2 * x[:, 1] - 2), rng)))
    root, low, high = fit.nodes[:3]
    assert (root.split.column, root.split.threshold) == (2, pytest.approx(0.4, abs=0.03))
    assert low.coefficients == pytest.approx([-2, 0, 2, 0, 0], abs=0.5)
    assert high.coefficients == pytest.approx([2, -2, 0, 0, 0], abs=0.5)
    assert len(fit.nodes) <= 9


def test_a_linear_truth_needs_no_split():
    rng = np.random.default_rng(0)
    x = rng.normal(size=(2000, 4))
    assert len(train("lmt", design_of(x, outcomes(x @ [2, -1, 0.5, 0], rng))).nodes) == 1


def test_each_level_has_a_branch_and_the_rare_share_one():
    level = np.repeat([0, 1, 2, 3, 5], [40, 2, 40, 3, 40])
    split = Splitter(design_of(level[:, None], level == 2, {0: 6})).best(np.arange(level.size))
    assert split.branches.tolist() == [0, 3, 1, 3, 3, 2]
    masks = split.divide(np.arange(6, dtype=np.float32), np.arange(6) != 3)
    assert [np.flatnonzero(mask).tolist() for mask in masks] == [[0], [2], [5], [1, 4]]


def test_a_cut_between_neighbouring_floats_still_divides():
    low = np.nextafter(np.float32(1), np.float32(2))
    x = np.repeat([low, np.nextafter(low, np.float32(2))], 30)
    split = Splitter(design_of(x[:, None], x > low)).best(np.arange(60))
    assert [mask.sum() for mask in split.divide(x, np.ones(60, bool))] == [30, 30]


def test_rare_occurrences_still_give_a_useful_map():
    rng = np.random.default_rng(0)
    x = rng.normal(size=(8000, 4)).astype(np.float32)
    truth = x @ [0.6, -0.6, 0.6, 0] - 4
    y = outcomes(truth, rng)
    assert (
        auc(y[4000:], train("lmt", design_of(x[:4000], y[:4000])).predict(x[4000:]))
        > auc(y[4000:], truth[4000:]) - 0.03
    )


def test_tuning_keeps_features_whole():
    rng, copies = np.random.default_rng(0), np.repeat(np.arange(150), 10)
    design = design_of(rng.normal(size=(150, 4))[copies], (np.arange(150) % 2 == 0)[copies], groups=copies)
    assert train("lmt", design).subtrees[:, 1].min() > 0.35
    assert train("lmt", replace(design, groups=np.arange(1500))).subtrees[:, 1].min() < 0.2


def test_tuning_refits_the_weights():
    """Each row's weight gives away its own outcome, but only where the row was among those that were counted."""
    design = reference_table(0, 200)

    def reweigh(rows):
        return (np.isin(np.arange(200), rows) * (design.y - 0.5))[:, None].astype(np.float32), design.columns[:1]

    x, columns = reweigh(np.arange(200))
    assert train("lmt", replace(design, x=x, columns=columns, reweigh=reweigh)).round_errors.min() > 0.4


def test_tuned_settings_and_threads_give_the_same_tree(monkeypatch):
    design = reference_table(2, 800, nominal=True)
    fit = train("lmt", design)
    assert len(fit.nodes) > 1
    assert (train("lmt", design, **fit.tuned()).predict(design.x) == fit.predict(design.x)).all()
    monkeypatch.setattr(fitting, "THREADED_ROWS", 0)
    with threads(3):
        assert (train("lmt", design).predict(design.x) == fit.predict(design.x)).all()


def test_one_occurrence_feature_is_too_few_to_tune():
    design, log = reference_table(0, 100), Log()
    fit = train("lmt", replace(design, groups=np.where(design.y, 100, np.arange(100))), Progress(log))
    assert len(fit.nodes) == 1 and "too few features" in log.text
