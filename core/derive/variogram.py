"""Ordinary kriging's model: how fast values part with distance, and the weights that follow from it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..progress import Progress

# With fewer stations, the pairs are too few to tell a range and a sill.
FIT_FROM = 15
_LAGS = 12


@dataclass(frozen=True)
class Variogram:
    """`shape` is spherical, exponential or linear. `sill` is what it adds to the nugget over `range` metres.

    An exponential one reaches 95% of that at its range, and a linear one never levels off.
    """

    shape: str
    nugget: float
    sill: float
    range: float

    def __call__(self, metres: np.ndarray) -> np.ndarray:
        lag = metres / self.range
        if self.shape == "spherical":
            lag = np.minimum(lag, 1)
            lag *= 1.5 - 0.5 * lag * lag
        elif self.shape == "exponential":
            lag = 1 - np.exp(-3 * lag)
        lag *= self.sill
        return np.add(lag, self.nugget, out=lag, where=metres > 0) if self.nugget else lag


class Lags(NamedTuple):
    """The empirical variogram: mean distance, half the mean squared difference, and the number of pairs."""

    metres: np.ndarray
    semivariance: np.ndarray
    pairs: np.ndarray


@dataclass(frozen=True)
class Kriging:
    """The estimate at a place is `offset` plus the sum of `weights` times the variogram to each station.

    `errors` holds, for each station, its value less its estimate from the others.
    """

    stations: np.ndarray
    values: np.ndarray
    variogram: Variogram
    lags: Lags
    weights: np.ndarray
    offset: float
    errors: np.ndarray

    @property
    def rmse(self) -> float:
        return float(np.sqrt(np.mean(self.errors**2)))

    def terms(self, x: np.ndarray, y: np.ndarray, chosen: np.ndarray) -> np.ndarray:
        """What the chosen stations add to the estimate at each place."""
        total = np.zeros(x.size)
        batch = max((1 << 15) // x.size, 1)
        for start in range(0, chosen.size, batch):
            some = chosen[start : start + batch]
            east, north = self.stations[:, some, None]
            metres = np.sqrt((x.ravel() - east) ** 2 + (y.ravel() - north) ** 2)
            total += np.einsum("i,ij->j", self.weights[some], self.variogram(metres))
        return total.reshape(x.shape)


def fit_kriging(stations: np.ndarray, values: np.ndarray, progress: Progress) -> Kriging:
    """Fit each shape to the lags, and keep the one with the least leave-one-out error.

    `stations` holds the metres east and north (first axis) of two or more distinct places.
    """
    metres = np.hypot(*(stations[:, :, None] - stations[:, None]))
    lags = _lags(metres, values)
    if values.size < FIT_FROM or lags.pairs.size < 3 or not lags.semivariance.any():
        # Without a nugget, the estimates do not depend on the slope.
        slope = np.average(lags.semivariance / lags.metres, weights=lags.pairs)
        candidates = [Variogram("linear", 0.0, float(slope * metres.max()) or 1.0, float(metres.max()))]
    else:
        candidates = [_fit(shape, lags) for shape in ("spherical", "exponential", "linear")]
    fits = [
        Kriging(stations, values, variogram, lags, *_solve(variogram(metres), values))
        for variogram, _ in progress.each(candidates)
    ]
    return min(fits, key=lambda fit: fit.rmse)


def _lags(metres: np.ndarray, values: np.ndarray) -> Lags:
    """Pairs up to half of the greatest distance, beyond which only stations at opposite edges are compared."""
    one, other = np.triu_indices(values.size, 1)
    apart = metres[one, other]
    limit = max(apart.max() / 2, np.median(apart)) if values.size >= FIT_FROM else apart.max()
    near = apart <= limit
    lag = np.minimum(apart[near] / limit * _LAGS, _LAGS - 1).astype(np.intp)
    pairs = np.bincount(lag)
    distance, squares = (
        np.bincount(lag, term[near])[pairs > 0] / pairs[pairs > 0]
        for term in (apart, (values[one] - values[other]) ** 2)
    )
    return Lags(distance, squares / 2, pairs[pairs > 0])


def _fit(shape: str, lags: Lags) -> Variogram:
    """Least squares over a grid of ranges and nugget shares. A lag weighs its pairs over its distance squared."""
    longest = lags.metres.max()
    # A few stations side by side must not outweigh all the rest.
    weight = lags.pairs / np.maximum(lags.metres, longest / _LAGS) ** 2
    ranges = np.geomspace(longest / _LAGS, 4 * longest, 60) if shape != "linear" else np.array([longest])
    share = np.linspace(0, 0.99, 100)[:, None, None]
    curves = share + (1 - share) * Variogram(shape, 0.0, 1.0, 1.0)(lags.metres / ranges[:, None])
    scale = (curves * lags.semivariance) @ weight / (curves**2 @ weight)
    misfit = (scale[..., None] * curves - lags.semivariance) ** 2 @ weight
    row, col = np.unravel_index(misfit.argmin(), misfit.shape)
    nugget = float(scale[row, col] * share[row, 0, 0])
    return Variogram(shape, nugget, float(scale[row, col]) - nugget, float(ranges[col]))


def _solve(semivariances: np.ndarray, values: np.ndarray) -> tuple[np.ndarray, float, np.ndarray]:
    """The dual weights, their offset and, from the same inverse (Dubrule 1983), the leave-one-out errors."""
    scale = semivariances.max()
    system = np.pad(semivariances / scale, (0, 1), constant_values=1.0)
    system[-1, -1] = 0
    inverse = np.linalg.inv(system)
    dual = inverse[:, :-1] @ (values - values.mean())
    return dual[:-1] / scale, float(dual[-1] + values.mean()), dual[:-1] / inverse.diagonal()[:-1]
