"""Keeping the gadget going: a crash is saved for the host, shown, and survived."""

from mouthful_core import const, paths

from . import scenes
from .gadget import Gadget
from .storage.documents import Documents

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .parts import Parts

_MOST_CRASHES_IN_A_ROW = const(5)
_STEADY_AFTER_MS = const(30_000)
_MOST_TRACEBACK_CHARS = const(700)


class Supervisor:
    def __init__(self, parts: "Parts") -> None:
        self._parts = parts
        self._crashes_in_a_row = 0
        self.gadget: Gadget | None = None

    def step(self) -> int:
        """As `Gadget.step`. It raises only if the gadget cannot be kept running at all."""
        with self:  # `except ... as` would make each call allocate, and so delay a press
            return (self.gadget or self._start()).step()
        return 0

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: "BaseException | None", traceback: object) -> bool:
        """Save a crash, and say whether to go on after it."""
        if not isinstance(error, Exception):
            return False
        self._save_crash(error)
        return self._crashes_in_a_row < _MOST_CRASHES_IN_A_ROW

    def stop(self) -> None:
        if self.gadget:
            self.gadget.stop()

    def _start(self) -> Gadget:
        self.gadget = gadget = Gadget(self._parts)
        gadget.director.open(scenes.CRASH if self._crashes_in_a_row else scenes.FIRST, 0)
        return gadget

    def _save_crash(self, error: Exception) -> None:
        log = self.gadget and self.gadget.storage.log_store.log
        game_id = log.game_id if log else ""
        if self.gadget and self.gadget.now_ms > _STEADY_AFTER_MS:
            self._crashes_in_a_row = 0
        self._crashes_in_a_row += 1
        try:
            if self.gadget:
                self.gadget.save()
        except Exception:  # the first fault is the one to report
            pass
        # The heap may be what ran out.
        self.gadget = None
        self._parts.tone(0)
        self._parts.collect_garbage()
        documents = Documents(self._parts.files)
        last = documents.read(paths.CRASH)
        count = last["count"] + 1 if last.get("game") == game_id else 1
        text = self._parts.traceback(error)[-_MOST_TRACEBACK_CHARS:]
        documents.write(paths.CRASH, {"text": text, "game": game_id, "count": count})
        documents.save()
