"""Cutting text into rows and cells.

The csv module lets one stray quote swallow every later row, and drops the quotes from
`"Boom" said Bob`. Lists are typed by hand, so here a quote counts only around a whole cell.
"""

import re
from collections.abc import Iterator

from mouthful.decks.read import limits
from mouthful.decks.read.table import Row

NO_SEPARATOR = "\n"

_BLANK_LINES = re.compile(r"\s*\n")
# "#1 fan" and "#blessed" are cards, and "#,Phrase" is a row of headings.
_COMMENT = re.compile(r"[ \t]*(#+(?! *[,;|\t])(\s|$)|#!|//)")
_RULE = re.compile(r"[-=_*~+|: ]{3,}$")


def split(text: str, separator: str, *, cells_span_lines: bool = True) -> Iterator[Row]:
    """Each row that is not blank, a comment or a ruled line."""
    inside = r'[^"]' if cells_span_lines else r'[^"\n]'
    ends = re.escape(separator) + r"\n"
    cell_pattern = re.compile(rf' *"((?:{inside}++|"")*+)" *(?![^{ends}])|[^{ends}]*')
    start, line = 0, 1
    while start < len(text):
        if blanks := _BLANK_LINES.match(text, start):
            line += text.count("\n", start, blanks.end())
            start = blanks.end()
        end = text.find("\n", start)
        end = len(text) if end < 0 else end
        whole = text[start:end]
        if not (_COMMENT.match(whole) or _RULE.match(whole)):
            if '"' in whole:
                row, end = _quoted_row(text, start, line, cell_pattern)
            else:
                row = Row(line, whole.split(separator, limits.MOST_ROWS))
            if "".join(row.cells).strip():
                yield row
        line += text.count("\n", start, end) + 1
        start = end + 1


def _quoted_row(text: str, start: int, line: int, pattern: re.Pattern[str]) -> tuple[Row, int]:
    """The row that begins at `start`, and where it ends."""
    cells: list[str] = []
    fault = ""
    while len(cells) <= limits.MOST_ROWS:
        match = pattern.match(text, start)
        assert match, "an unquoted cell may be empty"
        if match[1] is not None:
            cells.append(match[1].replace('""', '"'))
        else:
            cells.append(match[0])
            if match[0].lstrip().startswith('"') and match[0].count('"') % 2:
                fault = "A quote opens and is never closed."
        if text[match.end() : match.end() + 1] in ("", "\n"):
            return Row(line, cells, fault), match.end()
        start = match.end() + 1
    raise limits.TooManyCardsError
