"""Owning up to a crash, before going back to the game."""

from .. import colors, patterns, signals
from ..view import View
from . import FRAME_MS, Scene, open_first

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..picture import Picture

_SHOWN_MS = 5000


class Crash(Scene):
    def press(self, button: int) -> signals.Signal:
        open_first(self.gadget, False)
        return signals.CLICK

    def advance(self) -> None:
        if self.wait_ms() <= 0:
            open_first(self.gadget, False)

    def wait_ms(self) -> int:
        return _SHOWN_MS - self.gadget.now

    def paint(self, picture: "Picture", ms: int) -> int:
        for hour in range(patterns.blink(ms), 12, 2):
            picture.dot(hour, colors.RED)
        return FRAME_MS

    def view(self, beat: int) -> View:
        texts = self.gadget.texts
        return View(texts.CRASH_TITLE, texts.CRASH, [("GO", texts.GO_ON)], texts.SEE_DOCTOR)
