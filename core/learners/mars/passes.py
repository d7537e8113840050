"""The two passes of MARS: add terms greedily, then remove them while generalised cross-validation improves."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...progress import Progress
from .knots import NEW_SHARE, Parent, Table, first_best
from .terms import Term, basis


@dataclass(frozen=True)
class Grown:
    """Terms, and their least-squares problem in few numbers: the QR factor `r`, `q'y` as `fits`, and the residual."""

    terms: list[Term]
    r: np.ndarray
    fits: np.ndarray
    rss: float


def gcv(rss: np.ndarray | float, terms: np.ndarray | int, rows: int, penalty: float) -> np.ndarray:
    """Generalised cross-validation: infinite once the effective number of parameters reaches the number of rows."""
    left = 1 - (terms + penalty * (terms - 1) / 2) / rows
    return np.where(left > 0, rss / rows / np.maximum(left, 1e-100) ** 2, np.inf)


def forward(
    wide: np.ndarray, y: np.ndarray, degree: int, max_terms: int, penalty: float, threshold: float, progress: Progress
) -> Grown:
    """Add the best mirrored pair at each step. A step takes two of `max_terms` even when one term is enough.

    R's earth offers a term as a parent only once the model has more terms than the term's place among those slots.
    Keeping that order gives earth's models. But where earth would stop, the waiting terms are tried too.
    """
    table, rows = Table(wide), y.size
    y = y - y.mean()
    vectors, r, fits = np.empty((max_terms, rows)), np.zeros((max_terms, max_terms)), np.zeros(max_terms)
    terms: list[Term] = []
    parents: list[Parent] = []
    slots: list[int] = []

    def add(term: Term, slot: int) -> None:
        size, vector = len(terms), basis(wide, [term])[:, 0]
        length, along = vector @ vector, np.zeros(size)
        for _ in range(2):  # Gram-Schmidt needs a second sweep to stay orthogonal.
            part = vectors[:size] @ vector
            vector -= part @ vectors[:size]
            along += part
        if vector @ vector > NEW_SHARE**2 * length:
            r[:size, size], r[size, size] = along, np.linalg.norm(vector)
            vectors[size] = vector / r[size, size]
            fits[size] = vectors[size] @ y
            terms.append(term)
            if len(term) < degree:
                parents.append(Parent(term, table, y))
                slots.append(slot)

    add((), 0)
    total = rss = float(y @ y)
    enough = max(threshold, 1e-10) * total
    for step, part in progress.each(range((max_terms - 1) // 2)):
        size, offers = len(terms), []
        for parent, _ in part.each(parents):
            parent.project(vectors[:size], fits[:size])
            offers.append(parent.best(0.01 if size < 14 else 1e-5))
        gains = np.array([gain for gain, _ in offers])
        due = gains * (np.array(slots) < size)
        gain, pair = offers[first_best(due if due.max() > enough else gains)]
        hopeless = gcv(rss - gain, size + len(pair), rows, penalty) > 11 * gcv(total, 1, rows, penalty)
        if gain <= enough or (hopeless and size > 1):
            break
        for slot, term in enumerate(pair, 2 * step + 1):
            add(term, slot)
        rss = max(total - float(fits @ fits), 0.0)
        if rss <= threshold * total:
            break
    size = len(terms)
    return Grown(terms, r[:size, :size], fits[:size], rss)


def backward(grown: Grown, progress: Progress) -> tuple[list[Term], np.ndarray]:
    """Remove the least useful term again and again.

    Returns the terms in such an order that the first `k` are the model of that size, and each size's residual sum.
    """
    left, r, fits = list(grown.terms), grown.r / np.linalg.norm(grown.r, axis=0), grown.fits
    removed, rss = [], [grown.rss]
    while len(left) > 1:
        progress.check()
        inverse = np.linalg.inv(r)[1:]
        losses = (inverse @ fits) ** 2 / (inverse**2).sum(axis=1)
        weakest = int(np.argmin(losses))
        removed.append(left.pop(weakest + 1))
        rss.append(rss[-1] + losses[weakest])
        q, r = np.linalg.qr(np.delete(r, weakest + 1, axis=1))
        fits = fits @ q
    return left + removed[::-1], np.array(rss[::-1])
