"""A simulated gadget that keeps pace with a clock. Only one event loop may touch it."""

import asyncio
import base64
import time
from collections import deque
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Protocol

from mouthful.image import menu_choices
from mouthful.image.boards import MACROPAD
from mouthful.simulator import script
from mouthful.simulator.gadget import SimulatedGadget, SimulatedPort, with_settings
from mouthful.web.page.saved_party import SavedParty
from mouthful_core import defaults, paths
from mouthful_gadget.buttons.presses import HOLD_MS
from mouthful_gadget.gadget import Gadget

# A click can be shorter than any finger's, and the firmware would take it for a bounce.
_SHORTEST_EDGE_GAP_MS = 30
# In a longer stall the computer was frozen or asleep, and nobody could play.
_LONGEST_STALL_MS = 1500
_TONES_KEPT = 24

_NO_MACROPAD = {key: defaults.HARDWARE[key] for key in MACROPAD.defaults}

# It boots a gadget, always on the same flash, with any settings that replace those flashed.
Build = Callable[[Mapping[str, Any]], SimulatedGadget]


def flashed_over(folder: Path, files: dict[str, bytes]) -> Build:
    return lambda hardware: SimulatedGadget(with_settings(files, hardware), folder=folder)


class Clock(Protocol):
    def now_ms(self) -> int: ...
    async def sleep(self, ms: int) -> None: ...


class WallClock:
    def now_ms(self) -> int:
        return time.monotonic_ns() // 1_000_000

    async def sleep(self, ms: int) -> None:
        await asyncio.sleep(ms / 1000)


