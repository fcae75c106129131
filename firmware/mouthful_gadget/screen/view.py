"""What a scene wants on the screen, and how that is laid into pixels.

From the top: a title bar, the body in the largest font that fits, rows of notes, rows of hints.
Hints and bodies that do not fit take turns, a beat or two each.
"""

from mouthful_core import const

from .. import FOREVER_MS
from . import layout
from .font import SMALL_WIDTH
from .oled import PAGE_BYTES, PAGES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..parts import Parts
    from .font import Fonts

    Hint = tuple[str, str]  # a button's name, which may be empty, and what it does

BEAT_MS = 3000
ROW_CHARS = PAGE_BYTES // SMALL_WIDTH

_ALL_LIT = b"\xff" * PAGE_BYTES
_THUMB, _TRACK = b"\xff\xff", b"\x00\x22"  # a row of the scroll bar: solid, or dotted
_HINT_GAP = const(6)
_TITLE_ROOM = PAGE_BYTES - 3
_CORNER_GAP = const(3)
_MOST_CORNER_CHARS = ROW_CHARS - 3


class View:
    def __init__(
        self,
        title: str,
        body: str,
        hints: "list[Hint]",
        notes: "Sequence[str]" = (),
        corner: str = "",
        hint_rows: int = 2,
        may_shrink: bool = True,
    ) -> None:
        """Unless a long body `may_shrink` to the smallest font, it takes pages."""
        self.title = title
        self.body = body
        self.hints = hints
        self.notes = notes
        self.corner = corner
        self.hint_rows = hint_rows
        self.may_shrink = may_shrink
        self.lasts_ms = FOREVER_MS  # less, if it shows a clock


def _clipped(text: str, most_chars: int) -> str:
    """Only a user's own deck name, category or translation is ever this long."""
    return text if len(text) <= most_chars else text[: most_chars - 1] + "."


def _inverted(columns: bytes) -> bytes:
    # As one big integer, which is ten times quicker than a loop over the bytes.
    size = len(columns)
    lit = int.from_bytes(_ALL_LIT[:size], "big")
    return (int.from_bytes(columns, "big") ^ lit).to_bytes(size, "big")


class Page:
    """The screen's pixels. Only what differs from the last view is drawn again."""

    def __init__(self, parts: "Parts", fonts: "Fonts") -> None:
        self.pixels = bytearray(PAGES * PAGE_BYTES)
        self._canvas = parts.canvas(self.pixels, PAGE_BYTES, PAGES * 8)
        self.fonts = fonts
        self._drawn: list[object] = [None] * PAGES
        self._hints: list[Hint] = []
        self._hint_rows: list[bytes] = []
        self._body = ("", 0, False)
        self._laid_out = layout.lay_out("", layout.CARD_HEIGHT)

    def draw(self, view: View, beat: int) -> int:
        """Returns a bit for each row of eight pixels that changed."""
        if view.hints != self._hints:
            self._hints, self._hint_rows = view.hints, self._pack_hints(view.hints)
        hint_rows = min(view.hint_rows, len(self._hint_rows))
        body_rows = PAGES - 1 - len(view.notes) - hint_rows
        changed = self._draw_body(view, body_rows, beat // 2)
        if self._is_new(0, (view.title, view.corner)):
            changed |= self._put(0, self._title_bar(view.title, view.corner))
        row = 1 + body_rows
        for note in view.notes:
            if self._is_new(row, note):
                changed |= self._put(row, self.fonts.small_columns(_clipped(note, ROW_CHARS)))
            row += 1
        first = beat * hint_rows if len(self._hint_rows) > hint_rows else 0
        for index in range(first, first + hint_rows):
            columns = self._hint_rows[index % len(self._hint_rows)]
            if self._is_new(row, [columns]):
                changed |= self._put(row, columns)
            row += 1
        return changed

    def row(self, row: int) -> memoryview:
        return memoryview(self.pixels)[row * PAGE_BYTES : (row + 1) * PAGE_BYTES]

    def _is_new(self, row: int, content: object) -> bool:
        if self._drawn[row] == content:
            return False
        self._drawn[row] = content
        return True

    def _put(self, row: int, columns: bytes) -> int:
        margin = PAGE_BYTES - len(columns)
        centered = bytes(margin // 2) + columns + bytes(margin - margin // 2)
        self.pixels[row * PAGE_BYTES : (row + 1) * PAGE_BYTES] = centered
        return 1 << row

    def _title_bar(self, title: str, corner: str) -> bytes:
        corner = _clipped(corner, _MOST_CORNER_CHARS)
        title = _clipped(title, ROW_CHARS - len(corner) - bool(corner))
        room = _TITLE_ROOM - (_CORNER_GAP if corner else 0)
        right = self.fonts.small_columns(corner, room - len(title) * SMALL_WIDTH)
        left = self.fonts.small_columns(title, room - len(right))
        gap = _TITLE_ROOM - len(left) - len(right)
        return _inverted(bytes(2) + left + bytes(gap) + right + bytes(1))

    def _pack_hints(self, hints: "list[Hint]") -> "list[bytes]":
        small = self.fonts.small_columns
        rows: list[bytes] = []
        for button, label in hints:
            chip = _inverted(bytes(1) + small(button)) + bytes(2) if button else b""
            hint = (chip + small(label, PAGE_BYTES - len(chip)))[:PAGE_BYTES]
            if rows and len(rows[-1]) + _HINT_GAP + len(hint) <= PAGE_BYTES:
                rows[-1] += bytes(_HINT_GAP) + hint
            else:
                rows.append(hint)
        return rows

    def _draw_body(self, view: View, rows: int, turn: int) -> int:
        body = (view.body, min(rows * 8, layout.CARD_HEIGHT), view.may_shrink)
        if body != self._body:
            self._body, self._laid_out = body, layout.lay_out(*body)
        size, pages = self._laid_out
        page = turn % len(pages)
        content = [(body, rows, page)] * rows
        if self._drawn[1 : 1 + rows] == content:
            return 0
        self._drawn[1 : 1 + rows] = content
        self.pixels[PAGE_BYTES : (1 + rows) * PAGE_BYTES] = bytes(rows * PAGE_BYTES)
        pitch = layout.line_pitch(size)
        y = 8 + (rows * 8 - len(pages[page]) * pitch + 1) // 2
        room = PAGE_BYTES - (len(_THUMB) if len(pages) > 1 else 0)
        for line in pages[page]:
            self.fonts.draw_centered(self._canvas, size, line, room, y)
            y += pitch
        if len(pages) > 1:
            self._draw_scroll_bar(rows, page, len(pages))
        return (1 << rows) - 1 << 1

    def _draw_scroll_bar(self, rows: int, page: int, page_count: int) -> None:
        length = max(1, rows // page_count)
        top = page * (rows - length) // (page_count - 1)
        for row in range(rows):
            end = (2 + row) * PAGE_BYTES
            self.pixels[end - len(_THUMB) : end] = _THUMB if top <= row < top + length else _TRACK
