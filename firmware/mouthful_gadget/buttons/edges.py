"""From pin interrupts to clean ups and downs, each with the time at which it happened.

The parts have already left out spikes. So a settled button's first edge is believed at once: a
press costs no debounce delay, and a whole tap inside a flash erase still counts. Its later edges
are bounce, however late an erase makes them, until the main loop has seen it quiet. The pin is
read then, and any difference is made good.
"""

from array import array

from mouthful_core import const

from .. import FOREVER_MS
from . import BUTTON_NAMES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from ..parts import Parts

    # When, and which button is now down or up. Unlike a triple, a pair is quick to allocate.
    Change = tuple[int, tuple[int, bool]]

QUIET_MS = 20
_TICKS_MASK = const(0x3FFFFFFF)
_COUNT = len(BUTTON_NAMES)
_QUEUE_LENGTH = _COUNT + 1  # no button is ever in it twice


class Edges:
    """`now_ms` is the time since power-on. It never wraps, so nothing else need care."""

    def __init__(self, parts: "Parts") -> None:
        self._parts = parts
        self._ticks = parts.ticks_ms()
        self.now_ms = 0
        self.is_down = [False] * _COUNT
        self._is_bouncing = bytearray(_COUNT)
        self._first = array("i", [0] * _COUNT)
        self._latest = array("i", [0] * _COUNT)
        self._queue = bytearray(_QUEUE_LENGTH)
        self._head = self._tail = 0
        self._unsettled: list[int] = []

    def note(self, button: int, ticks: int) -> None:
        """Called in a hard interrupt, so it must not allocate."""
        self._latest[button] = ticks
        if not self._is_bouncing[button]:
            self._is_bouncing[button] = True
            self._first[button] = ticks
            self._queue[self._head] = button
            self._head = (self._head + 1) % _QUEUE_LENGTH

    def are_waiting(self) -> bool:
        return self._head != self._tail

    def wait_ms(self) -> int:
        return QUIET_MS // 2 if self._unsettled else FOREVER_MS

    def read_levels(self) -> None:
        """At power-on. A button that has moved already is left to its edges."""
        for button in range(_COUNT):
            self.is_down[button] = self._parts.is_down(button) and not self._is_bouncing[button]

    def take(self) -> "list[Change]":
        """Bring `now_ms` up to date, and return the changes since the last call."""
        # The head first: an edge that comes between these lines must not be after `now_ms`.
        head = self._head
        self._read_clock()
        changes = []
        while self._tail != head:
            button = self._queue[self._tail]
            self._tail = (self._tail + 1) % _QUEUE_LENGTH
            changes.append(self._flip(button, self._first[button]))
            self._unsettled.append(button)
        if self._unsettled:
            self._settle_quiet(changes)
        return changes

    def _read_clock(self) -> None:
        ticks = self._parts.ticks_ms()
        self.now_ms += (ticks - self._ticks) & _TICKS_MASK
        self._ticks = ticks

    def _settle_quiet(self, changes: "list[Change]") -> None:
        index = 0
        while index < len(self._unsettled):
            if self._settle(self._unsettled[index], changes):
                del self._unsettled[index]
            else:
                index += 1

    def _settle(self, button: int, changes: "list[Change]") -> bool:
        latest = self._latest[button]
        # A huge figure is an edge that came after the clock was read.
        if not QUIET_MS <= (self._ticks - latest) & _TICKS_MASK < _TICKS_MASK // 2:
            return False
        level = self._parts.is_down(button)
        self._is_bouncing[button] = False
        if latest != self._latest[button] and not self._is_bouncing[button]:
            # It moved while it was being read, too early to be queued.
            self._is_bouncing[button] = True
            return False
        if level != self.is_down[button]:
            changes.append(self._flip(button, latest))
        return True

    def _flip(self, button: int, ticks: int) -> "Change":
        self.is_down[button] = is_down = not self.is_down[button]
        return self.now_ms - ((self._ticks - ticks) & _TICKS_MASK), (button, is_down)
