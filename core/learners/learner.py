"""What dialogs and model files know of a learner. The provider imports this, so it needs no NumPy."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

from ..errors import UserError
from ..i18n import tr

if TYPE_CHECKING:
    from .fit import Fit


@dataclass(frozen=True)
class Setting:
    """A choice, or a number whose type is that of `low`. A default of None lets the learner choose."""

    default: float | str | None
    low: float = 0
    high: float = 0
    choices: tuple[str, ...] = ()

    def allows(self, value: object) -> bool:
        if value is None or self.choices:
            return value == self.default or value in self.choices
        return isinstance(value, (int, type(self.low))) and self.low <= float(value) <= self.high


@dataclass(frozen=True)
class Learner:
    """`id` is the name of the learner's package, whose module `fit` has a `Fit` subclass called `fit_class`.

    `title` and `citation` appear in reports. A setting's name in upper case is its algorithm's parameter.
    `variant` is the setting, if any, whose other values are methods of their own, as in `svm-linear`.
    """

    id: str
    title: str
    citation: str
    fit_class: str
    settings: Mapping[str, Setting]
    variant: str = ""

    @property
    def fit(self) -> type[Fit]:
        return getattr(import_module(f".{self.id}.fit", __package__), self.fit_class)

    def complete(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """Check the given settings, and add the defaults of the others."""
        for name, value in given.items():
            if name not in self.settings or not self.settings[name].allows(value):
                message = tr("{value} is not a possible value of {setting}. See the parameter's help.")
                raise UserError(message.format(value=value, setting=name.upper()))
        return {name: given.get(name, setting.default) for name, setting in self.settings.items()}
