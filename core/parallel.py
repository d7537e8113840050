"""Work on threads. Processes are no option: on Windows and macOS each would open another QGIS."""

from __future__ import annotations

import os
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from typing import Callable, TypeVar

from .progress import Progress

T = TypeVar("T")
R = TypeVar("R")

_local = threading.local()
_blas_lock, _blas_users, _blas_limit = threading.Lock(), set(), ExitStack()  # type: ignore[var-annotated]


def thread_count() -> int:
    """How many threads the calling code may use: 1 inside a worker, so that nested work does not multiply."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return getattr(_local, "limit", 0) or cores or 1


@contextmanager
def threads(limit: int) -> Iterator[None]:
    """Hold the work started from this thread to `limit` threads; 0 means all cores."""
    before = getattr(_local, "limit", 0)
    _local.limit = limit
    try:
        yield
    finally:
        _local.limit = before


@contextmanager
def single_blas() -> Iterator[None]:
    """Hold BLAS to one thread, since ours already fill the cores, and its sums depend on its number of threads.

    The limit is the whole process's, so the last of any overlapping runs lifts it.
    """
    user = object()
    with _blas_lock:
        if not _blas_users and find_spec("threadpoolctl"):
            from threadpoolctl import threadpool_limits

            _blas_limit.enter_context(threadpool_limits(1, "blas"))
        _blas_users.add(user)
    try:
        yield
    finally:
        with _blas_lock:
            _blas_users.remove(user)
            if not _blas_users:
                _blas_limit.close()


def imap(work: Callable[[T], R], items: Sequence[T], progress: Progress) -> Iterator[R]:
    """Yield `work(item)` for each item, in order, with only a few results waiting at any time."""
    count = min(thread_count(), len(items))
    if count <= 1:
        for item, _ in progress.each(items):
            yield work(item)
        return

    def alone(item: T) -> R:
        with threads(1):
            return work(item)

    pool = ThreadPoolExecutor(count)
    pending: deque[Future[R]] = deque()
    try:
        for done in range(len(items)):
            ahead = items[done + len(pending) : done + count + 2]
            pending.extend(pool.submit(alone, item) for item in ahead)
            progress.update(done / len(items))
            while not wait([pending[0]], timeout=0.1).done:
                progress.check()
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
