import numpy as np
import pytest
from sklearn.svm import SVC
from support.equations import Log, design_of, outcomes, reference_table, train

from susceptibility_mapper.core.learners.svm import KERNELS
from susceptibility_mapper.core.learners.svm import fit as module
from susceptibility_mapper.core.metrics import auc
from susceptibility_mapper.core.progress import Progress


@pytest.mark.parametrize("kernel", KERNELS)
@pytest.mark.parametrize("cost", [0.25, 8.0, 1000.0])
def test_scores_are_libsvms(kernel, cost):
    design, cells = reference_table(0, 160), reference_table(1, 3000).x
    fit = train("svm", design, kernel=kernel, cost=cost, gamma=0.125)
    scale, offset = fit.decision.scale, fit.decision.kernel.offset
    np.testing.assert_allclose(scale(design.x).std(axis=0), 1, rtol=0.01)
    theirs = SVC(C=cost, kernel=kernel[:4] if kernel == "polynomial" else kernel, gamma=0.125, coef0=offset)
    expected = fit.calibration(theirs.fit(scale(design.x), design.y).decision_function(scale(cells)))
    np.testing.assert_allclose(fit.predict(np.asfortranarray(cells)), expected, atol=1e-4)


def test_the_search_finds_a_narrow_kernel_where_one_is_needed():
    rng = np.random.default_rng(0)
    x = rng.random((2600, 2))
    y = outcomes(8 * np.sin(12 * x[:, 0]) * np.sin(12 * x[:, 1]), rng)
    tuned, plain = (train("svm", design_of(x[:600], y[:600]), **given) for given in ({}, {"cost": 1.0, "gamma": 0.5}))
    found = [auc(y[600:], fit.predict(np.float32(x[600:]))) for fit in (tuned, plain)]
    assert plain.search is None and found[0] > found[1] + 0.05


def test_scores_are_calibrated():
    rng = np.random.default_rng(1)
    x = rng.normal(size=(1500, 2))
    scores = train("svm", design_of(x, outcomes(1.5 * x[:, 0] - 1, rng)), kernel="linear").predict(np.float32(x))
    assert np.abs(scores - 1 / (1 + np.exp(1 - 1.5 * x[:, 0]))).mean() < 0.03


def test_many_rows_are_thinned_by_feature_and_the_log_says_so(monkeypatch):
    monkeypatch.setattr(module, "MOST_ROWS", 100)
    log = Log()
    assert train("svm", reference_table(0, 300), Progress(log), cost=1.0, gamma=0.2).rows == 100
    assert "100 of the 300" in log.text
