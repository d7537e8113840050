"""One run of an algorithm: its inputs, its progress and its outputs."""

from __future__ import annotations

import threading
import traceback
from contextlib import ExitStack
from typing import Any

from qgis.core import QgsApplication, QgsProcessingAlgorithm, QgsProcessingContext, QgsProcessingFeedback
from qgis.PyQt.QtCore import QCoreApplication

from ...core.parallel import single_blas, threads
from ...core.progress import Listener, Progress
from .inputs import Inputs
from .outputs import Outputs


class _Feedback(Listener):
    """Worker threads only ask about cancellation; their messages wait for the thread that runs the algorithm."""

    def __init__(self, feedback: QgsProcessingFeedback) -> None:
        self._feedback, self._thread = feedback, threading.get_ident()
        self._fraction, self._shown = 0.0, 0.0
        self._messages: list[tuple[bool, str]] = []
        # With JSON output, qgis_process notices Ctrl-C only while events are processed.
        self._console = QgsApplication.platform() == "qgis_process"

    def advance(self, fraction: float) -> None:
        self._fraction = max(fraction, self._fraction)

    def info(self, message: str) -> None:
        self._messages.append((False, message))
        self.cancelled()

    def warn(self, message: str) -> None:
        self._messages.append((True, message))
        self.cancelled()

    def cancelled(self) -> bool:
        if threading.get_ident() == self._thread:
            while self._messages:
                warning, message = self._messages.pop(0)
                (self._feedback.pushWarning if warning else self._feedback.pushInfo)(message)
            if self._fraction >= self._shown + 0.005:
                self._shown = self._fraction
                self._feedback.setProgress(100 * self._shown)
            if self._console:
                QCoreApplication.processEvents()
        return self._feedback.isCanceled()


class Job:
    """Leaving the `with` block before `finish` discards everything that was written."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> None:
        self.progress = Progress(_Feedback(feedback))
        self.outputs = Outputs(algorithm, parameters, context)
        self.inputs = Inputs(algorithm, parameters, context, self.progress, self.outputs.protect)

    def __enter__(self) -> Job:
        with ExitStack() as stack:
            stack.callback(self.outputs.discard)
            self.outputs.prepare()
            stack.enter_context(threads(self.inputs.integer("THREADS") if self.inputs.given("THREADS") else 0))
            stack.enter_context(single_blas())
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        while error is not None:  # Its frames would keep files open, and Windows cannot delete those.
            traceback.clear_frames(error.__traceback__)
            error = error.__context__
        self._cleanup.close()

    def finish(self, figures: dict[str, Any]) -> dict[str, Any]:
        self.progress.update(1)
        # qgis_process prints NumPy's scalars as empty strings.
        plain = {name: value.item() if hasattr(value, "item") else value for name, value in figures.items()}
        return {**plain, **self.outputs.commit()}
