"""The gadget's idea of who it is and what day it is, for the header of each new game."""

from binascii import hexlify
from hashlib import sha256

from mouthful_core import const, paths

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from mouthful_core.log import Origin

    from ..parts import Parts
    from .documents import Documents

_WORTH_SAVING_S = const(3600)


class Identity:
    def __init__(self, parts: "Parts", documents: "Documents") -> None:
        self._parts = parts
        self._documents = documents
        self._counters = documents.read(paths.COUNTERS)
        self._booted_at = 0  # in Unix seconds, once a host has said
        self.gadget = hexlify((parts.unique_id() + bytes(8))[:8]).decode()
        self.boot = int(self.new_id()[:7], 16)

    def games_begun(self) -> int:
        count: int = self._counters.get("games", 0)
        return count

    def is_new(self) -> bool:
        """Whether nothing yet shows that this build works."""
        return not (self.games_begun() or self._counters.get("self_tests"))

    def note_self_test(self) -> None:
        self._count("self_tests", self._counters.get("self_tests", 0) + 1)

    def evening(self) -> int:
        """How many evenings have ended."""
        count: int = self._counters.get("evenings", 0)
        return count

    def begin_evening(self) -> None:
        self._count("evenings", self.evening() + 1)

    def date(self, now_ms: int) -> int:
        """In Unix seconds, or 0 if no host has said since power-on."""
        return self._booted_at and self._booted_at + now_ms // 1000

    def least_idle_s(self, now_ms: int) -> int:
        """The time since a game last began, as far as hosts' dates prove it."""
        now_s = self.date(now_ms)
        started, boot, uptime_s = self._counters.get("latest_start") or (now_s, 0, 0)
        if now_s and not started:
            # After a power cut, all that a date shows is that the game had begun by now.
            started = self._booted_at + uptime_s if boot == self.boot else now_s
            self._count("latest_start", [started, boot, uptime_s])
        return now_s and now_s - started

    def new_seed(self) -> int:
        return int(self.new_id()[:4], 16)

    def new_id(self) -> str:
        # Random bytes alone should do; the rest is in case a chip's are poor.
        parts = self._parts
        salt = "%s %d %d" % (self.gadget, self.games_begun(), parts.ticks_ms())
        return hexlify(sha256(parts.random_bytes(16) + salt.encode()).digest()[:6]).decode()

    def set_calendar(self, unix_s: int, now_ms: int) -> None:
        self._booted_at = unix_s - now_ms // 1000
        if abs(unix_s - self._counters.get("last_known", 0)) >= _WORTH_SAVING_S:
            self._count("last_known", unix_s)

    def begin_game(self, now_ms: int) -> "Origin":
        from mouthful_core.log import Origin

        uptime_s, started = now_ms // 1000, self.date(now_ms)
        if started:
            self._count("last_known", started)
        self._count("latest_start", [started, self.boot, uptime_s])
        self._count("games", self.games_begun() + 1)
        not_before = self._counters.get("last_known", 0)
        return Origin(self.gadget, self.games_begun(), started, not_before, self.boot, uptime_s)

    def _count(self, key: str, value: "int | list[int]") -> None:
        self._counters[key] = value
        self._documents.write(paths.COUNTERS, self._counters)
