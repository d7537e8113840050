"""Tables and helpers for the learners that give equations: logistic regression, MARS and the logistic model tree."""

import io

import numpy as np

from susceptibility_mapper.core.learners import learner
from susceptibility_mapper.core.learners.design import Column, Design
from susceptibility_mapper.core.models import archive
from susceptibility_mapper.core.progress import SILENT, Listener
from susceptibility_mapper.core.state import State


class Log(Listener):
    """Keeps the messages, and cancels at the check numbered `stop`."""

    def __init__(self, stop=None):
        self.text, self.checks, self.stop = "", 0, stop

    def info(self, message):
        self.text += message

    warn = info

    def cancelled(self):
        self.checks += 1
        return self.checks == self.stop


def design_of(x, y, levels=None, groups=None):
    """`levels` gives the number of levels of each nominal column, by its index."""
    counts = [(levels or {}).get(index, 0) for index in range(x.shape[1])]
    columns = tuple(Column(f"x{i}", i, tuple(f"L{level}" for level in range(count))) for i, count in enumerate(counts))
    return Design(x.astype(np.float32), y, np.arange(y.size) if groups is None else groups, columns)


def outcomes(log_odds, rng):
    return rng.random(log_odds.size) < 1 / (1 + np.exp(-log_odds))


def reference_table(seed, rows, nominal=False):
    """The table for which results of R and Weka are fixed in the tests. Exactly half of its rows are occurrences."""
    rng = np.random.default_rng(seed)
    x = rng.random((rows, 5))
    noisy = 6 * np.abs(x[:, 0] - 0.4) + np.where(x[:, 1] > 0.6, 5, -3) * (x[:, 2] - 0.3) + 2 * x[:, 3]
    noisy += rng.random((4, rows)).sum(axis=0)
    x[:, 3] = 1500 + 900 * x[:, 3]
    if nominal:
        x[:, 4] = np.floor(3 * x[:, 4] ** 2)
        noisy += np.array([0, 2, -1])[x[:, 4].astype(int)]
    return design_of(x, noisy > np.median(noisy), {4: 3} if nominal else None)


def train(name, design, progress=SILENT, **settings):
    return learner(name).fit.train(design, learner(name).complete(settings), 1, progress)


def reload(fit, state=None):
    """Through the model file's own encoding."""
    file = io.BytesIO()
    archive.write(state or fit.state(), file)
    return type(fit).load(State(archive.read(file)[0]), fit.columns)
