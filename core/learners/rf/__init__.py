"""Random forest."""

from ...i18n import noop
from ..learner import Learner, Setting

LEARNER = Learner(
    id="rf",
    title=noop("Random forest"),
    citation="Breiman, L. (2001). Random forests. Machine Learning 45, 5–32.",
    fit_class="Forest",
    settings={
        "trees": Setting(500, 1, 10_000),
        "candidates": Setting(None, 1, 1000),
        "leaf_size": Setting(1, 1, 10_000),
    },
)
