"""Logistic regression, the baseline for the other learners."""

from ...i18n import noop
from ..learner import Learner

LEARNER = Learner(
    "lr",
    noop("Logistic regression"),
    "Cox, D. R. (1958). The regression analysis of binary sequences. Journal of the Royal Statistical Society B, 20.",
    "Regression",
    {},
)
