"""Progress, log messages and cancellation of long work."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TypeVar

from .errors import Cancelled

T = TypeVar("T")


class Listener:
    """Where progress goes. This one ignores it; the algorithms supply one that talks to QGIS."""

    def advance(self, fraction: float) -> None:
        pass

    def info(self, message: str) -> None:
        pass

    def warn(self, message: str) -> None:
        pass

    def cancelled(self) -> bool:
        return False


class Progress:
    """One stretch of a progress bar. Any thread may call it; long work does so several times a second."""

    def __init__(
        self, listener: Listener | None = None, start: float = 0.0, stop: float = 1.0, mute: bool = False
    ) -> None:
        self._listener = listener or Listener()
        self._start, self._stop, self._mute = start, stop, mute

    def check(self) -> None:
        """Raise `Cancelled` if the user has asked to stop."""
        if self._listener.cancelled():
            raise Cancelled

    def update(self, fraction: float) -> None:
        """Report the share of this stretch that is done, and `check`."""
        if self._stop > self._start:
            self._listener.advance(self._at(fraction))
        self.check()

    def info(self, message: str) -> None:
        if not self._mute:
            self._listener.info(message)

    def warn(self, message: str) -> None:
        if not self._mute:
            self._listener.warn(message)

    def part(self, start: float, stop: float) -> Progress:
        return Progress(self._listener, self._at(start), self._at(stop), self._mute)

    def quiet(self) -> Progress:
        """For repeated inner work, such as a fold: it can be cancelled, but neither logs nor moves the bar."""
        return Progress(self._listener, 0.0, 0.0, mute=True)

    def each(self, items: Sequence[T]) -> Iterator[tuple[T, Progress]]:
        """Yield each item with an equal share of this stretch."""
        for index, item in enumerate(items):
            self.update(index / len(items))
            yield item, self.part(index / len(items), (index + 1) / len(items))

    def _at(self, fraction: float) -> float:
        return self._start + (self._stop - self._start) * min(fraction, 1.0)


SILENT = Progress()
