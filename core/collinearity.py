"""How far each factor is explained by the others."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from .errors import UserError
from .i18n import tr
from .learners.columns import indicators, origins
from .models.encoding import Encoder
from .progress import Progress
from .raster.factor import Factor
from .samples.samples import Rows
from .table import Table, from_rows, table

CELLS = 250_000  # the most that are drawn from a stack, when there are no samples
SEVERE = 10.0  # the customary limit of the VIF
_EXACT = 1e-9  # a tolerance below this is Float32's rounding
_MOST_COLUMNS = 2048


class Collinearity:
    """A factor with several columns, as categories and directions have, gets Fox and Monette's generalised VIF.

    Its `vif` is that to the power of one over the number of columns, which compares with an ordinary factor's.
    """

    def __init__(self, factors: Sequence[Factor], values: np.ndarray, progress: Progress) -> None:
        self.factors, self.count = factors, values.shape[1]
        encoder = Encoder.plain(Rows(tuple(factors), values, np.empty(0), np.empty(0)))
        x, columns = encoder(values), encoder.columns
        owner = np.array([columns[index].factor for index, _ in origins(columns)])
        if owner.size > _MOST_COLUMNS:
            message = tr("The factors have more than {limit} categories in all. Merge some with Classify factors.")
            raise UserError(message.format(limit=_MOST_COLUMNS))
        origin = indicators(x[:1], columns).astype(float)
        sums, products = np.zeros(owner.size), np.zeros((owner.size, owner.size))
        for start, _ in progress.each(range(0, len(x), 8192)):
            part = indicators(x[start : start + 8192], columns) - origin
            sums += part.sum(axis=0)
            products += part.T @ part
        covariance = products - np.outer(sums, sums) / len(x)
        # Each factor's columns become uncorrelated ones of unit variance; a redundant or constant one drops out.
        bases = []
        for index in range(len(factors)):
            variances, axes = np.linalg.eigh(covariance[np.ix_(owner == index, owner == index)])
            kept = variances > 1e-10 * max(variances.max(), 1e-100)
            basis = np.zeros((owner.size, kept.sum()))
            basis[owner == index] = (axes * np.where(axes[0] < 0, -1, 1))[:, kept] / np.sqrt(variances[kept])
            bases.append(basis)
        self._owner = np.repeat(np.arange(len(factors)), [basis.shape[1] for basis in bases])
        self._matrix = np.hstack(bases).T @ covariance @ np.hstack(bases)

    def inflation(self, among: Sequence[int]) -> np.ndarray:
        """The VIF of each of these factors against the rest of them: infinite if they determine it, NaN if constant."""
        used = np.isin(self._owner, among)
        variances, axes = np.linalg.eigh(self._matrix[np.ix_(used, used)]) if used.any() else (np.ones(0), np.eye(0))
        exact, found = variances < _EXACT, []
        for index in among:
            own = axes[self._owner[used] == index]
            if not len(own) or (own[:, exact] ** 2).sum() > 1e-6:
                found.append(np.inf if len(own) else np.nan)
            else:
                inverse = (own[:, ~exact] / variances[~exact]) @ own[:, ~exact].T
                found.append(max(np.exp(np.linalg.slogdet(inverse)[1] / len(own)), 1.0))
        return np.array(found)

    def table(self) -> Table:
        rows = []
        for index, (factor, vif) in enumerate(zip(self.factors, self.inflation(range(len(self.factors))))):
            df = int((self._owner == index).sum())
            with np.errstate(over="ignore"):
                rows.append(
                    {"factor": factor.name, "tolerance": 1 / vif, "vif": vif, "gvif": vif ** max(df, 1), "df": df}
                )
        return from_rows(rows)

    def correlations(self) -> np.ndarray:
        """Pearson's between measurements; the first canonical correlation, which has no sign, otherwise."""
        found = np.full((len(self.factors),) * 2, np.nan)
        signed = [not factor.nominal for factor in self.factors]
        for first, second in np.ndindex(found.shape):
            block = self._matrix[np.ix_(self._owner == first, self._owner == second)]
            if block.size:
                found[first, second] = (
                    block.item() if block.size == 1 and signed[first] and signed[second] else np.linalg.norm(block, 2)
                )
        return np.clip(found, -1, 1)

    def pair_table(self) -> Table:
        names = [factor.name for factor in self.factors]
        first, second = np.divmod(np.arange(len(names) ** 2), len(names))
        return table(
            factor=[names[i] for i in first], other=[names[i] for i in second], correlation=self.correlations().ravel()
        )

    def verdict(self) -> str:
        dropped = self.redundant()
        if not dropped:
            return tr("No factor has a VIF above 10, so none is redundant.")
        names = ", ".join(self.factors[index].name for index in dropped)
        return tr("These factors are constant or repeat the others: {names}. Without them, no VIF is above 10.").format(
            names=names
        )

    def redundant(self) -> dict[int, float]:
        """The factors to drop, in turn, with the VIF that each had then.

        Of those within half of the worst, the last goes: slope stays, and TRI, which repeats it, does not.
        """
        kept, dropped = list(range(len(self.factors))), {}
        while len(kept) > 1:
            inflation = self.inflation(kept)
            badness = np.nan_to_num(inflation, nan=np.inf, posinf=1e300)
            if badness.max() <= SEVERE:
                break
            worst = np.flatnonzero((badness >= badness.max() / 2) & (badness > SEVERE))[-1]
            dropped[kept.pop(worst)] = float(inflation[worst])
        return dropped
