"""What hosts have confirmed that they hold, oldest first. The file is never read whole."""

from binascii import crc32

from mouthful_core import link, paths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..parts import Files

_CHUNK_BYTES = 1024


def is_game_id(name: str) -> bool:
    return len(name) == 12 and not name.strip("0123456789abcdef")


def chunks(files: "Files", path: str, size: int = _CHUNK_BYTES) -> "Iterator[bytes]":
    """A file's bytes. It is not held open in between, since the game may append to it."""
    offset = 0
    while True:
        with files.open(path, "rb") as stream:
            stream.seek(offset)
            chunk = stream.read(size)
        yield chunk
        if len(chunk) < size:
            return
        offset += size


class Receipts:
    def __init__(self, files: "Files") -> None:
        self._files = files

    def __iter__(self) -> "Iterator[bytes]":
        rest = b""
        try:
            for chunk in chunks(self._files, paths.RECEIPTS):
                lines = (rest + chunk).split(b"\n")
                rest = lines.pop()
                yield from lines
        except OSError:  # there are none yet
            return

    def add(self, receipts: "list[str]") -> None:
        with self._files.open(paths.RECEIPTS, "ab") as stream:
            stream.write(("\n".join(receipts) + "\n").encode())

    def game_count(self) -> int:
        # A game that was pulled as it grew has several, one after another.
        count, previous = 0, b""
        for receipt in self:
            count += receipt[:12] != previous
            previous = receipt[:12]
        return count

    def log_covered_by(self, receipt: bytes) -> "str | None":
        """The path of the filed log that is exactly as the receipt says, if there is one."""
        length = checksum = 0
        try:
            game_id = receipt[:12].decode()
            path = paths.GAMES + "/" + game_id
            for chunk in chunks(self._files, path):
                length, checksum = length + len(chunk), crc32(chunk, checksum)
        except (OSError, ValueError):
            return None
        is_exact = link.receipt(game_id, length, checksum).encode() == receipt
        return path if is_exact and is_game_id(game_id) else None

    def drop_oldest(self, count: int) -> None:
        fresh = paths.RECEIPTS + ".new"
        try:
            with self._files.open(fresh, "wb") as stream:
                for index, receipt in enumerate(self):
                    if index >= count:
                        stream.write(receipt + b"\n")
            self._files.rename(fresh, paths.RECEIPTS)
        except OSError:  # stale receipts are harmless
            pass
