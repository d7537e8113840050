"""The logistic model tree: a decision tree with logistic regressions that are refined from the root to the leaves."""

from ...i18n import noop
from ..learner import Learner, Setting

LEARNER = Learner(
    "lmt",
    noop("Logistic model tree"),
    "Landwehr, N., Hall, M. and Frank, E. (2005). Logistic model trees. Machine Learning, 59.",
    "ModelTree",
    {"rounds": Setting(None, 1, 1000), "min_split": Setting(15, 4, 10**9), "pruning": Setting(None, 0.0, 1.0)},
)
