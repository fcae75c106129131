"""Cutting the lines of a text file into rows and cells."""

import csv
import re
from collections.abc import Iterator

from mouthful.decks.read import limits
from mouthful.decks.read.table import Row

NO_SEPARATOR = "\n"
COMMENT, RULE = "a comment", "a ruled line"

# "#1 fan" and "#blessed" are cards, and "#,Phrase" is a row of headings.
_COMMENT = re.compile(r"[ \t]*(#+(?! *[,;|\t])(\s|$)|#!|//)")
# A list copied from a chat or a web page comes between lines of backticks.
_RULE = re.compile(r"[-=_*~+|: ]{3,}$|```\w* *$")
# The csv module cuts at one character, so this stands in for a separator of any length.
_CUT = "\x1f"
_SPACE_BEFORE_QUOTE = re.compile(f'(^|{_CUT}) +"')
_MOST_LINES_A_ROW = 50
_BROKEN_QUOTES = "Its quotes do not pair up. Put them round a whole cell, and double any inside it."


def split(lines: list[str], separator: str, *, is_plain_list: bool = False) -> Iterator[Row]:
    """Each row that is not blank. In a plain list, each line that is not."""
    most_lines = 1 if is_plain_list else _MOST_LINES_A_ROW
    end = lines_read = 0
    for index, line in enumerate(lines):
        if index >= end and line.replace(separator, "").strip():
            row = _row(index + 1, lines[index : index + most_lines], separator)
            end = row.line + len(row.run_on)
            if (lines_read := lines_read + end - index) > limits.MOST_FILLED_LINES:
                raise limits.TooLargeError(limits.MOST_FILLED_LINES, "lines of text")
            if is_plain_list or row.filled():
                yield row


def cut(line: str, separator: str) -> list[str]:
    """All the cells of one line."""
    return _cells([line], separator)[0]


def _row(number: int, lines: list[str], separator: str) -> Row:
    """The row that begins with the first of `lines`."""
    cells, length = _cells(lines, separator)
    if len(cells) > limits.MOST_COLUMNS:
        cells[limits.MOST_COLUMNS :] = ["".join(cells[limits.MOST_COLUMNS :])]
    first = lines[0]
    aside = COMMENT if _COMMENT.match(first) else RULE if _RULE.match(first) else ""
    is_broken = not length and separator != NO_SEPARATOR and any(map(_is_unclosed, cells))
    fault = _BROKEN_QUOTES if is_broken else ""
    return Row(number, cells, first, lines[1:length], aside, fault)


def _cells(lines: list[str], separator: str) -> tuple[list[str], int]:
    """A row's cells, and the lines that they take: none, if it is not good CSV."""
    if lines[0].rstrip(separator).count(separator) > limits.MOST_ROWS:
        raise limits.TooLargeError
    marked = (line.replace(separator, _CUT).rstrip(" ") + "\n" for line in lines)
    is_spaced = bool(_SPACE_BEFORE_QUOTE.search(lines[0].replace(separator, _CUT)))
    reader = csv.reader(marked, delimiter=_CUT, strict=True, skipinitialspace=is_spaced)
    try:
        cells = next(reader)
    except csv.Error:  # `"Boom" said Bob` was typed by hand, and its quotes are part of it
        return lines[0].split(separator), 0
    if _CUT in "".join(cells):
        cells = [cell.replace(_CUT, separator) for cell in cells]
    return cells, reader.line_num


def _is_unclosed(cell: str) -> bool:
    return cell.lstrip().startswith('"') and cell.count('"') % 2 == 1
