"""Wrapping text by words, in the largest font that fits."""

from .font import SIZES

WIDTH = 128
CARD_HEIGHT = 46  # between the title and one row of hints, less a pixel of air each side

_SMALLEST = len(SIZES) - 1
_PAGING_SIZE = _SMALLEST - 1  # text that takes pages anyway may as well be legible


def fits_one_screen(text: str) -> bool:
    return len(lay_out(text, CARD_HEIGHT)[1]) == 1


def line_pitch(size: int) -> int:
    # The smallest font has no blank row of its own.
    return SIZES[size][1] + (size == _SMALLEST)


def lay_out(text: str, height: int, largest: int = 0) -> "tuple[int, list[list[str]]]":
    """An index into SIZES, and pages of lines. A line end in `text` forces one."""
    paragraphs = [paragraph.split() for paragraph in text.split("\n")]
    longest = max([len(word) for words in paragraphs for word in words] or [0])
    length = len(text)
    for size in range(largest, len(SIZES)):
        columns, rows = _grid(size, height)
        if length <= (columns + 1) * rows and (longest <= columns or size == _SMALLEST):
            lines = _wrap(paragraphs, columns)
            if len(lines) <= rows:
                return size, [lines]
    columns, rows = _grid(_PAGING_SIZE, height)
    lines = _wrap(paragraphs, columns)
    return _PAGING_SIZE, [lines[top : top + rows] for top in range(0, len(lines), rows)]


def _grid(size: int, height: int) -> "tuple[int, int]":
    return WIDTH // SIZES[size][0], height // line_pitch(size)


def _wrap(paragraphs: "list[list[str]]", columns: int) -> "list[str]":
    lines = []
    for words in paragraphs:
        line = ""
        for word in words:
            if line and len(line) + 1 + len(word) <= columns:
                line += " " + word
                continue
            if line:
                lines.append(line)
            line = word
            while len(line) > columns:
                cut = line[:columns].rfind("-") + 1 or columns
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return lines
