import numpy as np
import pytest

from susceptibility_mapper.core.derive.variogram import Variogram, fit_kriging
from susceptibility_mapper.core.progress import SILENT


def field(seed, count, truth):
    rng = np.random.default_rng(seed)
    stations = rng.uniform(0, 10_000, (2, count))
    covariance = truth.nugget + truth.sill - truth(np.hypot(*(stations[:, :, None] - stations[:, None])))
    return stations, 500 + np.linalg.cholesky(covariance) @ rng.normal(size=count)


def textbook(variogram, stations, values, place):
    """Solve for the weights of one place."""
    system = np.ones((values.size + 1, values.size + 1))
    system[:-1, :-1], system[-1, -1] = variogram(np.hypot(*(stations[:, :, None] - stations[:, None]))), 0
    return np.linalg.solve(system, [*variogram(np.hypot(*(stations - place[:, None]))), 1])[:-1] @ values


@pytest.mark.parametrize("count", [2, 4, 20, 60])
def test_estimates_and_errors_match_the_textbook_system(count):
    stations, values = field(count, count, Variogram("exponential", 5, 100, 6000))
    fit = fit_kriging(stations, values, SILENT)
    places = np.column_stack([np.random.default_rng(1).uniform(-2000, 12_000, (2, 10)), stations[:, 0]])
    expected = [textbook(fit.variogram, stations, values, place) for place in places.T]
    assert fit.terms(*places, np.arange(count)) + fit.offset == pytest.approx(expected)
    for index in range(count):
        others = np.arange(count) != index
        estimate = textbook(fit.variogram, stations[:, others], values[others], stations[:, index])
        assert fit.errors[index] == pytest.approx(values[index] - estimate)


def test_the_fit_recovers_a_known_variogram():
    truth, lags = Variogram("spherical", 20, 80, 2500), np.array([300.0, 1000, 2000, 4000])
    fitted = [fit_kriging(*field(seed, 300, truth), SILENT).variogram(lags) for seed in range(6)]
    assert np.mean(fitted, axis=0) == pytest.approx(truth(lags), rel=0.15)


@pytest.mark.parametrize("count", [3, 40])
def test_equal_values_give_a_level_surface(count):
    fit = fit_kriging(np.random.default_rng(0).uniform(0, 1000, (2, count)), np.full(count, 7.0), SILENT)
    assert (fit.offset, fit.rmse, fit.weights.any()) == (7, 0, False)
