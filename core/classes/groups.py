"""Merging categories."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

from .. import typed
from ..errors import UserError
from ..i18n import tr
from ..raster.factor import CATEGORICAL, Factor, Member, name_key


def merged(factor: Factor, codes: Collection[int], groups: Sequence[tuple[str, str]]) -> Factor:
    """The factor after merging. A group takes the lowest of its members' codes; other categories stay as they are."""
    known = sorted({*codes, *factor.labels})
    labels, members = dict(factor.labels), {}
    for label, text in groups:
        found = sorted(set(_members(factor, known, text)))
        if len(found) == 1 and label in ("", factor.label(found[0])):
            continue
        for code in found:
            if code in members:
                message = tr("“{category}” of “{name}” is in two groups. Keep it in one.")
                raise UserError(message.format(category=factor.label(code), name=factor.name))
            members[code] = Member(code, factor.labels.get(code, ""), found[0])
            labels.pop(code, None)
        labels[found[0]] = label or " + ".join(factor.label(code) for code in found)
    return Factor(factor.name, CATEGORICAL, labels, None, tuple(members.values()))


def _members(factor: Factor, known: Sequence[int], text: str) -> list[int]:
    """Codes for a list of labels or codes. A label may itself hold commas or spaces, so those separate last."""
    found = [code for code, label in factor.labels.items() if name_key(label) == name_key(text)]
    found = found or [code for code in known if str(code) == typed.plain(text).strip().lstrip("#")]
    if text.strip().startswith("#"):
        found = [code for code in known if f"#{code}" == text.strip()] or found
    if found:
        return found
    for separator in ("[;؛；]", "[,،，]", r"(?<=\d)\s+(?=-?\d)"):
        pieces = [piece for piece in re.split(separator, text) if piece.strip()]
        if pieces and pieces != [text]:
            return [code for piece in pieces for code in _members(factor, known, piece)]
    message = tr("“{name}” has no category “{category}”. Its categories are: {categories}.")
    listed = "; ".join(factor.label(code) for code in known[:50])
    raise UserError(message.format(name=factor.name, category=text.strip()[:40], categories=listed))
