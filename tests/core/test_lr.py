"""Logistic regression, and the logistic fit that other learners share."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from support.equations import Log, design_of, outcomes, reference_table, train

from susceptibility_mapper.core.learners.columns import indicators
from susceptibility_mapper.core.learners.logit import PRIOR_SD, fit_logit, linear_score
from susceptibility_mapper.core.learners.lr.fit import ESTIMATED, REDUNDANT, REFERENCE, SEPARATING
from susceptibility_mapper.core.metrics import auc
from susceptibility_mapper.core.progress import Progress

# R's glm on reference_table(0, 300, nominal=True); the clustered errors are its sandwich for runs of six rows.
COEFFICIENTS = [-9.10682828, 2.02332694, 2.49873010, 0.0351088139, 3.24608662e-3, 2.49071869, -0.625789920]
ERRORS = [1.38798600, 0.536433746, 0.552415631, 0.501262599, 6.02410879e-4, 0.395309200, 0.387431048]
P_VALUES = [5.33830375e-11, 1.62066714e-4, 6.08888501e-6, 0.944161217, 7.10510517e-8, 2.96333349e-10, 0.106261081]
CLUSTERED = [1.19247918, 0.508007009, 0.608515258, 0.568443183, 5.27507451e-4, 0.324736595, 0.368238720]


def test_agrees_with_glm():
    fit = train("lr", reference_table(0, 300, nominal=True))
    found, free = fit.inference(), fit.status == ESTIMATED
    assert fit.status[5] == REFERENCE and np.isnan(found["odds_ratio"][5])
    assert found["coefficient"][free] == pytest.approx(COEFFICIENTS, rel=1e-6)
    assert found["se"][free] == pytest.approx(ERRORS, rel=1e-4)
    assert found["p"][free] == pytest.approx(P_VALUES, rel=2e-3)
    steps = np.array([1, 0.1, 0.1, 0.1, 100, 1, 1])
    assert found["odds_ratio"][free] == pytest.approx(np.exp(steps * COEFFICIENTS))
    assert found["high"][free] == pytest.approx(np.exp(steps * (COEFFICIENTS + 1.96 * np.array(ERRORS))), rel=1e-3)
    assert (fit.deviance, fit.null_deviance) == pytest.approx((286.791827, 415.888308))


def test_errors_are_clustered_by_feature():
    fit = train("lr", replace(reference_table(0, 300, nominal=True), groups=np.arange(300) // 6))
    assert fit.errors[fit.status == ESTIMATED] == pytest.approx(CLUSTERED, rel=1e-4)


def test_more_cells_of_the_same_features_are_no_more_evidence():
    design, copies = reference_table(1, 400), np.repeat(np.arange(400), 25)
    fit = train("lr", design_of(design.x[copies], design.y[copies], groups=copies))
    assert fit.errors == pytest.approx(train("lr", design).errors, rel=0.15)


def test_reproduces_ecuador(shared_data):
    rows = np.loadtxt(shared_data / "ecuador" / "lsl.csv", str, delimiter=",", skiprows=1)
    design = design_of(rows[:, 3:].astype(float), rows[:, 2] == '"TRUE"')
    assert auc(design.y, train("lr", design).predict(design.x)) == pytest.approx(0.8216, abs=5e-5)


def test_constant_and_dependent_columns_are_left_out():
    design, log = reference_table(2, 300), Log()
    x = design.x
    wider = design_of(np.column_stack([x, np.full(300, 0.1), x[:, 3] - np.float32(40) * x[:, 0]]), design.y)
    fit = train("lr", wider, Progress(log))
    assert fit.status.tolist() == [ESTIMATED] * 6 + [REDUNDANT] * 2
    assert fit.predict(wider.x) == pytest.approx(train("lr", design).predict(x))
    assert "x5, x6" in log.text


def test_complete_separation_gives_the_fit_under_the_prior():
    x = np.random.default_rng(0).normal(size=(80, 3)) * [1, 50, 0.01]
    y = x[:, 1] > 10
    fit, z = fit_logit(x, y), (x - x.mean(axis=0)) / x.std(axis=0)
    expected = LogisticRegression(C=PRIOR_SD**2, tol=1e-10, max_iter=1000).fit(z, y).coef_[0]
    assert fit.separating[1]
    assert fit.coefficients[1:] * x.std(axis=0) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("barren", [1, 5, 300])
def test_a_category_without_occurrences_is_unfavourable_even_when_they_are_rare(barren):
    rng, log = np.random.default_rng(barren), Log()
    level = np.append(np.arange(400) % 2, np.full(barren, 2))
    x = np.column_stack([rng.normal(size=level.size), level])
    fit = train("lr", design_of(x, outcomes(x[:, 0] - 3, rng) & (level < 2), {1: 4}), Progress(log))
    assert fit.status.tolist() == [ESTIMATED, ESTIMATED, REFERENCE, ESTIMATED, SEPARATING, REDUNDANT]
    assert -8 < fit.coefficients[4] < 0 < fit.errors[4] <= PRIOR_SD
    assert "values of x1 have" in log.text


@pytest.mark.parametrize("seed", range(20))
def test_the_likelihood_is_at_its_maximum_on_heavy_tails(seed):
    rng = np.random.default_rng(seed)
    x = rng.standard_cauchy((300, 3)) * 10.0 ** rng.integers(-6, 7, 3)
    y = outcomes(np.clip(x[:, 0] / np.median(np.abs(x[:, 0])), -4, 4), rng)
    fit = fit_logit(x, y)
    residual = y - 0.5 - np.tanh((x @ fit.coefficients[1:] + fit.coefficients[0]) / 2) / 2
    assert not fit.separating.any()
    assert residual @ np.column_stack([np.ones(300), x / x.std(axis=0)]) == pytest.approx(np.zeros(4), abs=1e-5)


def test_linear_score_equals_a_product_with_the_indicators():
    design, rng = reference_table(3, 200, nominal=True), np.random.default_rng(0)
    table, model = rng.normal(size=(4, 8)), rng.integers(0, 4, 200)
    expected = table[:, 0] + indicators(design.x, design.columns) @ table[:, 1:].T
    assert linear_score(design.x, design.columns, table[2]) == pytest.approx(expected[:, 2])
    assert linear_score(design.x, design.columns, table, model) == pytest.approx(expected[np.arange(200), model])
