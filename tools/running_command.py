"""A `mouthful` command that runs until it is stopped, as a user would start it."""

import os
import re
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Self, TypeVar

from tools.needs import require_unix

PATIENCE_S = 30
ANY_PAGE_PORT = ("--web-port", "0", "--no-browser")
_AS_INSTALLED = ("-c", "from mouthful.cli import main; main()")
MOUTHFUL = (sys.executable, *_AS_INSTALLED)

_Found = TypeVar("_Found")


def eventually(look: Callable[[], _Found | None]) -> _Found:
    """The first true value that `look` gives."""
    give_up_at = time.monotonic() + PATIENCE_S
    while not (found := look()):
        if time.monotonic() > give_up_at:
            raise TimeoutError(f"nothing came of {look}")
        time.sleep(0.05)
    return found


class Running:
    """`launcher` is what Python is given to start the command."""

    def __init__(self, *arguments: str, launcher: Sequence[str] = _AS_INSTALLED) -> None:
        self.process = subprocess.Popen(
            [sys.executable, *launcher, *arguments],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=os.environ | {"PYTHONUTF8": "1"},
        )
        self.output = ""
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.wait()

    def expect(self, pattern: str) -> str:
        """Wait for output that matches."""
        try:
            return eventually(lambda: re.search(pattern, self.output))[0]
        except TimeoutError:
            raise TimeoutError(f"no {pattern} in:\n{self.output}") from None

    @property
    def address(self) -> str:
        return self.expect(r"http://\S+")

    @property
    def port(self) -> str:
        return self.expect(r"socket://\S+")

    def stop(self) -> int:
        require_unix("SIGTERM")
        self.process.terminate()
        return self.wait()

    def wait(self) -> int:
        status = self.process.wait(PATIENCE_S)
        self._reader.join()
        return status

    def _read(self) -> None:
        assert self.process.stdout
        with self.process.stdout as lines:
            for line in lines:
                self.output += line


def simulator(
    folder: Path, settings: str = "", deck: str = "", launcher: Sequence[str] = _AS_INSTALLED
) -> Running:
    """`mouthful sim`, given the text of its settings and of a deck called "own"."""
    (folder / "party.toml").write_text(settings, encoding="utf-8")
    (folder / "own.txt").write_text(deck, encoding="utf-8")
    decks = [str(folder / "own.txt")] if deck else []
    options = ("--config", str(folder / "party.toml"), *ANY_PAGE_PORT)
    return Running("sim", *options, *decks, launcher=launcher)
