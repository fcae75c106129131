"""Playing signals: a tune a note at a time, and a picture over the scene's own."""

from mouthful_core import const

from .. import FOREVER_MS
from ..ring import colors
from ..ring.pixels import Ring
from . import signals

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..parts import Parts
    from ..ring.picture import Picture

_SIGNAL_FRAME_MS = const(50)


class Feedback:
    def __init__(self, parts: "Parts", settings: "dict[str, Any]") -> None:
        self._settings = settings
        self.ring = Ring(parts, settings)
        self.piezo = Piezo(parts.tone)
        self._signal = signals.SILENCE
        self._signal_at_ms = self._changed_at_ms = self._paint_at_ms = 0

    def start_afresh(self, now_ms: int) -> None:
        """The scene has changed, so its pattern begins again."""
        self._changed_at_ms = self._paint_at_ms = now_ms

    def signal(self, signal: signals.Signal, now_ms: int) -> None:
        is_busy = now_ms - self._signal_at_ms < self._signal.lasts_ms
        if is_busy and self._signal is signals.BUZZER and signal is signals.REFUSAL:
            return  # a late press must not hide the buzzer
        if signal.paint or not is_busy:
            self._signal, self._signal_at_ms = signal, now_ms
        self._paint_at_ms = now_ms
        if signal.tune and self._settings["sound"]:
            self.piezo.play(signal.tune)

    def advance(self, paint_scene: "Callable[[Picture, int], int]", now_ms: int) -> int:
        """Returns the time until there is more to do."""
        if now_ms >= self._paint_at_ms:
            picture, signal = self.ring.picture, self._signal
            picture.fill(colors.OFF)
            if signal.paint and now_ms - self._signal_at_ms < signal.lasts_ms:
                signal.paint(picture, now_ms - self._signal_at_ms)
                self._paint_at_ms = now_ms + _SIGNAL_FRAME_MS
            else:
                self._paint_at_ms = now_ms + paint_scene(picture, now_ms - self._changed_at_ms)
            self.ring.show()
        return min(self._paint_at_ms - now_ms, self.piezo.advance(now_ms))

    def show_place(self, side: int) -> None:
        """At once and in silence, as an answer that can stand while something slow is done."""
        self.ring.picture.fill(colors.OFF)
        self.ring.picture.place(side)
        self.ring.show()

    def stop(self) -> None:
        self.piezo.play(())
        self.piezo.advance(0)
        self.ring.picture.fill(colors.OFF)
        self.ring.show()


class Piezo:
    def __init__(self, tone: "Callable[[int], None]") -> None:
        self._tone = tone
        self._tune: tuple[int, ...] = ()
        self.is_playing = False
        self._next_note_at_ms = 0

    def play(self, tune: "tuple[int, ...]") -> None:
        self._tune = tune
        self.is_playing = True
        self._next_note_at_ms = 0

    def advance(self, now_ms: int) -> int:
        """Returns the time until the next note."""
        if not self.is_playing:
            return FOREVER_MS
        if now_ms >= self._next_note_at_ms:
            if not self._tune:
                self.is_playing = False
                self._tone(0)
                return FOREVER_MS
            self._tone(self._tune[0])
            self._next_note_at_ms = now_ms + self._tune[1]
            self._tune = self._tune[2:]
        return self._next_note_at_ms - now_ms
