"""The gadget's screen as text, from the same views that the firmware lays into pixels."""

from typing import Any

from mouthful_gadget.gadget import Gadget
from mouthful_gadget.scenes.play import Play
from mouthful_gadget.screen.view import BEAT_MS, View


class ScreenText:
    def __init__(self) -> None:
        self._opening: object = None
        self._opened_at_ms = 0

    def of(self, firmware: Gadget | None, now_ms: int) -> dict[str, Any] | None:
        """None while nothing is on a screen.

        A screen reader announces `news`, which time alone never changes. While a clock or a further
        page stands in its place, that is `passing`.
        """
        if not firmware or firmware.is_dark or not firmware.health.screen_chip():
            return None
        scene, first = firmware.director.scene, firmware.director.view(0)
        is_clock = isinstance(scene, Play) and first.body == scene.clock_text()
        news = _heading(first) | ({"body": ""} if is_clock else {})
        if (scene, news) != self._opening:
            self._opening, self._opened_at_ms = (scene, news), now_ms
        beat = (now_ms - self._opened_at_ms) // BEAT_MS
        view = firmware.director.view(beat) if beat else first
        return {
            "news": news | {"notes": " ".join(first.notes)},
            "passing": _heading(view) if _heading(view) != news else None,
            "corner": view.corner,
            "notes": list(view.notes),
        }


def _heading(view: View) -> dict[str, str]:
    return {"title": view.title, "body": view.body}
