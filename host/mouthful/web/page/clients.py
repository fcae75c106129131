"""The open play pages: obeying them while they keep up, and stopping the clock when none does.

A page cannot be trusted to say that it has gone, nor a network to deliver in time. So the pages
are sent the time as a `beat`. Each echoes it at once, and puts the latest on every order, which
shows how old the order can be at most. One that echoes nothing is taken at its word, and at
once: a program, or a page that has no network between it and the gadget.
"""

import json
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from mouthful.web.page.live_gadget import Clock, LiveGadget
from mouthful_gadget.buttons.presses import HOLD_MS

_BEAT_MS = 100
# Less than the feed's patience, so that what a page has given up on is never obeyed after all.
LATE_MS = 1500
UNSURE_MS = HOLD_MS // 2  # unheard for so long, a page may have let go of its button
LONGEST_GAP_MS = HOLD_MS + 50  # the firmware makes nothing more of a longer one
_PRESSES_KEPT = 64


class Client:
    """One page, for as long as its connection lasts."""

    def __init__(self, clock: Clock, hang_up: Callable[[], None]) -> None:
        self._clock = clock
        self.hang_up = hang_up
        self.is_hidden = False  # such as a tab behind another, where nobody can press
        self._beat_ms: int | None = None
        self._heard_at_ms = 0
        self._excused_ms = 0  # of its lateness, the part for which we kept it waiting
        self._edge_made_at_ms = self._edge_due_at_ms = 0  # by the page's clock, and by ours

    def hear(self, order: dict[str, Any]) -> None:
        if isinstance(order.get("beat"), int):
            self._beat_ms, self._heard_at_ms = order["beat"], self._clock.now_ms()
            self._excused_ms = min(self._excused_ms, self._heard_at_ms - order["beat"])
        self.is_hidden = order.get("hidden") is True

    def is_lost(self) -> bool:
        if self._beat_ms is None:
            return False
        return self._clock.now_ms() - self._beat_ms - self._excused_ms > LATE_MS

    def is_quiet(self) -> bool:
        return self._beat_ms is not None and self._clock.now_ms() - self._heard_at_ms > UNSURE_MS

    async def keep_rhythm(self, made_at_ms: int) -> None:
        """Space edges that arrive in a bunch, or two guesses would pass for a double tap."""
        if self._beat_ms is None:
            return
        gap_ms = min(made_at_ms - self._edge_made_at_ms, LONGEST_GAP_MS)
        now_ms = self._clock.now_ms()
        self._edge_made_at_ms = made_at_ms
        self._edge_due_at_ms = max(now_ms, self._edge_due_at_ms + gap_ms)
        if wait_ms := self._edge_due_at_ms - now_ms:
            self._excused_ms += wait_ms
            self._heard_at_ms += wait_ms
            await self._clock.sleep(wait_ms)


class Clients:
    def __init__(self, gadget: LiveGadget, buttons: Sequence[str]) -> None:
        self._gadget = gadget
        self._clock = gadget.clock
        self._buttons = buttons
        self._clients: set[Client] = set()
        self._taken: deque[str] = deque(maxlen=_PRESSES_KEPT)
        self._has_stopped_clock = False

    def join(self, hang_up: Callable[[], None]) -> Client:
        client = Client(self._clock, hang_up)
        self._clients.add(client)
        return client

    async def leave(self, client: Client) -> None:
        await self._gadget.let_go(client)
        self._clients.discard(client)

    def news(self) -> dict[str, Any]:
        """For the pages. By `taken`, one that comes back learns which of its presses counted."""
        return {
            "beat": self._clock.now_ms() // _BEAT_MS * _BEAT_MS,
            "taken": list(self._taken),
            "unattended": self._has_stopped_clock,
        }

    def look_after(self) -> None:
        """To be called many times a second."""
        lost = [client for client in self._clients if client.is_lost()]
        for client in lost:
            client.hang_up()
        # Or a tap whose end is delayed would become a hold.
        self._gadget.is_waiting = any(
            client.is_quiet() and self._gadget.is_held_by(client) for client in self._clients
        )
        is_attended = any(not client.is_hidden for client in self._clients.difference(lost))
        if not is_attended and self._gadget.stop_clock():
            self._has_stopped_clock = True

    async def obey(self, client: Client, text: str) -> bool:
        """Returns whether that was more than an echo."""
        try:
            order = json.loads(text)
        except (ValueError, RecursionError):
            return False
        if not isinstance(order, dict):
            return False
        was_hidden = client.is_hidden
        client.hear(order)
        if client.is_lost():
            client.hang_up()
            return False
        match order:
            case {"button": button, "down": bool(is_down)} if button in self._buttons:
                await self._move_button(client, button, is_down, order)
            case {"hold": button} if button in self._buttons:
                self._note_taken(order)
                self._gadget.hold(button)
                self._has_stopped_clock = False
            case {"power": bool(is_on)}:
                self._gadget.set_power(is_on)
            case {"has_screen": bool(has_screen)}:
                self._gadget.set_screen(has_screen)
            case {"macropad": bool(is_macropad)}:
                self._gadget.set_macropad(is_macropad)
            case _:
                return client.is_hidden != was_hidden
        return True

    def _note_taken(self, order: dict[str, Any]) -> None:
        if isinstance(order.get("press"), str):
            self._taken.append(order["press"])

    async def _move_button(
        self, client: Client, button: str, is_down: bool, order: dict[str, Any]
    ) -> None:
        self._note_taken(order)
        if isinstance(order.get("at_ms"), int):
            await client.keep_rhythm(order["at_ms"])
        await self._gadget.set_button(client, button, is_down)
        if is_down:
            self._has_stopped_clock = False
