"""Sharing long work among the computer's cores."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from mouthful.system.progress import tracked

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

# A process is slow to start, so it must have enough work to repay that.
ITEMS_A_PROCESS = 500
_ITEMS_A_MESSAGE = 50
_MOST_PROCESSES = 8  # Each holds a Python of its own in memory.


def mapped(
    function: Callable[[_Item], _Result], items: Sequence[_Item], label: str
) -> Iterator[_Result]:
    """Yields the results in order, with a progress bar. Function, items and results must pickle."""
    for _, result in zip(tracked(items, label), _results(function, items), strict=True):
        yield result


def _results(function: Callable[[_Item], _Result], items: Sequence[_Item]) -> Iterator[_Result]:
    # Pyodide counts one core, so a browser's tab starts no process.
    count = min(os.cpu_count() or 1, len(items) // ITEMS_A_PROCESS, _MOST_PROCESSES)
    if count < 2:
        yield from map(function, items)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # A fork would copy the open database, and any lock that a server's other threads hold.
    pool = ProcessPoolExecutor(count, get_context("spawn"), _leave_ctrl_c_to_parent)
    try:
        yield from pool.map(function, items, chunksize=_ITEMS_A_MESSAGE)
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_ctrl_c_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
