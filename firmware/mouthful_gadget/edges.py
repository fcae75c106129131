"""From pin interrupts to clean ups and downs, each with the time at which it happened.

The first edge after a quiet spell is believed at once, without reading the pin, so a press
costs no debounce delay and a whole tap inside a flash erase still counts. When the contact
has been quiet again, the pin is read and any difference is made good.
"""

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .parts import Parts

# Team buttons are 0 to 4.
GO, NEXT, BACK = 5, 6, 7
BUTTON_NAMES = ("A", "B", "C", "D", "E", "GO", "NEXT", "BACK")

QUIET_MS = 20
FOREVER_MS = 60_000
_TICKS_MASK = 0x3FFFFFFF
_QUEUE_LENGTH = 32


class Edges:
    """`now` is the time since power-on in ms. It never wraps, so nothing else need care."""

    def __init__(self, parts: "Parts") -> None:
        self._parts = parts
        self._ticks = parts.ticks_ms()
        self.now = 0
        self.is_down = [False] * len(BUTTON_NAMES)
        self._latest = array("i", [(self._ticks - QUIET_MS) & _TICKS_MASK] * len(BUTTON_NAMES))
        self._stamps = array("i", [0] * _QUEUE_LENGTH)
        self._buttons = bytearray(_QUEUE_LENGTH)
        self._head = self._tail = 0
        self._overflowed = False
        self._unsettled: list[int] = []

    def note(self, button: int, ticks: int) -> None:
        """Called in a hard interrupt, so it must not allocate."""
        was_quiet = (ticks - self._latest[button]) & _TICKS_MASK >= QUIET_MS
        self._latest[button] = ticks
        if was_quiet:
            head = self._head
            following = (head + 1) % _QUEUE_LENGTH
            if following == self._tail:
                self._overflowed = True
            else:
                self._stamps[head] = ticks
                self._buttons[head] = button
                self._head = following

    def are_waiting(self) -> bool:
        return self._head != self._tail

    def wait_ms(self) -> int:
        return QUIET_MS // 2 if self._unsettled else FOREVER_MS

    def read_levels(self) -> None:
        self.is_down = [self._parts.is_down(button) for button in range(len(BUTTON_NAMES))]

    def take(self) -> "list[tuple[int, int, bool]]":
        """Bring `now` up to date, and return (time, button, is down) for each change."""
        # The head first: an edge that comes between these lines must not be later than `now`.
        head = self._head
        ticks = self._parts.ticks_ms()
        self.now += (ticks - self._ticks) & _TICKS_MASK
        self._ticks = ticks
        changes = []
        while self._tail != head:
            button = self._buttons[self._tail]
            changes.append(self._flip(button, self._stamps[self._tail]))
            self._tail = (self._tail + 1) % _QUEUE_LENGTH
            if button not in self._unsettled:
                self._unsettled.append(button)
        if self._overflowed:
            self._overflowed = False
            self._unsettled = list(range(len(BUTTON_NAMES)))
        if self._unsettled:
            self._settle(changes)
        return changes

    def _settle(self, changes: "list[tuple[int, int, bool]]") -> None:
        for button in self._unsettled[:]:
            latest = self._latest[button]
            if (self._ticks - latest) & _TICKS_MASK < QUIET_MS:
                continue
            level = self._parts.is_down(button)
            # An edge since `take` began would make this level that edge's, not ours.
            if not self.are_waiting() and latest == self._latest[button]:
                self._unsettled.remove(button)
                if level != self.is_down[button]:
                    changes.append(self._flip(button, latest))

    def _flip(self, button: int, ticks: int) -> "tuple[int, int, bool]":
        self.is_down[button] = is_down = not self.is_down[button]
        return self.now - ((self._ticks - ticks) & _TICKS_MASK), button, is_down
