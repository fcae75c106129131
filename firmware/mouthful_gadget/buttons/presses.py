"""Ups and downs become presses, in the order in which they happened."""

from . import BUTTON_NAMES, GO, NEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .edges import Edges

    Press = tuple[int, int, int]  # when, which button, and of what kind

# GO and NEXT give a tap or a hold. The others tap as they go down, and may then hold as well.
TAP, HOLD, WAKE = range(3)

HOLD_MS = 700
DOUBLE_TAP_MS = 400
_STUCK_MS = 3000


class Buttons:
    def __init__(self, edges: "Edges") -> None:
        self._edges = edges
        self.are_waiting = edges.are_waiting
        self.now_ms = 0  # since power-on; while a press is handled, the moment of that press
        self.pressed_at_ms = self.touched_at_ms = 0  # the latest down, and the latest edge
        self._taken_at_ms = [-DOUBLE_TAP_MS] * len(BUTTON_NAMES)
        # Presses that may yet become holds, as (when, button), earliest first.
        self._undecided: list[tuple[int, int]] = []

    def presses(self, is_asleep: bool) -> "Iterator[Press]":
        """All since the last call. The first to find the gadget asleep only wakes it."""
        for at_ms, button, is_down in self._edges.take():
            if self._undecided:
                yield from self._holds_by(at_ms)
            self.touched_at_ms = now_ms = self.now_ms = max(self.now_ms, at_ms)
            acts_on_release = GO <= button <= NEXT
            if not is_down:
                if self._let_go(button) and acts_on_release:
                    yield now_ms, button, TAP
                continue
            self.pressed_at_ms = now_ms
            if is_asleep:
                is_asleep = False
                yield now_ms, button, WAKE
            elif button > GO or now_ms - self._taken_at_ms[button] >= DOUBLE_TAP_MS:
                self._undecided.append((now_ms + HOLD_MS, button))
                if not acts_on_release:
                    yield now_ms, button, TAP
        if self._undecided:
            yield from self._holds_by(self._edges.now_ms)
        self.now_ms = self._edges.now_ms

    def note_taken(self, button: int) -> None:
        """Only a press that did something makes the next one a double tap."""
        self._taken_at_ms[button] = self.now_ms

    def is_undecided(self, button: int) -> bool:
        return any(press[1] == button for press in self._undecided)

    def stuck(self) -> "list[int]":
        """Those that are down, and not because they have just been pressed."""
        if self.touched_at_ms and self.now_ms - self.touched_at_ms <= _STUCK_MS:
            return []
        return [button for button, is_down in enumerate(self._edges.is_down) if is_down]

    def wait_ms(self) -> int:
        wait_ms = self._edges.wait_ms()
        return min(wait_ms, self._undecided[0][0] - self.now_ms) if self._undecided else wait_ms

    def _holds_by(self, until_ms: int) -> "Iterator[Press]":
        while self._undecided and self._undecided[0][0] <= until_ms:
            at_ms, button = self._undecided[0]
            self.now_ms = max(self.now_ms, at_ms)
            yield self.now_ms, button, HOLD
            # Only now, since the turn's end may be waiting for this hold.
            self._undecided.pop(0)

    def _let_go(self, button: int) -> bool:
        """Returns whether it was still undecided."""
        before = self._undecided
        self._undecided = [press for press in before if press[1] != button]
        return len(self._undecided) < len(before)
