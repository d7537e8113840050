"""What every model is: a recipe, and what fitting that recipe gave."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Callable, ClassVar

import numpy as np

from .. import limits
from ..classes.conform import Conversion, Values
from ..progress import SILENT, Progress
from ..raster.factor import Factor
from ..raster.stack import Stack
from ..samples.samples import Rows
from ..state import State, expect


@dataclass(frozen=True)
class Scorer:
    """A function of the model's factor values, which any thread may call, and how it likes its cells.

    It takes `chunk` cells at a time. A `local` one is faster when consecutive cells are neighbours.
    """

    function: Callable[[Values], np.ndarray]
    chunk: int = 32768
    local: bool = False

    def __call__(self, values: Values, progress: Progress = SILENT) -> np.ndarray:
        scores = np.empty(len(values[0]))
        for start in range(0, scores.size, self.chunk):
            progress.check()
            scores[start : start + self.chunk] = self.function([each[start : start + self.chunk] for each in values])
        return scores


class Recipe(ABC):
    """All that is needed to fit a model to any samples, with its weights, scaling and tuning."""

    factors: tuple[Factor, ...]

    @property
    @abstractmethod
    def method(self) -> str:
        """The name of the method in maps and tables, such as `cf-rf`."""

    @abstractmethod
    def fit(self, rows: Rows, progress: Progress) -> Model:
        """`rows` may hold more factors than the recipe's, and unclassed ones."""

    @abstractmethod
    def recounted(self, stack: Stack, progress: Progress) -> Recipe:
        """The recipe with any class areas taken from `stack`."""


class Model(ABC):
    """`rows` are the training samples, in the model's own factors."""

    kind: ClassVar[str]
    recipe: Recipe
    rows: Rows

    @property
    def factors(self) -> tuple[Factor, ...]:
        return self.recipe.factors

    @property
    def method(self) -> str:
        return self.recipe.method

    @property
    def dtype(self) -> type:
        """The type that its map needs."""
        return np.float32

    @abstractmethod
    def scorer(self, cells: int) -> Scorer:
        """For a job of about this many cells."""

    def layer(self, name: str, cells: int) -> Scorer | None:
        """Another thing that the model itself can map, such as `uncertainty`."""
        return None

    def evidence(self, scores: np.ndarray) -> np.ndarray:
        """The scores on a scale like log-odds, on which an ensemble calibrates them."""
        return np.log((scores + 0.005) / (1.005 - scores))

    def settled(self, rough: bool = False) -> Recipe:
        """The recipe with its tuning fixed at what was chosen. Refits of it are quick, but have seen all the rows.

        `rough` ones are quicker still.
        """
        return self.recipe

    @abstractmethod
    def known(self) -> dict[int, np.ndarray]:
        """The codes that training saw, by the index of each factor where that matters."""

    @abstractmethod
    def state(self) -> dict[str, Any]:
        """What the model file holds beside the factors and the rows."""

    @classmethod
    @abstractmethod
    def load(cls, state: State, rows: Rows) -> Model:
        """Rebuild what `state` saved."""

    def pack(self) -> dict[str, Any]:
        factors = [factor.state() for factor in self.factors]
        return {"kind": self.kind, "method": self.method, "factors": factors, "rows": self.rows.state(), **self.state()}

    @staticmethod
    def unpack(state: State, kinds: Sequence[type[Model]]) -> Model:
        """Rebuild what `pack` saved, if it is one of these kinds."""
        parts, names = state.children("factors"), [kind.kind for kind in kinds]
        expect(0 < len(parts) <= limits.FACTORS, "factors")
        factors = tuple(Factor.load(part) for part in parts)
        expect(len({factor.key for factor in factors}) == len(factors), "factors")
        return kinds[names.index(state.text("kind", names))].load(state, Rows.load(state.child("rows"), factors))

    def predict(self, rows: Rows, progress: Progress = SILENT) -> np.ndarray:
        return self.scorer(len(rows))(Conversion(rows.factors, self.factors)(rows.values), progress)
