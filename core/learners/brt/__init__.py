"""Boosted regression trees."""

from ...i18n import noop
from ..learner import Learner, Setting

MOST_TREES = 10_000

LEARNER = Learner(
    id="brt",
    title=noop("Boosted regression trees"),
    citation=(
        "Elith, J., Leathwick, J. R. and Hastie, T. (2008). A working guide to boosted regression trees. "
        "Journal of Animal Ecology 77, 802–813."
    ),
    fit_class="BoostedTrees",
    settings={
        "trees": Setting(None, 1, MOST_TREES),
        "complexity": Setting(None, 1, 50),
        "learning_rate": Setting(None, 0.00001, 1.0),
        "bag_fraction": Setting(0.75, 0.1, 1.0),
    },
)
