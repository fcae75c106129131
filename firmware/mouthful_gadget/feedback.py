"""Feedback that the whole table gets: the ring and the piezo."""

from . import colors, signals
from .ring import Ring
from .sounds import Sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .parts import Parts
    from .scenes import Scene

_SIGNAL_FRAME_MS = 50


class Feedback:
    def __init__(self, parts: "Parts", settings: "dict[str, Any]") -> None:
        self._settings = settings
        self.ring = Ring(parts, settings)
        self._sounds = Sounds(parts)
        self._signal = signals.IGNORED
        self._signal_at = 0
        self.paint_at = 0

    def signal(self, signal: signals.Signal, now: int) -> None:
        is_busy = now - self._signal_at < self._signal.lasts_ms
        if is_busy and self._signal is signals.BUZZER and signal is signals.REFUSAL:
            return  # a late press must not hide the buzzer
        if signal.paint or not is_busy:
            self._signal, self._signal_at = signal, now
        self.paint_at = now
        if signal.tune and self._settings["sound"]:
            self._sounds.play(signal.tune)

    def advance(self, scene: "Scene", scene_ms: int, now: int) -> int:
        """Returns the time until there is more to do."""
        if now >= self.paint_at:
            picture, signal = self.ring.picture, self._signal
            picture.fill(colors.OFF)
            if signal.paint and now - self._signal_at < signal.lasts_ms:
                signal.paint(picture, now - self._signal_at)
                self.paint_at = now + _SIGNAL_FRAME_MS
            else:
                self.paint_at = now + scene.paint(picture, scene_ms)
            self.ring.show()
        return min(self.paint_at - now, self._sounds.advance(now))

    def stop(self) -> None:
        self._sounds.play(())
        self._sounds.advance(0)
        self.ring.picture.fill(colors.OFF)
        self.ring.show()
