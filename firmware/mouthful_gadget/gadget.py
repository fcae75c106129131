"""The gadget: its parts, its scene, and the order in which things get done.

A step answers the buttons first, and then does at most one piece of slow work, so a press never
waits long. Nothing here sleeps: `step` says how long the caller may.
"""

from . import scenes, signals, texts
from .battery import Battery
from .buttons import Buttons
from .documents import Documents
from .edges import BACK, FOREVER_MS, GO, NEXT, Edges
from .feedback import Feedback
from .origins import Origins
from .screen import Screen
from .serial_port import SerialPort
from .settings import Settings
from .shelf import Shelf
from .view import BEAT_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mouthful_core.deckfile import DeckInfo
    from mouthful_core.options import Options

    from .match import Match
    from .parts import Parts

DARK_AFTER_MS = 600_000
# Flash writes mask interrupts. They wait for the contacts to settle, but not for ever.
_SAVE_AFTER_QUIET_MS = 60
_SAVE_WITHIN_MS = 250
_CHORES_AFTER_QUIET_MS = 1000
_CLEAR_BEFORE_DEADLINE_MS = 60  # no slow work starts this close to the buzzer


class Gadget:
    def __init__(self, parts: "Parts") -> None:
        self.parts = parts
        self.now = 0  # ms since power-on; while a press is handled, the moment of that press
        self.documents = Documents(parts.files)
        self.settings = Settings(self.documents)
        values = self.settings.values
        self.edges = Edges(parts)
        parts.connect(values, self.edges)
        self.edges.read_levels()
        self.buttons = Buttons(self.edges)
        self.feedback = Feedback(parts, values)
        self.screen = Screen(parts, values)
        self.shelf = Shelf(parts.files, self.documents)
        self.origins = Origins(parts, self.documents)
        self.battery = Battery(parts, values["low_battery_mv"])
        self.texts = texts.load(parts, values["language"])
        self._serial_port = SerialPort(self)
        self.match: Match | None = None
        self.game_id = ""  # the game that a crash now would count against
        self.scene = scenes.Scene(self)
        self.is_dark = False
        self._changed_at = self._draw_at = self._active_at = 0
        self._unsaved_since = -1

    def deck_for(self, line_up: "Options") -> "DeckInfo | None":
        return self.settings.deck_for(line_up) if self.screen.oled else None

    def show(self, scene: scenes.Scene) -> None:
        self.scene = scene
        self.refresh()

    def refresh(self) -> None:
        """Something has changed: start the ring's pattern and the screen's rotation afresh."""
        self._changed_at = self._draw_at = self.feedback.paint_at = self.now

    def signal(self, signal: signals.Signal) -> None:
        self.feedback.signal(signal, self.now)

    def pass_time(self, until: int) -> None:
        if until > self.now:
            self.now = until
        self.scene.advance()

    def wake(self) -> bool:
        """Returns whether the gadget was dark."""
        self._active_at = self.now
        was_dark, self.is_dark = self.is_dark, False
        if was_dark:
            self.screen.light(True)
            self.refresh()
        return was_dark

    def act(self, button: int, is_hold: bool) -> bool:
        """Returns whether the press was taken."""
        signal = self.scene.hold(button) if is_hold else self.scene.press(button)
        if signal is None:
            # The other buttons have had their answer, on the way down.
            if not is_hold or button in (GO, NEXT):
                self.signal(signals.REFUSAL)
            return False
        if signal is signals.IGNORED:
            return False
        self.refresh()
        self.signal(signal)
        self.feedback.advance(self.scene, 0, self.now)
        self.scene.follow_up()
        return True

    def stuck_buttons(self) -> "list[int]":
        """Those that are down, and not because they have just been pressed."""
        is_down, buttons = self.edges.is_down, self.buttons
        is_stale = buttons.touched_at == 0 or self.now - buttons.touched_at > BEAT_MS
        return [button for button in range(BACK + 1) if is_stale and is_down[button]]

    def step(self) -> int:
        """Do what is due, and return how many ms may pass before the next step."""
        self.buttons.poll(self)
        now = self.now
        if self._unsaved_since < 0 and (self.shelf.has_unsaved or self.documents.unsaved):
            self._unsaved_since = now
        wait_ms = deadline_ms = self.scene.wait_ms()
        if self.scene.is_clock_running():
            self._active_at = now
        elif not self.is_dark and now - self._active_at >= DARK_AFTER_MS:
            self.is_dark = True
            self.feedback.stop()
            self.screen.light(False)
        if not self.is_dark:
            wait_ms = min(wait_ms, self.feedback.advance(self.scene, now - self._changed_at, now))
        if deadline_ms > _CLEAR_BEFORE_DEADLINE_MS:
            for work in (self._work_on_screen, self._save_when_due, self._do_chores):
                wait_ms = min(wait_ms, work())
                if wait_ms <= 0:
                    break
        return max(0, min(wait_ms, self.buttons.wait_ms(), self._serial_port.serve(deadline_ms)))

    def save(self) -> None:
        # The pile first: a card that the log shows must never come round again.
        self.documents.save()
        self.shelf.save()
        self._unsaved_since = -1

    def stop(self) -> None:
        self.feedback.stop()
        self.screen.light(False)
        self.save()

    def _work_on_screen(self) -> int:
        screen, now = self.screen, self.now
        if self.is_dark or self._is_save_overdue():
            return FOREVER_MS
        if screen.wait_ms(now) <= 0 and not screen.unsent_rows and screen.check(now):
            self.scene.follow_up()
            self.refresh()
        if not screen.oled:
            return screen.wait_ms(now)
        if now >= self._draw_at:
            beat, into_beat_ms = divmod(now - self._changed_at, BEAT_MS)
            screen.draw(self.scene.view(beat), beat)
            self._draw_at = now + min(BEAT_MS - into_beat_ms, self.scene.view_lasts_ms())
        if not screen.unsent_rows:
            return min(self._draw_at - now, screen.wait_ms(now))
        while screen.unsent_rows and not self.edges.are_waiting():
            screen.send_row()
        return 0

    def _is_save_overdue(self) -> bool:
        return self._unsaved_since >= 0 and self.now - self._unsaved_since >= _SAVE_WITHIN_MS

    def _save_when_due(self) -> int:
        if self._unsaved_since < 0:
            return FOREVER_MS
        wait_ms = self.buttons.touched_at + _SAVE_AFTER_QUIET_MS - self.now
        if wait_ms > 0 and not self._is_save_overdue():
            return wait_ms
        self.save()
        # Now, when a press is least likely, so that none has to wait for it.
        self.parts.collect_garbage()
        return 0

    def _do_chores(self) -> int:
        if not self.scene.is_calm():
            return FOREVER_MS
        wait_ms = self.buttons.touched_at + _CHORES_AFTER_QUIET_MS - self.now
        if wait_ms > 0:
            return wait_ms
        if self.shelf.is_untidy:
            self.shelf.tidy()
        elif self.now >= self.battery.check_at:
            self.battery.measure(self.now)
            if self.battery.is_low:
                self.signal(signals.LOW_BATTERY)
        else:
            return self.battery.check_at - self.now
        self._draw_at = self.now
        return 0
