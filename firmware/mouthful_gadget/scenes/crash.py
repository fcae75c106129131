"""Owning up to a crash, before going back to the game."""

from ..feedback import signals
from ..ring import colors, patterns
from ..screen.view import View
from . import FIRST, Scene, rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ring.picture import Picture
    from ..screen.words import Say
    from . import Reply

_SHOWN_MS = 5000


class Crash(Scene):
    def __init__(self, say: "Say") -> None:
        self._say = say

    def press(self, button: int, is_hold: bool) -> "Reply | None":
        return None if is_hold else (signals.CLICK, FIRST)

    def advance(self, now_ms: int) -> "Reply | None":
        return (signals.SILENCE, FIRST) if now_ms >= _SHOWN_MS else None

    def paint(self, picture: "Picture", ms: int) -> int:
        for hour in range(patterns.blink(ms), 12, 2):
            picture.dot(hour, colors.RED)
        return patterns.FRAME_MS

    def view(self, beat: int) -> View:
        say = self._say
        hints = [("GO", say("hint.go_on"))]
        return View(say("crash.title"), say("crash.saved"), hints, rows(say("crash.see_doctor")))
