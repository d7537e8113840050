"""MARS against R's earth, against brute force, and on planted structure."""

import numpy as np
import pytest
from support.equations import Log, design_of, outcomes, reference_table, train

from susceptibility_mapper.core.learners.columns import indicators
from susceptibility_mapper.core.learners.mars import knots
from susceptibility_mapper.core.learners.mars.passes import backward, forward
from susceptibility_mapper.core.learners.mars.terms import Hinge, TermSum, basis
from susceptibility_mapper.core.progress import SILENT, Progress

# earth 5.3.2 with a binomial glm: the table's seed and rows, the degree; its GCV, terms, and first three scores.
EARTH = [
    (0, 300, 1, 0.162001786, 8, [0.10216029, 0.91683611, 0.34363429]),
    (1, 300, 2, 0.123807625, 14, [0.02990500, 0.36451869, 0.91684980]),
    (2, 1000, 2, 0.10250825, 17, [0.00328521, 0.95719350, 0.10864243]),
    (4, 1000, 3, 0.0949588077, 18, [0.11066249, 0.01042505, 0.99693997]),
]


def rss(wide, terms, y):
    columns = basis(wide, terms)
    return ((y - columns @ np.linalg.lstsq(columns, y, rcond=None)[0]) ** 2).sum()


@pytest.mark.parametrize(("seed", "rows", "degree", "gcv", "terms", "scores"), EARTH)
def test_agrees_with_earth(seed, rows, degree, gcv, terms, scores):
    design = reference_table(seed, rows)
    fit = train("mars", design, degree=degree)
    assert (fit.gcv.min(), len(fit.terms)) == (pytest.approx(gcv), terms)
    assert fit.predict(design.x[:3]) == pytest.approx(scores, abs=1e-5)


@pytest.mark.parametrize("seed", range(6))
def test_the_fast_search_finds_what_least_squares_finds(seed):
    rng = np.random.default_rng(seed)
    wide = (rng.normal(size=(150, 3)).round(seed % 3) * [1, 300, 0.01] + [0, 2000, 0]).astype(np.float32)
    y = rng.normal(size=150) + np.abs(wide[:, 2] * 100)
    terms = [(), (Hinge(0, 1, -0.5),), (Hinge(1, -1, 2100.0),)]
    vectors, term = np.linalg.qr(basis(wide, terms))[0].T, terms[seed % 2]
    parent = knots.Parent(term, knots.Table(wide), y)
    for size in (1, 3):
        parent.project(vectors[:size], vectors[:size] @ y)
    gain, pair = parent.best(1e-7)
    pairs = [
        [(*term, Hinge(column, side, wide[parent.knot_rows[column, place], column])) for side in (1, -1)]
        for column, place in np.argwhere(parent.allowed)
    ]
    least = min(rss(wide, terms + each, y) for each in pairs)
    assert (rss(wide, terms, y) - gain, rss(wide, terms + pair, y)) == pytest.approx((least, least))


def test_each_pruning_step_removes_the_least_useful_term():
    design = reference_table(5, 400)
    terms, sums = backward(forward(design.x, design.y, 2, 15, 3, 0.001, SILENT), SILENT)
    for size in range(2, len(terms) + 1):
        assert sums[size - 1] == pytest.approx(rss(design.x, terms[:size], design.y))
        without = [rss(design.x, terms[:drop] + terms[drop + 1 : size], design.y) for drop in range(1, size)]
        assert sums[size - 2] == pytest.approx(min(without))


def test_recovers_planted_knots_and_their_interaction():
    rng = np.random.default_rng(0)
    x = rng.random((20_000, 5))
    first = np.maximum(x[:, 0] - 0.3, 0)
    chance = 0.05 + 0.4 * first + 0.7 * np.maximum(0.4 - x[:, 1], 0) + 1.4 * first * np.maximum(x[:, 2] - 0.6, 0)
    fit = train("mars", design_of(x, rng.random(20_000) < chance))
    hinges = [hinge for term in fit.terms for hinge in term]
    assert {hinge.column for hinge in hinges} == {0, 1, 2}
    for column, knot in enumerate((0.3, 0.4, 0.6)):
        assert min(abs(hinge.knot - knot) for hinge in hinges if hinge.column == column) < 0.06
    assert {0, 2} in [{hinge.column for hinge in term} for term in fit.terms]
    assert np.abs(fit.predict(x.astype(np.float32)) - chance).mean() < 0.03
    influence = fit.influence()[1]
    assert influence.sum() == pytest.approx(100) and not influence[3:].any()


def test_a_term_that_earth_keeps_waiting_can_still_be_a_parent():
    x = np.random.default_rng(0).integers(0, 2, (500, 3)).astype(float)
    y = 9 * x[:, 0] + 4 * x[:, 1] + 2 * x[:, 1] * x[:, 2]
    assert forward(x, y, 2, 21, 3, 0.001, SILENT).rss == pytest.approx(0, abs=1e-6)


def test_a_category_enters_by_its_level():
    rng = np.random.default_rng(1)
    x = np.column_stack([rng.random(3000), rng.integers(0, 5, 3000)])
    fit = train("mars", design_of(x, outcomes(3.0 * (x[:, 1] == 3) - 1, rng), {1: 6}))
    assert fit.terms[1] == (Hinge(4),)
    assert fit.coefficients[1] == pytest.approx(3, abs=0.5)


def test_rebuilding_the_sums_to_save_memory_changes_nothing(monkeypatch):
    design = reference_table(6, 500, nominal=True)
    expected = train("mars", design).terms
    monkeypatch.setattr(knots, "_CACHE_BYTES", 0)
    assert train("mars", design).terms == expected


@pytest.mark.parametrize("seed", range(10))
def test_the_quick_sum_equals_the_basis(seed):
    design, rng = reference_table(seed, 100, nominal=True), np.random.default_rng(seed)
    wide = indicators(design.x, design.columns)

    def hinge(column):
        side = int(rng.integers(-1, 2)) if column < 4 else 0
        return Hinge(column, side, float(rng.choice(wide[:, column])) * abs(side))

    terms = [(), *(tuple(map(hinge, rng.permutation(7)[: rng.integers(1, 5)])) for _ in range(2 * seed))]
    coefficients = rng.normal(size=len(terms))
    found = TermSum(terms, coefficients, design.columns)(design.x)
    assert found == pytest.approx(basis(wide, terms) @ coefficients, rel=1e-5, abs=1e-5)


def test_more_cells_of_the_same_features_do_not_buy_more_terms():
    rng, copies = np.random.default_rng(0), np.repeat(np.arange(300), 12)
    x = rng.normal(size=(300, 5))
    design = design_of(x[copies], outcomes(2 * x[:, 0], rng)[copies], groups=copies)
    assert 2 <= len(train("mars", design).terms) < len(train("mars", design, penalty=3).terms) - 5


def test_one_vast_polygon_does_not_flatten_the_map():
    design = reference_table(0, 2000)
    vast = design_of(design.x, design.y, groups=np.where(design.y, 2000, np.arange(2000)))
    assert len(train("mars", vast).terms) > 2


def test_says_when_the_map_will_be_flat():
    log = Log()
    fit = train("mars", reference_table(0, 100), Progress(log), penalty=500.0)
    assert fit.terms == ((),) and "flat" in log.text