class LiveGadget:
    def __init__(self, build: Build, clock: Clock, saved: SavedParty | None = None) -> None:
        """`saved` keeps the Screen switch."""
        self._build = build
        self.clock = clock
        self._saved = saved
        self._has_screen = saved.has_screen() if saved else True
        self._hardware: Mapping[str, Any] = {}
        self._gadget = self._booted()
        if self.settings["lights"] == "keys" and not self._has_screen:  # it has no such switch
            self._has_screen = True
            self._gadget = self._booted()
        self._now_ms = self.clock.now_ms()
        self._held: set[tuple[object, str]] = set()  # who holds which button
        self._last_edge_ms: dict[str, int] = {}
        self._tones: deque[tuple[int, int, int]] = deque([(0, 0, 0)], _TONES_KEPT)
        self.boots = 1
        self.is_waiting = False  # while it is, the gadget's time stands still

    @property
    def is_on(self) -> bool:
        return self._gadget.is_on

    @property
    def firmware(self) -> Gadget | None:
        """To look at, and never to change. None while switched off."""
        supervisor = self._gadget.supervisor
        return supervisor.gadget if supervisor else None

    @property
    def id(self) -> str:
        return self._gadget.parts.unique_id().hex()

    @property
    def settings(self) -> Mapping[str, Any]:
        return self._gadget.parts.settings

    @property
    def flash_contents(self) -> Mapping[str, bytes]:
        return self._gadget.files.contents

    def catch_up(self) -> None:
        behind_ms = self.clock.now_ms() - self._now_ms
        self._now_ms += behind_ms
        if behind_ms <= _LONGEST_STALL_MS and not self.is_waiting:
            self._gadget.advance(behind_ms)
        for at_ms, hertz in self._gadget.take_tones():
            self._note_tone(self._now_ms - (self._gadget.now_ms - at_ms), hertz)

    def parts(self) -> dict[str, Any]:
        """What can be seen and heard, for the page."""
        screen = self._gadget.screen()
        return {
            "power": self.is_on,
            "has_screen": screen is not None,
            "lights": self.settings["lights"],
            "ring": self._gadget.ring(),
            "screen": base64.b64encode(screen).decode() if screen and self.is_on else None,
            "tones": list(self._tones),
        }

    async def set_button(self, holder: object, button: str, is_down: bool) -> None:
        """A button is down for as long as anyone holds it."""
        since_edge_ms = self.clock.now_ms() - self._last_edge_ms.get(button, 0)
        if since_edge_ms < _SHORTEST_EDGE_GAP_MS:
            await self.clock.sleep(_SHORTEST_EDGE_GAP_MS - since_edge_ms)
        was_down = button in self._buttons_down()
        if is_down:
            self._held.add((holder, button))
        else:
            self._held.discard((holder, button))
        if was_down != (button in self._buttons_down()):
            self.catch_up()
            self._gadget.set_button(button, not was_down)
            self._last_edge_ms[button] = self._now_ms

    def hold(self, button: str) -> None:
        """Hold a button and let it go. The gadget's time leaps, so that nobody has to wait."""
        if button not in self._buttons_down():
            self.catch_up()
            for is_down, ms in ((True, HOLD_MS), (False, _SHORTEST_EDGE_GAP_MS)):
                self._gadget.set_button(button, is_down)
                self._gadget.advance(ms)

    async def let_go(self, holder: object) -> None:
        for button in [button for who, button in self._held if who is holder]:
            await self.set_button(holder, button, False)

    def is_held_by(self, holder: object) -> bool:
        return any(who is holder for who, _ in self._held)

    def stop_clock(self) -> bool:
        """Stop a running clock as a player would. Returns whether there was a press to make."""
        match = self.firmware.director.match if self.firmware else None
        if not match or not match.clock_direction() or self._held:
            return False
        # In a task GO would score, but opening the menu pauses any clock.
        script.perform(self._gadget, "hold go, back" if match.game.clock_direction() > 0 else "go")
        return True

    def set_power(self, is_on: bool) -> None:
        self.catch_up()
        if is_on and not self.is_on:
            self._gadget.power_on()
            self.boots += 1
        elif self.is_on and not is_on:
            self._gadget.power_off()
            self._note_tone(self._now_ms, 0)

    def set_screen(self, has_screen: bool) -> None:
        if has_screen != self._has_screen:
            self._has_screen = has_screen
            self._rebuild()

    def set_macropad(self, is_macropad: bool) -> None:
        """The games stay. Changing back brings the hardware that was flashed."""
        if is_macropad != (self.settings["lights"] == "keys"):
            other = MACROPAD.defaults if is_macropad else _NO_MACROPAD
            self._hardware = {} if self._hardware else other
            self._has_screen = True
            self._rebuild()

    def _rebuild(self) -> None:
        was_on = self.is_on
        self._restart()
        self.set_power(was_on)
        if self._saved:
            self._saved.keep_screen(self._has_screen)

    def take_party(self, build: Build) -> None:
        """Restart with a sheet's files, which overrule what was chosen in the menus."""
        self.set_power(False)
        if choices := self.flash_contents.get(paths.CHOICES):
            self._gadget.files.commit(paths.CHOICES, menu_choices.without_the_sheets(choices))
        self._build = build
        self._restart()

    def _restart(self) -> None:
        self.set_power(False)
        self._gadget = self._booted()
        self.boots += 1
        for button in self._buttons_down():
            self._gadget.set_button(button, True)

    def _booted(self) -> SimulatedGadget:
        screen = {} if self._has_screen else {"screen": "none"}
        gadget = self._build({**self._hardware, **screen})
        # Nobody has wired this one, so it comes as tested, and Home does not offer the self-test.
        firmware = gadget.supervisor.gadget if gadget.supervisor else None
        if firmware and firmware.storage.identity.is_new():
            firmware.storage.identity.note_self_test()
        return gadget

    def open_port(self) -> SimulatedPort:
        """For when no clock runs: the gadget's time passes while a reply is awaited."""
        return self._gadget.open_port()

    def serial_write(self, data: bytes) -> None:
        self.catch_up()
        self._gadget.serial_write(data)

    def serial_read(self) -> bytes:
        self.catch_up()
        return self._gadget.serial_read()

    def _buttons_down(self) -> set[str]:
        return {button for _, button in self._held}

    def _note_tone(self, at_ms: int, hertz: int) -> None:
        self._tones.append((self._tones[-1][0] + 1, at_ms, hertz))
