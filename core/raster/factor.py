"""What a band means: its name, its kind, and its classes."""

from __future__ import annotations

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .. import limits
from ..errors import UserError
from ..i18n import tr
from ..state import State, expect

CONTINUOUS, CATEGORICAL, CIRCULAR = KINDS = ("continuous", "categorical", "circular")
FLAT = -1.0  # the aspect of level ground; any negative direction is read as this


class Member(NamedTuple):
    """An original category, and the code of the class that it was merged into."""

    code: int
    label: str
    group: int


@dataclass(frozen=True)
class Factor:
    """`kind` describes the quantity. A band that was classed from it has `breaks`, or `members` if it was merged.

    `labels` names the codes of a categorical or classed band. Categories need not have any.
    """

    name: str
    kind: str = CONTINUOUS
    labels: Mapping[int, str] = field(default_factory=dict)
    breaks: tuple[float, ...] | None = None
    members: tuple[Member, ...] = ()

    @property
    def key(self) -> str:
        return name_key(self.name)

    @property
    def discrete(self) -> bool:
        """Whether the band holds codes."""
        return self.kind == CATEGORICAL or self.breaks is not None

    @property
    def nominal(self) -> bool:
        """Whether the band holds codes that have no order."""
        return self.discrete and self.kind != CONTINUOUS

    def label(self, code: float) -> str:
        return self.labels.get(int(code), str(int(code)))

    def state(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "kind": self.kind,
            "labels": {str(code): label for code, label in sorted(self.labels.items())} or None,
            "breaks": None if self.breaks is None else list(self.breaks),
            "members": [member._asdict() for member in self.members] or None,
        }

    @classmethod
    def load(cls, state: State) -> Factor:
        bounds = -limits.CATEGORY_CODE, limits.CATEGORY_CODE
        named = state.child("labels") if "labels" in state else State({})
        labels = {State({"code": int(code)}).integer("code", *bounds): named.text(code) for code in named.names()}
        breaks = tuple(state.numbers("breaks", -3e38, 3e38)) if "breaks" in state else None
        expect(breaks is None or (len(breaks) < limits.CLASSES and list(breaks) == sorted(set(breaks))), "breaks")
        members = tuple(
            Member(member.integer("code", *bounds), member.text("label"), member.integer("group", *bounds))
            for member in (state.children("members") if "members" in state else ())
        )
        kind = state.text("kind", KINDS)
        expect(breaks is None if kind == CATEGORICAL else not members, "kind")
        return cls(state.text("name"), kind, labels, breaks, members)


# Persian keyboards and Arabic ones give different characters for the same two letters.
_LOOKALIKES = str.maketrans("يك", "یک")


def name_key(text: str) -> str:
    """What names and labels are matched by: letter case, spacing and Unicode form do not count."""
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", visible).translate(_LOOKALIKES).casefold().split())


def require_distinct(factors: Sequence[Factor], label: str) -> None:
    if len(factors) > limits.FACTORS:
        message = tr("There are {count} factors, and the limit is {limit}. Leave some out.")
        raise UserError(message.format(count=len(factors), limit=limits.FACTORS))
    keys = [factor.key for factor in factors]
    for factor in factors:
        if keys.count(factor.key) > 1:
            message = tr("Two factors of {layer} are called “{name}”. Name each with NAMES in Stack factors.")
            raise UserError(message.format(layer=label, name=factor.name))
