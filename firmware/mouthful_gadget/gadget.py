"""The gadget: its parts, and the order in which things get done. Only this sees them all.

A step answers the buttons first, and then does at most one piece of slow work, so a press never
waits long. Nothing here sleeps: `step` says how long the caller may.
"""

from mouthful_core import cards, events

from . import FOREVER_MS, scenes
from .buttons import GO, NEXT
from .buttons.edges import Edges
from .buttons.presses import HOLD, WAKE, Buttons
from .condition import Condition
from .feedback import signals
from .feedback.player import Feedback
from .link.port import SerialPort
from .scenes.director import Director
from .screen.display import Screen
from .screen.words import Words
from .storage import Storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .parts import Parts

DARK_AFTER_MS = 600_000
# Flash writes mask interrupts. They wait for the contacts to settle, but not for ever.
_SAVE_AFTER_QUIET_MS = 60
_SAVE_WITHIN_MS = 250
_CHORES_AFTER_QUIET_MS = 1000
_CLEAR_BEFORE_DEADLINE_MS = 60  # no slow work starts this close to the buzzer


class Gadget:
    def __init__(self, parts: "Parts") -> None:
        self.storage = storage = Storage(parts)
        settings = storage.settings.values
        edges = Edges(parts)
        parts.connect(settings, edges)
        edges.read_levels()
        self.buttons = Buttons(edges)
        self.feedback = Feedback(parts, settings)
        self.screen = Screen(parts, settings)
        self.condition = Condition(parts, storage, self.buttons, self.screen)
        words = Words(parts.files, settings, storage.documents.report_damage)
        self.director = Director(storage, self.condition, words.say)
        self._port = SerialPort(parts, self._reply_to)
        self._collect_garbage = parts.collect_garbage
        self.now_ms = 0  # since power-on; while a press is handled, the moment of that press
        self._is_dark = False
        self._clock_ran_at_ms = 0

    def step(self) -> int:
        """Do what is due, and return how many ms may pass before the next step."""
        buttons, director = self.buttons, self.director
        for button, kind in buttons.presses(self._is_dark):
            self._pass_time(buttons.now_ms)
            if kind == WAKE:
                self._wake()
            elif self._answer(button, kind == HOLD):
                buttons.note_taken(button)
        self._pass_time(buttons.now_ms)

        deadline_ms = director.match.wait_ms() if director.match else None
        wait_ms = spare_ms = FOREVER_MS if deadline_ms is None else deadline_ms
        self._go_dark_if_idle()
        if not self._is_dark:
            wait_ms = min(wait_ms, self.feedback.advance(director.scene.paint, self.now_ms))
        unsaved_ms = self.storage.unsaved_ms(self.now_ms)
        is_calm = director.scene.is_calm()
        if spare_ms > _CLEAR_BEFORE_DEADLINE_MS:
            if not self._is_dark and unsaved_ms < _SAVE_WITHIN_MS:
                wait_ms = min(wait_ms, self._work_on_screen())
            if wait_ms > 0 and unsaved_ms >= 0:
                wait_ms = min(wait_ms, self._save_when_due(unsaved_ms))
            if wait_ms > 0 and is_calm:
                wait_ms = min(wait_ms, self._do_chores())
        port_ms = self._port.serve(self.now_ms, spare_ms, is_calm)
        return max(0, min(wait_ms, buttons.wait_ms(), port_ms))

    def stop(self) -> None:
        self.feedback.stop()
        self.screen.light(False)
        self.save()

    def save(self) -> None:
        """After a step that was broken off, perhaps between a move and its record."""
        if self.director.match:
            self.director.match.follow_up(can_deal=False)
        self.storage.save()

    def _answer(self, button: int, is_hold: bool) -> bool:
        """The way of a press: scene, ring, and then what is slow. Returns whether it was taken."""
        director, feedback, now_ms = self.director, self.feedback, self.now_ms
        reply = director.scene.press(button, is_hold)
        if reply is None:
            # The other buttons have had their answer, on the way down.
            if not is_hold or GO <= button <= NEXT:
                feedback.signal(signals.REFUSAL, now_ms)
            return False
        if reply is scenes.IGNORED:
            return False
        signal, next_scene = reply
        if next_scene == scenes.NEW_GAME:
            feedback.show_place(button)  # loading a game is slow
        if next_scene:
            director.open(next_scene, now_ms, button)
        feedback.start_afresh(now_ms)
        feedback.signal(signal, now_ms)
        feedback.advance(director.scene.paint, now_ms)
        self.screen.start_afresh(now_ms)
        self._follow_up()
        return True

    def _pass_time(self, now_ms: int) -> None:
        self.now_ms, match = now_ms, self.director.match
        if match:
            for code, _, _ in match.advance(now_ms, self.buttons.is_undecided):
                if code == events.BUZZER:
                    self._announce(signals.BUZZER)
                elif code == events.TIME_UP:
                    self._announce(signals.FANFARE if match.game.winners else signals.SILENCE)
        reply = self.director.scene.advance(now_ms)
        if reply:
            signal, next_scene = reply
            if next_scene:
                self.director.open(next_scene, now_ms)
                self._start_afresh()
            self.feedback.signal(signal, now_ms)

    def _follow_up(self) -> None:
        match = self.director.match
        if match and match.follow_up(can_deal=bool(self.screen.oled)):
            card = match.game.card
            is_faceoff = card and card.kind == cards.FACEOFF
            self._announce(signals.FACEOFF if is_faceoff else signals.SILENCE)

    def _announce(self, signal: signals.Signal) -> None:
        """The game has changed, and not by a press."""
        self._start_afresh()
        self.feedback.signal(signal, self.now_ms)

    def _start_afresh(self) -> None:
        self.feedback.start_afresh(self.now_ms)
        self.screen.start_afresh(self.now_ms)

    def _go_dark_if_idle(self) -> None:
        match = self.director.match
        if match and match.clock_direction():
            self._clock_ran_at_ms = self.now_ms
        idle_ms = self.now_ms - max(self._clock_ran_at_ms, self.buttons.pressed_at_ms)
        if idle_ms >= DARK_AFTER_MS and not self._is_dark:
            self._is_dark = True
            self.feedback.stop()
            self.screen.light(False)

    def _wake(self) -> None:
        self._is_dark = False
        self.screen.light(True)
        self._start_afresh()

    def _work_on_screen(self) -> int:
        if self.screen.has_arrived(self.now_ms):
            self._follow_up()
            self._start_afresh()
        return self.screen.advance(self.director.scene.view, self.now_ms, self.buttons.are_waiting)

    def _save_when_due(self, unsaved_ms: int) -> int:
        wait_ms = self.buttons.touched_at_ms + _SAVE_AFTER_QUIET_MS - self.now_ms
        if wait_ms > 0 and unsaved_ms < _SAVE_WITHIN_MS:
            return wait_ms
        self.storage.save()
        # Now, when a press is least likely, so that none has to wait for it.
        self._collect_garbage()
        return 0

    def _do_chores(self) -> int:
        shelf, battery = self.storage.shelf, self.condition.battery
        wait_ms = self.buttons.touched_at_ms + _CHORES_AFTER_QUIET_MS - self.now_ms
        if wait_ms > 0:
            return wait_ms
        if shelf.is_untidy:
            shelf.tidy()
        elif self.now_ms >= battery.check_at_ms:
            battery.measure(self.now_ms)
            if battery.is_low:
                self.feedback.signal(signals.LOW_BATTERY, self.now_ms)
        else:
            return battery.check_at_ms - self.now_ms
        self.screen.redraw()
        return 0

    def _reply_to(self, request: "list[str]") -> "Iterator[bytearray]":
        from .link.answers import Answer, game_status

        game = game_status(self.director.match) if self.director.match else None
        return Answer(self.storage, self.condition, game, self.now_ms).frames(request)
