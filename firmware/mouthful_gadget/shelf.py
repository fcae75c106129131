"""The logs on flash: the one in play, the finished ones, and the room for more.

Only a log that a host has confirmed byte for byte is ever deleted, with one exception: a game
that began after the gadget had said that it could not keep it.
"""

from mouthful_core import paths, space

from .game_log import GameLog
from .receipts import Receipts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .documents import Documents
    from .parts import Files

WARNING_GAMES = 15
UNKNOWN = -1


class Shelf:
    def __init__(self, files: "Files", documents: "Documents") -> None:
        self._files = files
        self._documents = documents
        self._receipts = Receipts(files)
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

    def _put_away(self) -> None:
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
        self._put_away()
        unkept = self._documents.read(paths.UNKEPT)
        if unkept.get("before"):
            # A game that could not be kept lasts until the next one, in case a host comes.
            self._remove(paths.GAMES + "/" + unkept.pop("before"))
            self._documents.write(paths.UNKEPT, unkept)
        self.games_left = space.games_that_fit(self.free_up(space.NEXT_GAME_BLOCKS))
        if unkept and self.games_left:
            self._documents.write(paths.UNKEPT, {})
        if self.games_left < WARNING_GAMES:
            self.games_left += self._receipts.game_count()

    def games_that_fit(self) -> int:
        return space.games_that_fit(self._files.free_blocks()) + self._receipts.game_count()

    def add_receipts(self, receipts: "list[str]") -> None:
        self._receipts.add(receipts)
        self.is_untidy = self.is_untidy or self.games_left < WARNING_GAMES

    def free_up(self, wanted_blocks: int) -> int:
        """Delete pulled games, oldest first, until so many blocks are free. Returns those free."""
        free_blocks, used = self._files.free_blocks(), 0
        for receipt in self._receipts:
            if free_blocks >= wanted_blocks:
                break
            used += 1
            path = self._receipts.log_covered_by(receipt)
            if path:
                self._remove(path)
                free_blocks = self._files.free_blocks()
        if used:
            self._receipts.drop_oldest(used)
        return free_blocks

    def _save(self, log: GameLog) -> None:
        try:
            log.save()
        except OSError:
            self.free_up(space.NEXT_GAME_BLOCKS)
            log.save()
        if log.is_cut_off:
            raise OSError("flash is full")

    def _remove(self, path: str) -> None:
        try:
            self._files.remove(path)
        except OSError:  # it has gone already
            pass
