"""The logs on flash: the one in play, the finished ones, and the room for more.

Only a log that a host has confirmed byte for byte is ever deleted, with one exception: a game
that began after the gadget had said that it could not keep it.
"""

from binascii import crc32

from mouthful_core import link, paths, space

from .game_log import GameLog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .documents import Documents
    from .parts import Files

WARNING_GAMES = 15
UNKNOWN = -1


def is_game_id(name: str) -> bool:
    return len(name) == 12 and not name.strip("0123456789abcdef")


class Shelf:
    def __init__(self, files: "Files", documents: "Documents") -> None:
        self._files = files
        self._documents = documents
        self.log: GameLog | None = None
        self._to_put_away: list[GameLog] = []
        self.has_unsaved = False
        self.is_failing = False
        self.is_untidy = True
        self.games_left = UNKNOWN  # exact only below WARNING_GAMES
        try:
            self.unfiled = list(files.listing(paths.PLAYING))
        except OSError:
            self.unfiled = []
            for folder in (paths.DATA, paths.GAMES, paths.PLAYING):
                try:
                    files.make_folder(folder)
                except OSError:  # it exists, or saving will say that flash is full
                    pass

    def open_log(self, game_id: str, saved_bytes: int = 0) -> GameLog:
        self.log = GameLog(self._files, game_id, saved_bytes)
        if not saved_bytes and self.games_left == 0:
            before = self._documents.read(paths.UNKEPT).get("game")
            self._documents.write(paths.UNKEPT, {"game": game_id, "before": before})
            self.is_untidy = True
        return self.log

    def close_log(self) -> None:
        if self.log:
            self._to_put_away.append(self.log)
            self.log = None
            self.is_untidy = True

    def set_aside(self, game_id: str, size: int) -> None:
        log = GameLog(self._files, game_id, size)
        if size:
            self._to_put_away.append(log)
        else:  # the power went between creating the file and writing to it
            self._remove(log.path)

    def save(self) -> None:
        self.has_unsaved = self.is_failing = False
        # Old logs first, so that a power cut never finds two unfinished games.
        for log in self._to_put_away + ([self.log] if self.log else []):
            try:
                self._save(log)
            except OSError:
                self.is_failing = True

    def put_away(self) -> None:
        """File closed logs. This is slow in a crowded folder, and safe to leave until later."""
        self.save()
        while self._to_put_away:
            log = self._to_put_away.pop()
            try:
                self._files.rename(log.path, paths.GAMES + "/" + log.game_id)
            except OSError:
                self._documents.report_damage(log.path)

    def tidy(self) -> None:
        """Make room for the next game if need be, and count how many more will fit."""
        self.is_untidy = False
        self.put_away()
        unkept = self._documents.read(paths.UNKEPT)
        if unkept.get("before"):
            # A game that could not be kept lasts until the next one, in case a host comes.
            self._remove(paths.GAMES + "/" + unkept.pop("before"))
            self._documents.write(paths.UNKEPT, unkept)
        self.games_left = space.games_that_fit(self.free_up(space.NEXT_GAME_BLOCKS))
        if unkept and self.games_left:
            self._documents.write(paths.UNKEPT, {})
        if self.games_left < WARNING_GAMES:
            self.games_left += len(self._pulled_ids())

    def games_that_fit(self) -> int:
        return space.games_that_fit(self._files.free_blocks()) + len(self._pulled_ids())

    def add_receipts(self, receipts: "list[str]") -> None:
        with self._files.open(paths.RECEIPTS, "ab") as stream:
            stream.write(("\n".join(receipts) + "\n").encode())
        self.is_untidy = self.is_untidy or self.games_left < WARNING_GAMES

    def chunks(self, path: str) -> "Iterator[bytes]":
        """A file's bytes. It is not held open in between, since the game may append to it."""
        offset = 0
        while True:
            with self._files.open(path, "rb") as stream:
                stream.seek(offset)
                chunk = stream.read(link.MOST_FRAME_BYTES)
            yield chunk
            if len(chunk) < link.MOST_FRAME_BYTES:
                return
            offset += len(chunk)

    def _save(self, log: GameLog) -> None:
        try:
            log.save()
        except OSError:
            self.free_up(space.NEXT_GAME_BLOCKS)
            log.save()
        if log.is_cut_off:
            raise OSError("flash is full")

    def free_up(self, wanted_blocks: int) -> int:
        """Delete pulled games, oldest first, until so many blocks are free. Returns those free."""
        free_blocks = self._files.free_blocks()
        receipts = self._receipts() if free_blocks < wanted_blocks else []
        used = 0
        while free_blocks < wanted_blocks and used < len(receipts):
            if self._remove_if_held(receipts[used]):
                free_blocks = self._files.free_blocks()
            used += 1
        if used:
            try:
                with self._files.open(paths.RECEIPTS, "wb") as stream:
                    for receipt in receipts[used:]:
                        stream.write(receipt + b"\n")
            except OSError:  # stale receipts are harmless
                pass
        return free_blocks

    def _receipts(self) -> "list[bytes]":
        try:
            with self._files.open(paths.RECEIPTS, "rb") as stream:
                return stream.read().split()
        except OSError:
            return []

    def _pulled_ids(self) -> "set[bytes]":
        return {receipt.split(b":")[0] for receipt in self._receipts()}

    def _remove_if_held(self, receipt: bytes) -> bool:
        length = checksum = 0
        try:
            game_id = receipt.split(b":")[0].decode()
            for chunk in self.chunks(paths.GAMES + "/" + game_id):
                length, checksum = length + len(chunk), crc32(chunk, checksum)
        except (OSError, ValueError):
            return False
        is_held = (
            is_game_id(game_id) and link.receipt(game_id, length, checksum).encode() == receipt
        )
        return is_held and self._remove(paths.GAMES + "/" + game_id)

    def _remove(self, path: str) -> bool:
        try:
            self._files.remove(path)
        except OSError:
            return False
        return True
