"""The logs on flash: the one in play, the finished ones, and the room for more.

When room is short, logs that a host has confirmed byte for byte are deleted first. Then each new
game is cut down to its names and result. Only when not even those fit is a game given up, and the
table has agreed to that before it began.
"""

from mouthful_core import const, paths, space

from .game_log import GameLog

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..parts import Files
    from .documents import Documents
    from .receipts import Receipts

_WARNING_GAMES = const(15)
_MOST_UNFILED = const(4)  # each takes heap, and a child at the buttons leaves no time for chores
_UNKNOWN = const(-1)


class LogStore:
    def __init__(self, files: "Files", documents: "Documents") -> None:
        self._files = files
        self._documents = documents
        self.log: GameLog | None = None
        self._open_logs: list[GameLog] = []  # those that wait to be filed, and last `log`
        self.is_failing = False
        self.is_untidy = True
        self.is_full = False  # there is no room for even a result
        self.games_left = _UNKNOWN  # exact only below _WARNING_GAMES
        try:
            self.unfiled = list(files.listing(paths.PLAYING))
        except OSError:
            self.unfiled = []
            for folder in (paths.DATA, paths.GAMES, paths.PLAYING):
                try:
                    files.make_folder(folder)
                except OSError:  # it exists, or saving will say that flash is full
                    pass

    def has_room(self) -> bool:
        """For the next game's result at least. The chores come first only when it is pressing."""
        if self.is_untidy:
            self.is_full = False
            is_short = not space.games_that_fit(self._files.free_blocks())
            if is_short or len(self._open_logs) >= _MOST_UNFILED:
                self.tidy()
        return not self.is_full

    def open_log(self, game_id: str, saved_bytes: int = 0) -> GameLog:
        self.log = GameLog(self._files, game_id, saved_bytes)
        self.log.had_room = not saved_bytes and self.games_left != 0
        self._open_logs.append(self.log)
        return self.log

    def allow_unkept(self, game_id: str) -> None:
        """The table has agreed that this game may go unkept. That must outlast a power cut."""
        self._documents.read(paths.UNKEPT)
        self._documents.write(paths.UNKEPT, {"agreed": game_id})

    def close_log(self) -> None:
        self.log = None
        self.is_untidy = True

    def set_aside(self, game_id: str, size: int) -> None:
        """Have a log that was found at power-on filed as it is."""
        log = GameLog(self._files, game_id, size)
        if size:
            self._open_logs.insert(0, log)
        else:  # the power went between creating the file and writing to it
            self._remove(log.path)

    def has_unsaved(self) -> bool:
        for log in self._open_logs:  # noqa: SIM110 - a generator at every step is slow
            if log.has_grown:
                return True
        return False

    def save(self) -> None:
        self.is_failing = False
        # Old logs first, so that a power cut never finds two unfinished games.
        for log in self._open_logs:
            try:
                self._save(log)
            except OSError:
                self.is_failing = True

    def _put_away(self) -> "list[GameLog]":
        """File closed logs, and return them. This is slow in a crowded folder."""
        self.save()
        filed = []
        while self._open_logs and self._open_logs[0] is not self.log:
            log = self._open_logs.pop(0)
            try:
                self._files.rename(log.path, paths.GAMES + "/" + log.game_id)
                filed.append(log)
            except OSError:
                self._documents.report_damage(log.path)
        return filed

    def tidy(self) -> None:
        """Make room for the next game if need be, and count how many more will fit."""
        self.is_untidy = False
        filed = self._put_away()
        free_blocks = self.free_up(space.NEXT_GAME_BLOCKS)
        for log in reversed(filed):
            # A game that began with room for one is kept whole, however much has grown since.
            # After a power cut, only its own length can show that it did.
            before = free_blocks + log.length // space.BLOCK_BYTES + 1
            if not log.had_room and before < space.NEXT_GAME_BLOCKS:
                self._cut_down(log.game_id, free_blocks)
                free_blocks = self._files.free_blocks()
        self.is_full = free_blocks < space.NEXT_RESULT_BLOCKS
        self.games_left = space.games_that_fit(free_blocks)
        if self.games_left < _WARNING_GAMES:
            self.games_left += self._receipts().game_count(_WARNING_GAMES - self.games_left)

    def is_filling(self) -> bool:
        return 0 <= self.games_left < _WARNING_GAMES

    def games_that_fit(self) -> int:
        pulled = self._receipts().game_count(_WARNING_GAMES)
        return space.games_that_fit(self._files.free_blocks() + pulled)

    def add_receipts(self, receipts: "list[str]") -> None:
        self._receipts().add(receipts)
        self.is_untidy = self.is_untidy or self.games_left < _WARNING_GAMES

    def free_up(self, wanted_blocks: int) -> int:
        """Delete pulled games, oldest first, until so many blocks are free. Returns those free."""
        free_blocks = self._files.free_blocks()
        if free_blocks >= wanted_blocks:
            return free_blocks
        return self._receipts().free_up(wanted_blocks, self._remove)

    def _receipts(self) -> "Receipts":
        from .receipts import Receipts

        return Receipts(self._files)

    def _cut_down(self, game_id: str, free_blocks: int) -> None:
        """The log goes once its result is safe, or as agreed. Otherwise it stays whole."""
        from mouthful_core import results

        files, path = self._files, paths.GAMES + "/" + game_id
        is_agreed = self._documents.read(paths.UNKEPT).get("agreed") == game_id
        try:
            if not (is_agreed and free_blocks < space.NEXT_RESULT_BLOCKS):
                with files.open(path, "rb") as stream:
                    record = results.cut_down(stream)
                with files.open(paths.GAMES + "/" + paths.RESULTS, "ab") as stream:
                    stream.write(record)
            files.remove(path)
        except (OSError, ValueError):  # also if it had been pulled, and has just made way
            pass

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
