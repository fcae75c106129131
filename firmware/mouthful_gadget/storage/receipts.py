"""What hosts have confirmed that they hold, oldest first. The file is never read whole."""

from binascii import crc32

from mouthful_core import const, link, paths

from .game_log import chunks, is_log_name

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ..parts import Files

_CHUNK_BYTES = const(1024)


def _fingerprint(id_and_size: bytes) -> int:
    """An integer small enough to take no heap, so that a set can hold one for every log."""
    return crc32(id_and_size) & 0x3FFFFFFF


def _log_named_by(receipt: bytes) -> int:
    return _fingerprint(receipt[: receipt.rfind(b":")])


def _name_in(receipt: bytes) -> bytes:
    return receipt.split(b":")[0]


class Receipts:
    def __init__(self, files: "Files") -> None:
        self._files = files

    def __iter__(self) -> "Iterator[bytes]":
        rest = b""
        try:
            for chunk in chunks(self._files, paths.RECEIPTS, bytearray(_CHUNK_BYTES)):
                lines = (rest + bytes(chunk)).split(b"\n")
                rest = lines.pop()
                yield from lines
        except OSError:  # there are none yet
            return

    def add(self, receipts: "list[str]") -> None:
        """Those held already are left out, and those of a game that has grown since are dropped."""
        fresh: list[bytes] = []
        for receipt in receipts:
            if receipt.encode() not in fresh:
                fresh.append(receipt.encode())
        names, has_rival = [_name_in(line) for line in fresh], False
        for held in self:
            if held in fresh:
                fresh.remove(held)
            elif _name_in(held) in names:
                has_rival = True
        if has_rival:  # only then, since listing a crowded folder would slow every pull
            logs = self._logs_in(paths.GAMES) | self._logs_in(paths.PLAYING)
            self._keep_only(lambda _, held: _log_named_by(held) in logs)
        if fresh:
            with self._files.open(paths.RECEIPTS, "ab") as stream:
                stream.write(b"\n".join(fresh) + b"\n")

    def game_count(self, exact_up_to: int) -> int:
        """How many filed logs could make way. Reading all is slow, so the rest go by their size."""
        count, uncounted = 0, self._logs_in(paths.GAMES)
        for receipt in self:
            log = _log_named_by(receipt)
            if log in uncounted and (count >= exact_up_to or self.log_covered_by(receipt)):
                uncounted.remove(log)
                count += 1
        return count

    def log_covered_by(self, receipt: bytes) -> "str | None":
        """The path of the filed log that is exactly as the receipt says, if there is one."""
        length = checksum = 0
        try:
            game_id = _name_in(receipt).decode()
            path = paths.GAMES + "/" + game_id
            for chunk in chunks(self._files, path, bytearray(_CHUNK_BYTES)):
                length, checksum = length + len(chunk), crc32(chunk, checksum)
        except (OSError, ValueError):
            return None
        is_exact = link.receipt(game_id, length, checksum).encode() == receipt
        return path if is_exact and is_log_name(game_id) else None

    def free_up(self, wanted_blocks: int, remove: "Callable[[str], None]") -> int:
        """Remove pulled games, oldest first, until so many blocks are free. Returns those free."""
        free_blocks, used = self._files.free_blocks(), 0
        for receipt in self:
            if free_blocks >= wanted_blocks:
                break
            used += 1
            path = self.log_covered_by(receipt)
            if path:
                remove(path)
                free_blocks = self._files.free_blocks()
        if used:
            self._keep_only(lambda index, _: index >= used)
        return free_blocks

    def _logs_in(self, folder: str) -> "set[int]":
        try:
            return {_fingerprint(("%s:%d" % log).encode()) for log in self._files.listing(folder)}
        except OSError:  # flash was too full for the folder to be made
            return set()

    def _keep_only(self, is_kept: "Callable[[int, bytes], bool]") -> None:
        fresh = paths.RECEIPTS + ".new"
        try:
            with self._files.open(fresh, "wb") as stream:
                for index, receipt in enumerate(self):
                    if is_kept(index, receipt):
                        stream.write(receipt + b"\n")
            self._files.rename(fresh, paths.RECEIPTS)
        except OSError:  # stale receipts are harmless
            pass
