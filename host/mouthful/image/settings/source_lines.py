"""Where each setting was written, so that a refusal can name the line however late it comes."""

import json
import tomllib
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from mouthful.system.errors import ProblemError

Place = tuple[str | int, ...]  # keys and indexes from the top of the file: ("guest", 2, "team")

# What ends a file that is cut inside a list, or inside a guest's list of cards.
_CLOSERS = ("", "]", "]}", "]}]")
_MOST_LINES_UNCLOSED = 50
_MOST_CHARACTERS_SHOWN = 60


class SettingError(ProblemError):
    """A refusal of whatever stands at `place`."""

    def __init__(self, place: Place, cause: str, fix: str) -> None:
        super().__init__(cause, fix)
        self.place = place


class FileSettings(dict[str, Any]):
    """The flat settings, with the file that they were read from."""

    def __init__(self, path: Path, lines: list[str]) -> None:
        super().__init__()
        self.path = path
        self.guest_places: list[Place] = []
        self.has_hardware_table = False
        self._lines = lines

    def locate(self, place: Place) -> str:
        """The file, and the line of `place` or else of the nearest thing that holds it."""
        # tomllib keeps no positions, so this finds the shortest start of the file that has it.
        count = len(self._lines)
        depth = self._depth_found(place, count)
        line = bisect_left(range(count), depth, key=lambda cut: self._depth_found(place, cut))
        return f"{self.path}, line {line}" if line else str(self.path)

    def _depth_found(self, place: Place, line_count: int) -> int:
        node: Any = self._start(line_count)
        for depth, step in enumerate(place):
            steps = range(len(node)) if isinstance(node, list) else node
            if not isinstance(node, dict | list) or step not in steps:
                return depth
            node = node[step]  # type: ignore[index]
        return len(place)

    def _start(self, line_count: int) -> dict[str, Any]:
        """What the first lines say, with any more that it takes to finish a value."""
        for count in range(line_count, line_count + _MOST_LINES_UNCLOSED):
            for closer in _CLOSERS:
                with suppress(tomllib.TOMLDecodeError):
                    return tomllib.loads("\n".join([*self._lines[:count], closer]))
        return tomllib.loads("\n".join(self._lines))


def guest_place(settings: dict[str, Any], index: int) -> Place:
    return settings.guest_places[index] if isinstance(settings, FileSettings) else ()


def shown(value: object) -> str:
    """Much as it was typed, on one line."""
    return json.dumps(value, ensure_ascii=False, default=str)[:_MOST_CHARACTERS_SHOWN]


@contextmanager
def standing_at(place: Place) -> Iterator[None]:
    """Gives a place to the refusal of a value that was checked by itself."""
    try:
        yield
    except ProblemError as problem:
        raise SettingError(place, problem.cause, problem.fix) from problem


@contextmanager
def naming_lines(settings: dict[str, Any]) -> Iterator[None]:
    """Begins each refusal with where it stands. Settings kept from a gadget have no file."""
    try:
        yield
    except SettingError as refusal:
        where = settings.locate(refusal.place) if isinstance(settings, FileSettings) else "Settings"
        raise ProblemError(f"{where}: {refusal.cause}", refusal.fix) from refusal
