"""The machine learning methods. Each is a package here, described by its `LEARNER`, and a name in this list."""

from __future__ import annotations

from importlib import import_module

from .learner import Learner

LEARNERS = ("rf", "lmt", "svm", "brt", "mars", "lr")


def learner(name: str) -> Learner:
    return import_module(f".{name}", __name__).LEARNER
