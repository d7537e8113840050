"""Learning an ensemble's weights from its members' out-of-fold scores."""

from __future__ import annotations

import numpy as np

from ..metrics import logistic

_RESAMPLES = 50
_PRIOR = 1.0  # the pull towards equal weights, in squared errors of whole features
_NEGLIGIBLE = 0.01


def learn_combination(
    evidence: np.ndarray, presence: np.ndarray, groups: np.ndarray, seed: int
) -> tuple[np.ndarray, np.ndarray]:
    """Each member's weight, and its intercept and slope. `evidence` is rows by members.

    The weights are the non-negative ones that sum to 1 and give the least squared error. With few features those are
    mostly luck, so they are averaged over Bayesian bootstraps of the features, and drawn a little towards equality.
    """
    from scipy.optimize import nnls

    calibration = np.array([_calibrate(column, presence) for column in evidence.T])
    errors = logistic(calibration[:, 0] + calibration[:, 1] * evidence) - presence[:, None]
    _, member = np.unique(groups, return_inverse=True)
    rng, size, total = np.random.default_rng(seed), evidence.shape[1], 0.0
    for _ in range(_RESAMPLES):
        shares = rng.exponential(size=member.max() + 1)[member] * (member.max() + 1) / member.size
        # With weights that sum to 1, the error of the mean is the mean of the errors: minimise w'Gw.
        root = np.linalg.cholesky((errors.T * shares) @ errors + _PRIOR * np.eye(size))
        weights = nnls(root.T, np.linalg.solve(root, np.ones(size)))[0]
        total += weights / weights.sum() / _RESAMPLES
    weights = np.where(total >= _NEGLIGIBLE, total, 0)
    return weights / weights.sum(), calibration


def _calibrate(evidence: np.ndarray, presence: np.ndarray) -> tuple[float, float]:
    """Platt's scaling, with a slope that is always positive, so that no member is turned upside down."""
    from scipy.optimize import minimize

    centre, spread = evidence.mean(), evidence.std() or 1.0
    x = (evidence - centre) / spread

    def loss(line: np.ndarray) -> tuple[float, np.ndarray]:
        log_odds = line[0] + line[1] * x
        residual = logistic(log_odds) - presence
        value = (np.logaddexp(0, log_odds) - presence * log_odds).sum() + line[1] ** 2 / 8
        return value, np.array([residual.sum(), residual @ x + line[1] / 4])

    intercept, slope = minimize(loss, [0, 1], jac=True, method="L-BFGS-B", bounds=[(None, None), (0.05, None)]).x
    return intercept - slope * centre / spread, slope / spread
