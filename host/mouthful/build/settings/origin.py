"""Where each setting was written, so that a refusal can name the line however late it comes."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mouthful.system.errors import ProblemError

Place = tuple[str | int, ...]  # keys and indexes from the top of the file: ("guest", 2, "team")


class SettingError(ProblemError):
    """A refusal of whatever stands at `place`."""

    def __init__(self, place: Place, cause: str, cure: str) -> None:
        super().__init__(cause, cure)
        self.place = place


class FileSettings(dict[str, Any]):
    """The flat settings, with the file and the lines that they were read from."""

    def __init__(self, path: Path, lines: Mapping[Place, int]) -> None:
        super().__init__()
        self.path = path
        self.lines = lines

    def locate(self, place: Place) -> str:
        """The file, and the line of `place` or else of the nearest thing that holds it."""
        holders = (place[:depth] for depth in range(len(place), 0, -1))
        line = next((self.lines[holder] for holder in holders if holder in self.lines), None)
        return f"{self.path}, line {line}" if line else str(self.path)


@contextmanager
def naming_lines(settings: dict[str, Any]) -> Iterator[None]:
    """Begins each refusal with where it stands. Settings kept from a gadget have no file."""
    try:
        yield
    except SettingError as refusal:
        where = settings.locate(refusal.place) if isinstance(settings, FileSettings) else "Settings"
        raise ProblemError(f"{where}: {refusal.cause}", refusal.cure) from refusal
