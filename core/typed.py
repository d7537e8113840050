"""Numbers and names as people type them."""

from __future__ import annotations

import re
import unicodedata

from . import limits
from .errors import UserError
from .i18n import tr

_SIGNS = str.maketrans("−–—‒‐٫؛،", "-----.;,")
_NUMBER = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d{1,3})?")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+")


def plain(text: str) -> str:
    """Text with ASCII digits, signs, separators and spaces."""
    if len(text) > limits.TYPED_CHARACTERS:
        raise UserError(tr("The text is longer than {limit} characters.").format(limit=limits.TYPED_CHARACTERS))
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS).replace("٬", "")
    return "".join(str(unicodedata.decimal(c, c)) for c in text if unicodedata.category(c) != "Cf")


def names(text: str) -> list[str]:
    """The items of a comma list."""
    return [name.strip() for name in re.split(r"[,;،؛，；\n]", text) if name.strip()]


def number(text: str, place: str, decimal_comma: bool = False) -> float:
    """One number, whose comma is a decimal mark. `place` says where it was typed.

    1,500 may also be fifteen hundred, so it is refused unless `decimal_comma` is certain from its neighbours.
    """
    token = plain(text).strip()
    if _GROUPED.fullmatch(token) and not (decimal_comma and token.count(",") == 1):
        other = token.replace(",", "." if token.count(",") == 1 else "; ")
        raise _ambiguous(place, token, token.replace(",", ""), other)
    if _NUMBER.fullmatch(token.replace(",", ".")) and abs(value := float(token.replace(",", "."))) < 3e38:
        return value
    message = tr("{place}: “{text}” is not a number. Write numbers as in 0.5; 12; 1500.")
    raise UserError(message.format(place=place, text=text.strip()[:40]))


def numbers(text: str, place: str) -> list[float]:
    """Numbers that are parted by semicolons, spaces or commas. Beside other separators, a comma is a decimal mark."""
    text = plain(text).strip().strip("[]()").strip()
    if spaced := re.search(r"(?<![\d.,])[+-]?[1-9]\d{0,2}( \d{3})+(?![\d])", text):
        groups = spaced[0].split()
        if ";" in text or any(group.startswith("0") for group in groups[1:]):
            raise _ambiguous(place, spaced[0], "".join(groups), "; ".join(groups))
    tokens = [token for token in re.split(r",?[;\s]+,?|,$", text) if token]
    if len(tokens) == 1 and "," in tokens[0] and not _GROUPED.fullmatch(tokens[0]):
        pieces = tokens[0].split(",")
        if thousands := re.fullmatch(_GROUPED.pattern + r"\.\d+", tokens[0]):
            raise _ambiguous(place, thousands[0], thousands[0].replace(",", ""), "; ".join(pieces))
        if len(pieces) > 2 or "." in tokens[0] or pieces[1].startswith(("-", "+")):
            tokens = [piece for piece in pieces if piece]
            if any(re.fullmatch(r"0\d+", piece) for piece in tokens):
                tokens = [",".join(pieces)]
        elif ";" not in text and pieces[0].lstrip("+-") != "0" and all(map(_NUMBER.fullmatch, pieces)):
            raise _ambiguous(place, tokens[0], ".".join(pieces), "; ".join(pieces))
    decimal_comma = any("," in token and not _GROUPED.fullmatch(token) for token in tokens)
    for token in tokens:
        if decimal_comma and _GROUPED.fullmatch(token.replace(".", ",")) and "." in token:
            raise _ambiguous(place, token, token.replace(".", ""), token.replace(".", ","))
    return [number(token, place, decimal_comma) for token in tokens]


def _ambiguous(place: str, typed: str, first: str, second: str) -> UserError:
    message = tr(
        "{place}: “{text}” may mean {first} or {second}. Write a point for decimals, nothing between thousands, and a "
        "semicolon between numbers."
    )
    return UserError(message.format(place=place, text=typed[:40], first=first[:40], second=second[:40]))
