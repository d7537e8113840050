"""LogitBoost with one-column straight lines, for many nodes at once.

A tree has hundreds of small nodes, each boosted for tens of rounds. So the nodes of one depth advance together: their
rows are packed into blocks of one length, and a round is a few array operations on all blocks. Columns are scaled
within each node, which makes Float32 precise enough.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..columns import origins
from ..design import Design


class Booster:
    """Boosts one model for each set of rows in `members`, starting from the log-odds `start` of the design's rows.

    Slots past the end of a node's rows hold zeros in every column, the constant included, so they add to no sum.
    """

    def __init__(self, design: Design, members: Sequence[np.ndarray], start: np.ndarray) -> None:
        sizes = np.array([rows.size for rows in members])
        length = 16 * int(np.clip(np.sqrt(sizes.mean()) // 2, 1, 32))
        blocks = -(-sizes // length)
        self.first = blocks.cumsum() - blocks
        self.owner = np.repeat(np.arange(sizes.size), blocks)
        self.blocks, self.nodes = np.arange(self.owner.size), np.arange(sizes.size)
        filled = (sizes[self.owner] - length * (self.blocks - self.first[self.owner]))[:, None]
        self.real = np.arange(length) < filled
        self.rows = np.repeat([rows[0] for rows in members], blocks * length).reshape(-1, length)
        self.rows[self.real] = np.concatenate(members)
        self.sign = np.where(design.y[self.rows], np.float32(1), np.float32(-1))
        self.log_odds = start[self.rows].astype(np.float32)

        # The terms that a line can follow: the numeric columns, then each nominal column's levels.
        sources = origins(design.columns)
        self.places = 1 + np.argsort([level is not None for _, level in sources], kind="stable")
        numeric = [index for index, level in sources if level is None]
        self.width = len(numeric)
        self.centre, self.scale = np.zeros((sizes.size, len(sources))), np.ones((sizes.size, len(sources)))
        self.powers = np.empty((self.owner.size, 2 * self.width + 1, length), np.float32)  # 1, x and x squared
        self.powers[:, 0] = self.real
        for term, index in enumerate(numeric):
            values = design.x[:, index][self.rows].astype(float)
            self.centre[:, term] = self._total((values * self.real).sum(axis=1)) / sizes
            values -= self.centre[self.owner, term, None]
            reach = np.maximum.reduceat(np.abs(values).max(axis=1), self.first)
            self.scale[:, term] = np.where(reach > 0, reach, 1)
            self.powers[:, 1 + term] = values / self.scale[self.owner, term, None] * self.real
        self.powers[:, 1 + self.width :] = self.powers[:, 1 : 1 + self.width] ** 2

        self.nominal = []  # Each column's first term, number of levels, and a bin per slot; the last bin takes padding.
        term = self.width
        for index, column in enumerate(design.columns):
            if count := len(column.levels):
                bins = design.x[:, index][self.rows].astype(np.intp) + count * self.owner[:, None]
                self.nominal.append((term, count, np.where(self.real, bins, count * sizes.size)))
                term += count
        self.intercepts, self.slopes = np.zeros(sizes.size), np.zeros_like(self.centre)

    def advance(self) -> None:
        """One round: add the best weighted least-squares line through the working responses to each model."""
        miss = 1 / (1 + np.exp(np.clip(self.sign * self.log_odds, -30, 30)))
        weight = miss * np.maximum(1 - miss, np.float32(1 / 3))  # As when the response is held within ±3.
        residual = miss * self.sign
        w = self._total((self.powers @ weight[..., None])[..., 0])
        r = self._total((self.powers[:, : 1 + self.width] @ residual[..., None])[..., 0])
        wx, wxx, rx = w[:, 1 : 1 + self.width], w[:, 1 + self.width :], r[:, 1:]
        if self.nominal:
            by_level = self._by_level(weight)
            wx, wxx, rx = (
                np.hstack([wx, by_level]),
                np.hstack([wxx, by_level]),
                np.hstack([rx, self._by_level(residual)]),
            )

        mean = wx / w[:, :1]
        variance, covariance = wxx - mean * wx, rx - mean * r[:, :1]
        slopes = covariance / np.where(variance > 1e-5 * wxx, variance, np.inf)
        gains = slopes * covariance
        term = np.argmax(gains >= 0.99999 * gains.max(axis=1, keepdims=True), axis=1)  # The first of equals.
        slope = slopes[self.nodes, term]
        intercept = r[:, 0] / w[:, 0] - slope * mean[self.nodes, term]
        self.slopes[self.nodes, term] += slope
        self.intercepts += intercept

        term = term[self.owner]
        values = self.powers[self.blocks, np.minimum(1 + term, self.width)]
        for first, count, bins in self.nominal:
            chosen = np.flatnonzero((term >= first) & (term < first + count))
            values[chosen] = bins[chosen] == (term - first + count * self.owner)[chosen, None]
        values *= slope.astype(np.float32)[self.owner, None]
        values += intercept.astype(np.float32)[self.owner, None]
        self.log_odds += values

    def coefficients(self) -> np.ndarray:
        """What the rounds have added to each node's coefficients, in the columns' own units."""
        added = np.empty((self.nodes.size, 1 + self.places.size))
        added[:, self.places] = slopes = self.slopes / self.scale
        added[:, 0] = self.intercepts - (slopes * self.centre).sum(axis=1)
        return added

    def store(self, log_odds: np.ndarray) -> None:
        """Write the boosted rows' log-odds into an array of all the design's rows."""
        log_odds[self.rows[self.real]] = self.log_odds[self.real]

    def _total(self, by_block: np.ndarray) -> np.ndarray:
        return np.add.reduceat(by_block, self.first, dtype=float)

    def _by_level(self, values: np.ndarray) -> np.ndarray:
        flat, nodes = values.ravel().astype(float), self.nodes.size
        sums = (np.bincount(bins.ravel(), flat, count * nodes + 1)[:-1] for _, count, bins in self.nominal)
        return np.hstack([total.reshape(nodes, -1) for total in sums])
