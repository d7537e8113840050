"""Choosing class breaks from a summary of all cells."""

from __future__ import annotations

import numpy as np

from .summary import Summary


def choose_breaks(summary: Summary, method: str, classes: int) -> tuple[float, ...]:
    """The lower bounds of all classes but the first. There are fewer where the values allow no more."""
    if summary.count.size == 1:
        return ()
    chooser = {"natural": _natural, "quantile": _quantile, "equal": _equal, "geometric": _geometric, "stddev": _stddev}
    breaks = np.unique(np.asarray(chooser[method](summary, classes), summary.low.dtype))
    # Through text, a Float32 break becomes the shortest decimal that stands for it.
    return tuple(float(str(bound)) for bound in breaks if summary.low[0] < bound <= summary.high[-1])


def _natural(summary: Summary, classes: int) -> np.ndarray:
    return summary.low[fisher_jenks(summary.middle, summary.count, min(classes, summary.count.size))]


def fisher_jenks(values: np.ndarray, weights: np.ndarray, classes: int) -> np.ndarray:
    """Where each class but the first starts, for the least sum of squares within classes. `values` ascend.

    This is Fisher's (1958) exact dynamic programme. The best start of the last class never moves left as values are
    added, so each pass bisects the ends, and does all the ends of one depth at once: O(classes · n log n).
    """
    size = values.size
    centre = np.searchsorted(np.cumsum(weights), weights.sum() / 2)
    shifted = values - values[centre]

    def running(terms: np.ndarray) -> np.ndarray:
        # Summed outwards from the median, so that a far outlier costs the bulk no digits.
        return np.concatenate([-np.cumsum(terms[:centre][::-1])[::-1], [0], np.cumsum(terms[centre:])])

    weight, first, second = running(weights * 1.0), running(weights * shifted), running(weights * shifted**2)

    def squares(start: np.ndarray, stop: np.ndarray) -> np.ndarray:
        within = second[stop] - second[start] - (first[stop] - first[start]) ** 2 / (weight[stop] - weight[start])
        return np.where(stop - start > 1, within, 0)

    best = np.append(np.inf, squares(np.zeros(size, int), np.arange(1, size + 1)))
    choices = []
    for done in range(1, classes):
        better, choice = np.full(size + 1, np.inf), np.zeros(size + 1, int)
        # Each column is a range of ends, and the range in which their best starts lie.
        ranges = np.array([[size if done == classes - 1 else done + 1], [size], [done], [size - 1]])
        while ranges.size:
            low, high, earliest, latest = ranges
            stop = (low + high) // 2
            lengths = np.minimum(latest, stop - 1) - earliest + 1
            offsets = np.cumsum(lengths) - lengths
            start = np.arange(lengths.sum()) + np.repeat(earliest - offsets, lengths)
            cost = best[start] + squares(start, np.repeat(stop, lengths))
            better[stop] = np.minimum.reduceat(cost, offsets)
            winners = np.flatnonzero(cost == np.repeat(better[stop], lengths))
            choice[stop] = found = start[winners[np.searchsorted(winners, offsets)]]
            ranges = np.hstack([[low, stop - 1, earliest, found], [stop + 1, high, found, latest]])
            ranges = ranges[:, ranges[0] <= ranges[1]]
        best = better
        choices.append(choice)
    starts = [size]
    for choice in reversed(choices):
        starts.append(choice[starts[-1]])
    return np.array(starts[:0:-1], int)


def _quantile(summary: Summary, classes: int) -> np.ndarray:
    below = np.cumsum(summary.count)[:-1] / summary.count.sum()
    return summary.low[1:][np.abs(below - np.arange(1, classes)[:, None] / classes).argmin(axis=1)]


def _equal(summary: Summary, classes: int) -> np.ndarray:
    return np.linspace(float(summary.low[0]), float(summary.high[-1]), classes + 1)[1:-1]


def _geometric(summary: Summary, classes: int) -> np.ndarray:
    """Widths that grow, or shrink, by the one ratio that fills the classes most evenly."""
    widths = np.exp(np.linspace(-1, 1, 801)[:, None] * 20 / classes * np.arange(classes))
    shares = np.cumsum(widths, axis=1)[:, :-1] / widths.sum(axis=1, keepdims=True)
    candidates = float(summary.low[0]) + shares * (float(summary.high[-1]) - float(summary.low[0]))
    below = np.append(0, np.cumsum(summary.count))[np.searchsorted(summary.middle, candidates)] / summary.count.sum()
    return candidates[(np.diff(below, axis=1, prepend=0, append=1) ** 2).sum(axis=1).argmin()]


def _stddev(summary: Summary, classes: int) -> np.ndarray:
    """Classes one standard deviation wide, placed evenly about the mean."""
    mean = np.average(summary.middle, weights=summary.count)
    deviation = np.sqrt(np.average((summary.middle - mean) ** 2, weights=summary.count))
    return mean + deviation * (np.arange(1, classes) - classes / 2)
