"""The folder that stands for the simulated gadget's flash between runs."""

import itertools
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from mouthful.system.folders import made_data_folder


@contextmanager
def claimed_flash_folder() -> Iterator[tuple[int, Path]]:
    """The number and folder of the first gadget that no other simulator is running."""
    parent = made_data_folder("simulator")
    for number in itertools.count(1):
        # The system drops the lock when its process dies, so none is ever stale.
        lock = FileLock(parent / f"gadget-{number}.lock")
        try:
            held = lock.acquire(blocking=False)
        except Timeout:
            continue
        with held:
            yield number, parent / f"gadget-{number}"
        return
