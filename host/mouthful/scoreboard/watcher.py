"""Polling the gadget in the background, through unplugging and replugging."""

import threading
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Self

from mouthful.device.client import connect
from mouthful.languages import ENGLISH
from mouthful.scoreboard.status import POLL_INTERVAL_S, Reading
from mouthful.scoreboard.view_model import Scoreboard, scoreboard
from mouthful.system.errors import ProblemError

_RETRY_INTERVAL_S = 0.5


class Watcher:
    """Keeps `reading` fresh for as long as it is entered."""

    def __init__(self, port: str | None, language: str = ENGLISH) -> None:
        self._port = port
        self.reading = Reading(language=language)
        self._first_failure: Exception | None = None
        self._has_tried = threading.Event()
        self._stopping = threading.Event()

    def __enter__(self) -> Self:
        threading.Thread(target=self.follow, args=(self._stopping.wait,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()

    def scoreboard(self) -> Scoreboard:
        return scoreboard(self.reading, time.monotonic())

    def require_answer(self) -> None:
        """A gadget that goes away is waited for, but one that was never there is a problem."""
        # In short waits, since on Windows Ctrl-C does not interrupt one.
        while not self._has_tried.wait(0.1):
            pass
        if self._first_failure:
            raise self._first_failure

    def follow(self, has_ended_after: Callable[[float], bool]) -> None:
        """Keep `reading` fresh in this thread. The function waits for so many seconds."""
        while True:
            try:
                return self._poll(has_ended_after)
            # A port that vanishes can fail in any call, with whatever its driver raises.
            except Exception as error:
                if not self._has_tried.is_set():
                    self._first_failure = error
                    self._has_tried.set()
                cause = error.cause if isinstance(error, ProblemError) else repr(error)
                self.reading = replace(self.reading, problem=cause)
                if has_ended_after(_RETRY_INTERVAL_S):
                    return None

    def _poll(self, has_ended_after: Callable[[float], bool]) -> None:
        with connect(self._port) as link:
            while True:
                self.reading = self.reading.followed_by(link.status(), time.monotonic())
                self._has_tried.set()
                if has_ended_after(POLL_INTERVAL_S):
                    return
