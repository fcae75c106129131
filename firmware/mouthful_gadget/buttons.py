"""Ups and downs become presses and holds, in the order in which they happened."""

from .edges import BUTTON_NAMES, GO, NEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .edges import Edges
    from .gadget import Gadget

HOLD_MS = 700
DOUBLE_TAP_MS = 400


class Buttons:
    def __init__(self, edges: "Edges") -> None:
        self._edges = edges
        self._acted_at = [-DOUBLE_TAP_MS] * len(BUTTON_NAMES)
        # Presses that may yet become holds, as (button, when), earliest first.
        self._undecided: list[tuple[int, int]] = []
        self.touched_at = 0

    def is_undecided(self, button: int) -> bool:
        return any(press[0] == button for press in self._undecided)

    def wait_ms(self) -> int:
        wait_ms = self._edges.wait_ms()
        if self._undecided:
            return min(wait_ms, self._undecided[0][1] - self._edges.now)
        return wait_ms

    def poll(self, gadget: "Gadget") -> None:
        for at, button, is_down in self._edges.take():
            self._catch_up(gadget, at)
            self.touched_at = gadget.now
            if is_down:
                self._go_down(gadget, button)
            elif self.is_undecided(button):
                self._undecided = [press for press in self._undecided if press[0] != button]
                if button in (GO, NEXT):
                    self._act(gadget, button, False)
        self._catch_up(gadget, self._edges.now)

    def _catch_up(self, gadget: "Gadget", until: int) -> None:
        while self._undecided and self._undecided[0][1] <= until:
            button, at = self._undecided[0]
            gadget.pass_time(at)
            self._undecided.pop(0)
            self._act(gadget, button, True)
        gadget.pass_time(until)

    def _go_down(self, gadget: "Gadget", button: int) -> None:
        is_double_tap = button <= GO and gadget.now - self._acted_at[button] < DOUBLE_TAP_MS
        if gadget.wake() or is_double_tap:
            return
        self._undecided.append((button, gadget.now + HOLD_MS))
        if button != GO and button != NEXT:
            self._act(gadget, button, False)

    def _act(self, gadget: "Gadget", button: int, is_hold: bool) -> None:
        if gadget.act(button, is_hold):
            self._acted_at[button] = gadget.now
