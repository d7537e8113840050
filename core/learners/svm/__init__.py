"""Support vector machine."""

from ...i18n import noop
from ..learner import Learner, Setting

KERNELS = ("rbf", "linear", "sigmoid", "polynomial")

LEARNER = Learner(
    id="svm",
    title=noop("Support vector machine"),
    citation="Cortes, C. and Vapnik, V. (1995). Support-vector networks. Machine Learning 20, 273–297.",
    fit_class="Machine",
    settings={
        "kernel": Setting("rbf", choices=KERNELS),
        "cost": Setting(None, 0.000001, 1_000_000.0),
        "gamma": Setting(None, 0.000001, 1000.0),
        "degree": Setting(3, 2, 6),
        "offset": Setting(None, -100.0, 100.0),
    },
    variant="kernel",
)
