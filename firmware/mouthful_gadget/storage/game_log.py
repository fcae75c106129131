"""One log on flash: appending to that of the game in play, and reading any a piece at a time."""

from io import BytesIO

from mouthful_core import const, paths

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from ..parts import Files

_MOST_UNSAVED_BYTES = const(4096)


def is_log_name(name: str) -> bool:
    return name == paths.RESULTS or (len(name) == 12 and not name.strip("0123456789abcdef"))


def chunks(files: "Files", path: str, buffer: bytearray) -> "Iterator[memoryview]":
    """Read a file into `buffer` in pieces. It is closed in between, as a game may append to it."""
    offset = 0
    while True:
        with files.open(path, "rb") as stream:
            stream.seek(offset)
            count = stream.readinto(buffer)
        yield memoryview(buffer)[:count]
        if count < len(buffer):
            return
        offset += count


class GameLog:
    """Its records wait in memory until `save`."""

    def __init__(self, files: "Files", game_id: str, saved_bytes: int = 0) -> None:
        self._files = files
        self.game_id = game_id
        self.path = paths.PLAYING + "/" + game_id
        self.length = saved_bytes
        self.had_room = False  # when it began, as far as is known
        self.has_grown = False  # since the last try at saving
        self.is_cut_off = False  # flash has refused it for so long that the rest is dropped
        self._unsaved = b""

    def append(self, record: bytes) -> None:
        self._unsaved += record
        self.length += len(record)
        self.has_grown = True
        if len(self._unsaved) > _MOST_UNSAVED_BYTES:
            # Play goes on, and the latest cards can still be read.
            self._unsaved = self._unsaved[-_MOST_UNSAVED_BYTES // 2 :]
            self.is_cut_off = True

    def save(self) -> None:
        self.has_grown = False
        if self._unsaved and not self.is_cut_off:
            with self._files.open(self.path, "ab") as stream:
                # Ctrl-C may have broken off an earlier save after it had written.
                done = stream.seek(0, 2) - (self.length - len(self._unsaved))
                stream.write(self._unsaved[done:])
            self._unsaved = b""

    def open_at(self, place: int) -> "tuple[Any, int]":
        """A stream that holds the record at `place`, saved or not, and its offset there."""
        saved_bytes = self.length - len(self._unsaved)
        if place >= saved_bytes:
            return BytesIO(self._unsaved), place - saved_bytes
        return self._files.open(self.path, "rb"), place
