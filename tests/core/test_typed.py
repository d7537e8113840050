"""Breaks as people type them."""

import numpy as np
import pytest

from susceptibility_mapper.core import limits
from susceptibility_mapper.core.classes.rules import read_rules
from susceptibility_mapper.core.errors import UserError
from susceptibility_mapper.core.raster.factor import Factor

FACTORS = [Factor("slope"), Factor("ndvi: 2020"), Factor("rock", "categorical", {1: "Marl"})]


def breaks(text):
    return read_rules(FACTORS, f"slope: {text}", "").breaks["slope"]


@pytest.mark.parametrize(
    "text",
    [
        "108; 287",
        "108 287",
        "108, 287",
        "287;108;",
        "۱۰۸؛ ۲۸۷",
        "108\t287",
        "[108, 287]",
        "１０８；２８７",
        "108.0,287.0",
        "108;\u00a0287",
        "1.08e2; 287; 287",
    ],
)
def test_two_whole_numbers(text):
    assert breaks(text) == (108, 287)


@pytest.mark.parametrize("text", ["-0,5; 1,5", "−0.5; 1.5", "–0,5 1,5", "-۰٫۵ ۱٫۵", "-.5, +1.5", "\u200f-0.5;1.5"])
def test_signs_and_decimal_marks(text):
    assert breaks(text) == (-0.5, 1.5)


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("1,500", ("1500", "1.500")),
        ("1 500; 2 000", ("1500", "1; 500")),
        ("6,14", ("6.14", "6; 14")),
        ("0,5; 1.500", ("1500", "1,500")),
    ],
)
def test_what_is_ambiguous_shows_both_readings(text, readings):
    with pytest.raises(UserError, match="BREAKS, line 1") as caught:
        breaks(text)
    assert "may mean {} or {}".format(*readings) in str(caught.value)


def test_lines_as_editors_and_spreadsheets_save_them():
    rules = read_rules(FACTORS, '\ufeff"Slope"\t6\t14\r\n\r\n NDVI: 2020 : 0,2\r\n', "")
    assert rules.breaks == {"slope": (6, 14), "ndvi: 2020": (0.2,)}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "nan",
        "inf",
        "1e999",
        "6-14",
        "6%",
        "__import__('os')",
        "1;" * limits.TYPED_CHARACTERS,
        ";".join(map(str, range(99))),
    ],
    ids=lambda text: text[:9],
)
def test_what_is_no_list_of_breaks_stops(text):
    with pytest.raises(UserError):
        breaks(text)


def test_any_text_gives_ascending_breaks_or_a_message():
    rng, read = np.random.default_rng(0), 0
    pieces = [*"0123456789" * 3, *" ,;.-+e:=|\n\t()[]{}٫−۵²½\0\ud800", "slope:", "rock:", "000", "\u200f"]
    for _ in range(5000):
        text = "slope:" + "".join(pieces[index] for index in rng.integers(len(pieces), size=rng.integers(12)))
        try:
            found = np.float32(read_rules(FACTORS, text, text * (read % 9 == 8)).breaks["slope"])
        except UserError:
            read += read % 9 == 8
            continue
        assert np.isfinite(found).all() and (np.diff(found) > 0).all(), text
        read += 1
    assert read > 500


@pytest.mark.parametrize("unit", ["1", "1 ", "1,", ",000", " 000", " ", "=", ":"])
def test_the_longest_text_is_answered(unit):
    """A pattern that backtracked would never finish."""
    with pytest.raises(UserError):
        breaks("1" + unit * ((limits.TYPED_CHARACTERS - 20) // len(unit)) + "x")
