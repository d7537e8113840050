"""Mapping blocks on a Dask cluster. Workers read the stack themselves; only the model and the results travel."""

from __future__ import annotations

import io
import threading
import time
import uuid
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from .. import about, packages
from ..errors import UserError
from ..i18n import tr
from ..models import file as model_file
from ..models.model import Model
from ..parallel import single_blas, threads
from ..progress import SILENT, Progress
from ..raster.grid import Window
from ..raster.stack import Stack
from .blocks import BlockMapper, Mapped
from .layers import block_mapper

CONNECT_SECONDS = 10
IDLE_SECONDS = 60
"""How long a cluster may have no worker, as while a queue starts one."""

_MOST_WAITING = 256
_building = threading.Lock()


@dataclass(frozen=True)
class Order:
    """All that a worker needs. Each builds its mapper once, and finds it again by `key`."""

    key: str
    model: bytes = field(compare=False)
    stack: Stack = field(compare=False)
    layers: tuple[str, ...] = field(compare=False)


def map_blocks(
    address: str, model: Model, stack: Stack, layers: Sequence[str], progress: Progress
) -> Generator[Mapped, None, None]:
    """Each of the stack's blocks, in order. The scheduler repeats the work of a worker that is lost."""
    saved, windows = io.BytesIO(), stack.windows()
    model_file.write(model, saved)
    if Path(stack.source.path).is_file():
        stack = replace(stack, source=replace(stack.source, path=str(Path(stack.source.path).absolute())))
    key = uuid.uuid4().hex
    with _connected(address, progress) as client:
        # A task, unlike scattered data, can be made again when the worker that held it is lost.
        order = client.submit(
            _checked, key, about.version(), saved.getvalue(), stack, tuple(layers), key=f"order-{key}"
        )
        _result(client, order, address, progress)
        pending: deque[Any] = deque()
        for done, _ in progress.each(range(len(windows))):
            if done % 16 == 0:
                ahead = min(4 * sum(client.nthreads().values()) + 2, _MOST_WAITING)
            for index in range(done + len(pending), min(done + ahead, len(windows))):
                task = client.submit(_map_block, order, *windows[index], key=f"block-{key}-{index}", priority=-index)
                pending.append(task)
            yield _result(client, pending.popleft(), address, progress)


@contextmanager
def _connected(address: str, progress: Progress) -> Iterator[Any]:
    packages.require("distributed")
    from distributed import Client

    pool = ThreadPoolExecutor(1)
    connection = pool.submit(Client, address, timeout=CONNECT_SECONDS, set_as_default=False)
    pool.shutdown(wait=False)
    try:
        while not connection.done():
            progress.check()
            time.sleep(0.02)
        if failure := connection.exception():
            message = tr("No Dask scheduler answers at {address} ({reason}). Check SCHEDULER, or leave it empty.")
            raise UserError(message.format(address=address, reason=failure))
        yield connection.result()
    except (OSError, CancelledError) as error:
        message = tr("The connection to the Dask scheduler at {address} was lost. Run again.")
        raise UserError(message.format(address=address)) from error
    finally:
        connection.add_done_callback(lambda made: made.exception() or made.result().close())


def _result(client: Any, task: Any, address: str, progress: Progress) -> Any:
    staffed = polled = time.monotonic()
    while not task.done():
        progress.check()
        time.sleep(0.005)
        if (now := time.monotonic()) > polled + 1:
            staffed, polled = now if client.nthreads() else staffed, now
            if now > staffed + IDLE_SECONDS:
                raise UserError(
                    tr("The Dask scheduler at {address} has no workers. Start some.").format(address=address)
                )
    try:
        return task.result()
    except (UserError, CancelledError, OSError):
        raise
    except Exception as error:
        message = tr(
            "The cluster at {address} could not do the work ({reason}). Install this version of the plugin's core, "
            "with GDAL, on the scheduler and on every worker."
        )
        raise UserError(message.format(address=address, reason=str(error)[:200])) from error


def _checked(key: str, version: str, model: bytes, stack: Stack, layers: tuple[str, ...]) -> Order:
    if version != about.version():
        raise RuntimeError(f"{about.version()} ≠ {version}")
    return Order(key, model, stack, layers)


@lru_cache(maxsize=2)
def _mapper(order: Order) -> BlockMapper:
    try:
        found = Stack.open(order.stack.source)
    except UserError:
        found = None
    if found is None or not found.grid.matches(order.stack.grid):
        message = tr("A worker cannot read {path}. Put the stack where every worker sees it under that same path.")
        raise UserError(message.format(path=order.stack.source.path))
    return block_mapper(model_file.read(io.BytesIO(order.model), "MODEL"), order.stack, order.layers, SILENT)


def _map_block(order: Order, *window: int) -> Mapped:
    with threads(1), single_blas():
        with _building:
            mapper = _mapper(order)
        with order.stack.reader(joint=True) as read:
            return mapper(read(Window(*window)))
