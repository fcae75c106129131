"""Sharing long work among the computer's cores."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

# A process takes as long to start as a hundred games take to replay.
ITEMS_A_PROCESS = 500
_ITEMS_A_MESSAGE = 50
_MOST_PROCESSES = 8  # With more, they would wait for this one to take their results.


def mapped(function: Callable[[_Item], _Result], items: Sequence[_Item]) -> Iterator[_Result]:
    """Yields the results in order. The function, the items and the results must all pickle."""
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
