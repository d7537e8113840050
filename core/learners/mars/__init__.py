"""Multivariate adaptive regression splines, with a logistic fit on the chosen terms."""

from ...i18n import noop
from ..learner import Learner, Setting

LEARNER = Learner(
    "mars",
    noop("Multivariate adaptive regression splines"),
    "Friedman, J. H. (1991). Multivariate adaptive regression splines. The Annals of Statistics, 19.",
    "Splines",
    {
        "degree": Setting(2, 1, 4),
        "max_terms": Setting(None, 3, 201),
        "penalty": Setting(None, 0.0, 1000.0),
        "threshold": Setting(0.001, 0.0, 0.5),
    },
)
