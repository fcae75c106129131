"""Wrapping text by words, in the largest font that fits."""

from mouthful_core import const

from .font import HYPHEN, SIZES, SMALLEST, SPACE, glyphs_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    Line = list[int]  # of glyphs

WIDTH = 128
CARD_HEIGHT = 46  # between the title and one row of hints, less a pixel of air each side

_PAGING_SIZE = SMALLEST - 1  # the least that is easy to read aloud from


def fits_one_screen(text: str) -> bool:
    return len(lay_out(text, CARD_HEIGHT, may_shrink=True)[1]) == 1


def line_pitch(size: int) -> int:
    # The smallest font has no blank row of its own.
    return SIZES[size][1] + (size == SMALLEST)


def lay_out(text: str, height: int, may_shrink: bool = False) -> "tuple[int, list[list[Line]]]":
    """An index into SIZES, and pages of lines. A line end in `text` forces one.

    Long text takes pages. Only if it `may_shrink` is the smallest font tried first.
    """
    paragraphs = [glyphs_of(paragraph) for paragraph in text.encode().split(b"\n")]
    length = sum(map(len, paragraphs))
    for size in range(SMALLEST + may_shrink):
        columns, rows = _grid(size, height)
        if length <= (columns + 1) * rows:
            lines = _wrap(paragraphs, columns, size == SMALLEST)
            if 0 < len(lines) <= rows:
                return size, [lines]
    columns, rows = _grid(_PAGING_SIZE, height)
    lines = _wrap(paragraphs, columns, True)
    # The pages share the lines evenly, so that the last never has a word by itself.
    count = (len(lines) + rows - 1) // rows
    tops = [page * len(lines) // count for page in range(count + 1)]
    return _PAGING_SIZE, [lines[top:end] for top, end in zip(tops, tops[1:])]


def _grid(size: int, height: int) -> "tuple[int, int]":
    return WIDTH // SIZES[size][0], height // line_pitch(size)


def _wrap(paragraphs: "list[Line]", columns: int, may_cut_words: bool) -> "list[Line]":
    """No lines at all if a word is too long, and may not be cut."""
    lines = []
    for rest in paragraphs:
        while len(rest) > columns:
            end = columns
            while end and rest[end] != SPACE and rest[end - 1] != HYPHEN:
                end -= 1
            if not (end or may_cut_words):
                return []
            end = end or columns
            lines.append(rest[:end])
            rest = rest[end + (rest[end] == SPACE) :]
        lines.append(rest)
    return lines
