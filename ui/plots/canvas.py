"""Figures in the house style, drawn without pyplot so that the backend stays as other plugins set it."""

from __future__ import annotations

import io
import threading
import warnings
from typing import TYPE_CHECKING, Any, Callable

from .. import colours

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Drawing = Callable[[], "Figure"]

_STYLE = {
    "svg.fonttype": "none",  # the browser sets the text, so any script is shaped correctly
    "svg.hashsalt": "susceptibility",
    "text.usetex": False,
    "font.size": 9,
    "axes.titlesize": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#5f6368",
    "axes.formatter.useoffset": False,
    "axes.formatter.use_locale": False,
    "axes.axisbelow": True,
    "grid.color": "#e6e8ea",
    "legend.frameon": False,
    "text.color": colours.INK,
}
# For PNG files: matplotlib's own font has no Chinese.
_CHINESE = ("Noto Sans CJK SC", "Noto Sans CJK JP", "Microsoft YaHei", "PingFang SC", "Hiragino Sans GB")
_lock = threading.Lock()


def figure(
    width: float = 7.0, height: float = 4.0, rows: int = 1, columns: int = 1, **shared: Any
) -> tuple[Figure, Any]:
    """A figure of this size in inches, and its axes as `Figure.subplots` gives them."""
    from matplotlib.figure import Figure

    made = Figure(figsize=(width, height), constrained_layout=True)
    return made, made.subplots(rows, columns, **shared)


def panels(count: int, across: int, width: float, height: float, **shared: Any) -> tuple[Figure, list[Any]]:
    """A figure of `count` panels of this size, at most `across` in a row."""
    across = min(across, count)
    down = -(-count // across)
    made, axes = figure(width * across, height * down, down, across, squeeze=False, **shared)
    for spare in axes.flat[count:]:
        spare.remove()
    return made, list(axes.flat[:count])


def plain(text: str, length: int = 40) -> str:
    """Users' text, shortened, and safe from being read as mathematics or, in a legend, as hidden."""
    text = text if len(text) <= length else text[: length - 1] + "…"
    return ("\u200b" if text.startswith("_") else "") + text.replace("$", r"\$")


def render(draw: Drawing, formats: tuple[str, ...] = ("svg",)) -> list[bytes]:
    """Draw a figure, and give it in each format. matplotlib's settings are global, so they are put back."""
    import matplotlib
    from matplotlib.font_manager import fontManager

    installed = {font.name for font in fontManager.ttflist}
    families = ["sans-serif", *[name for name in _CHINESE if name in installed][:1]]
    with _lock, matplotlib.rc_context({**_STYLE, "font.family": families}), warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)  # of letters that its own font lacks
        drawn, files = draw(), []
        for name in formats:
            file = io.BytesIO()
            metadata = dict.fromkeys(("Date", "Creator", "Format", "Type")) if name == "svg" else None
            drawn.savefig(file, format=name, dpi=150 if name == "svg" else 300, metadata=metadata)
            files.append(file.getvalue())
    return files
