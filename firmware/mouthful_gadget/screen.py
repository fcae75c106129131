"""A screen that may be missing, or come and go. No failure of it reaches the game."""

from mouthful_core import paths

from .edges import FOREVER_MS
from .font import Fonts
from .oled import PAGE_BYTES, PAGES, Oled
from .view import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .parts import Parts
    from .view import View

_CHECK_MS = 2000
_ALL_ROWS = (1 << PAGES) - 1


class Screen:
    def __init__(self, parts: "Parts", settings: "dict[str, Any]") -> None:
        self._parts = parts
        self._chip = settings["screen"]
        self._flipped = settings["screen_flipped"]
        self._page: Page | None = None
        self._check_at = 0
        self.oled: Oled | None = None
        self.unsent_rows = 0
        self.check(0)

    def wait_ms(self, now: int) -> int:
        return FOREVER_MS if self._chip == "none" else self._check_at - now

    def check(self, now: int) -> bool:
        """Notice a screen that has gone, and return whether one has come."""
        self._check_at = now + _CHECK_MS
        try:
            if self.oled:
                self.oled.check()
            elif self._chip != "none":
                oled = Oled(self._parts.screen_bus(), self._chip, self._flipped)
                if not self._page:
                    fonts = Fonts(self._parts, self._parts.files.open(paths.FONT, "rb"))
                    self._page = Page(self._parts, fonts)
                self.oled, self.unsent_rows = oled, _ALL_ROWS
                return True
        except OSError:
            self._lose()
        return False

    def draw(self, view: "View", beat: int) -> None:
        if self.oled and self._page:
            self.unsent_rows |= self._page.draw(view, beat)

    def send_row(self) -> None:
        """Send one changed row, which blocks for 3 ms. The title can wait, so it goes last."""
        if not (self.oled and self._page):
            return
        row = 1
        while not self.unsent_rows >> row & 1:
            row = (row + 1) % PAGES
        self.unsent_rows ^= 1 << row
        start = row * PAGE_BYTES
        try:
            self.oled.write_page(row, memoryview(self._page.pixels)[start : start + PAGE_BYTES])
        except OSError:
            self._lose()
        if not self.unsent_rows:
            self.light(True)

    def light(self, is_lit: bool) -> None:
        try:
            if self.oled and self.oled.is_lit != is_lit:
                self.oled.light(is_lit)
        except OSError:
            self._lose()

    def _lose(self) -> None:
        self.oled, self.unsent_rows = None, 0
