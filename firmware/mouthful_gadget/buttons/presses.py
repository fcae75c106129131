"""Ups and downs become presses, in the order in which they happened."""

from mouthful_core import const

from . import BUTTON_NAMES, GO, NEXT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from .edges import Edges

# GO and NEXT give a tap or a hold. The others tap as they go down, and may then hold as well.
TAP, HOLD, WAKE = range(3)

HOLD_MS = 700
DOUBLE_TAP_MS = 400
_STUCK_MS = const(3000)


class Buttons:
    def __init__(self, edges: "Edges", on_press: "Callable[[int, int], None]") -> None:
        """`on_press` is given each press's button and kind."""
        self._on_press = on_press
        self.is_asleep = False  # if so, the next press only wakes
        self._edges = edges
        self.are_waiting = edges.are_waiting
        self.now_ms = 0  # since power-on; while a press is handled, the moment of that press
        self.pressed_at_ms = self.touched_at_ms = 0  # the latest down, and the latest edge
        self._taken_at_ms = [-DOUBLE_TAP_MS] * len(BUTTON_NAMES)
        self._down_at_ms = [0] * len(BUTTON_NAMES)
        self._undecided: list[int] = []  # buttons whose press may yet be a hold, earliest first

    def handle_presses(self) -> None:
        """Pass on all since the last call, each with `now_ms` at its moment."""
        for at_ms, (button, is_down) in self._edges.take():
            self._hold_until(at_ms)
            self.touched_at_ms = self.now_ms = max(self.now_ms, at_ms)
            if is_down:
                self._go_down(button)
            else:
                self._go_up(button)
        self._hold_until(self._edges.now_ms)
        self.now_ms = self._edges.now_ms

    def note_taken(self, button: int) -> None:
        """Only a press that did something makes the next one a double tap."""
        self._taken_at_ms[button] = self.now_ms

    def is_undecided(self, button: int) -> bool:
        return button in self._undecided

    def stuck(self) -> "list[int]":
        """Those that are down, and not because they have just been pressed."""
        if self.touched_at_ms and self.now_ms - self.touched_at_ms <= _STUCK_MS:
            return []
        return [button for button, is_down in enumerate(self._edges.is_down) if is_down]

    def wait_ms(self) -> int:
        wait_ms = self._edges.wait_ms()
        return min(wait_ms, self._hold_at_ms() - self.now_ms) if self._undecided else wait_ms

    def _hold_at_ms(self) -> int:
        return self._down_at_ms[self._undecided[0]] + HOLD_MS

    def _go_down(self, button: int) -> None:
        self.pressed_at_ms = self._down_at_ms[button] = self.now_ms
        if self.is_asleep:
            self.is_asleep = False
            self._on_press(button, WAKE)
        elif button > GO or self.now_ms - self._taken_at_ms[button] >= DOUBLE_TAP_MS:
            if not GO <= button <= NEXT:
                self._on_press(button, TAP)
            # Only now, or the turn's end would wait for it as if it were an earlier guess.
            self._undecided.append(button)

    def _go_up(self, button: int) -> None:
        if button in self._undecided:
            self._undecided.remove(button)
            if GO <= button <= NEXT:
                self._on_press(button, TAP)

    def _hold_until(self, until_ms: int) -> None:
        while self._undecided and self._hold_at_ms() <= until_ms:
            self.now_ms = max(self.now_ms, self._hold_at_ms())
            self._on_press(self._undecided[0], HOLD)
            # Only now, since the turn's end may be waiting for this hold.
            self._undecided.pop(0)
