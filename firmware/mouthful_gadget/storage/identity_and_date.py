"""The gadget's idea of who it is, what day it is and which evening, for each new game."""

from binascii import hexlify
from hashlib import sha256

from mouthful_core import const, paths
from mouthful_core.defaults import EVENING_GAP_S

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
        self.has_played = False  # whether a game has begun or been won since power-on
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
        """Its number, which goes on from the count of `evenings` that an older version left."""
        number: int = self._counters.get("evening", self._counters.get("evenings", 0))
        return number

    def begin_evening(self) -> None:
        self._counters.pop("latest_start", None)
        self._count("evening", self.evening() + 1)

    def is_evening_over(self, now_ms: int) -> bool:
        """Whether five hours are known to have passed since a game last began."""
        if "latest_start" not in self._counters:
            return False
        begun_by, boot, uptime_s = self._counters["latest_start"]
        idle_s = now_ms // 1000 - (uptime_s if boot == self.boot else 0)
        known_s = self.date(now_ms) or self._counters.get("last_known", 0)
        return bool(max(idle_s, begun_by and known_s - begun_by) > EVENING_GAP_S)

    def date(self, now_ms: int) -> int:
        """In Unix seconds, or 0 if no host has said since power-on."""
        return self._booted_at and self._booted_at + now_ms // 1000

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
        latest = self._counters.get("latest_start")
        if latest and not latest[0]:
            # After a power cut, all that a date shows is that the game had begun by now.
            latest[0] = unix_s
            if latest[1] == self.boot:
                latest[0] = self._counters["begun_after"] = self._booted_at + latest[2]
            self._count("latest_start", latest)

    def begin_game(self, now_ms: int) -> "Origin":
        """After a power cut of unknown length it begins an evening, which the table may undo."""
        from mouthful_core.log import Origin

        counters, uptime_s, started = self._counters, now_ms // 1000, self.date(now_ms)
        is_soon = started and started - counters.get("begun_after", 0) <= EVENING_GAP_S
        if "latest_start" in counters and not (self.has_played or is_soon):
            self.begin_evening()
        self.has_played = True
        if started:
            counters["last_known"] = started
        not_before = counters["begun_after"] = counters.get("last_known", 0)
        counters["latest_start"] = [started, self.boot, uptime_s]
        self._count("games", self.games_begun() + 1)
        return Origin(self.gadget, self.games_begun(), started, not_before, self.boot, uptime_s)

    def _count(self, key: str, value: "int | list[int]") -> None:
        self._counters[key] = value
        self._documents.write(paths.COUNTERS, self._counters)
