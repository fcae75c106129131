"""A text file: a list of lines, or a table with a mark between its cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby, islice

from mouthful.decks.read import limits
from mouthful.decks.read.options import BLANK_LINE, ReadOptions
from mouthful.decks.read.rows import FEWEST_IN_A_ROW, Note, Row, Table, is_words, unless_as_is
from mouthful.decks.read.vocabulary import are_headings, kind_of, names_cards
from mouthful.system.messages import Message

_NO_SEPARATOR = "\n"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
# "#1 fan" and "#blessed" are cards, and "#,Phrase" is a row of headings.
_COMMENT = re.compile(r"[ \t]*(#+(?! *[,;|\t])(\s|$)|#!|//)")
# A list copied from a chat or a web page comes between lines of backticks.
_RULE = re.compile(r"[-=_*~+|: ]{3,}$|```\w* *$")
# The csv module cuts at one character, so this stands in for a separator of any length.
_CUT = "\x1f"
_THOUSANDS = re.compile(r"\d,\d{3} ")
_MOST_LINES_A_ROW = 50
_BROKEN_QUOTES = Message(
    "sheet.card.quotes",
    "Its quotes do not pair up. Put them round a whole cell, and double any inside it.",
)
_RUN_ON = Message(
    "sheet.note.run_on", "Read as one row, since a quote opens on one line and closes on another."
)
_UNQUOTED = {0: unless_as_is("tidied", "Took off the quotes round it.")}


def read(text: str, is_sheet: bool, options: ReadOptions, notes: list[Note]) -> Table:
    lines, mark = limits.lines_of(text), options.separator
    if hint := _EXCEL_HINT.fullmatch(lines[0]):
        notes.append(
            Note(
                1,
                Message("sheet.note.no_card", "Read as naming the separator, not as a card."),
                lines[0],
            )
        )
        lines[0], mark = "", mark or hint[1]
    mark = mark or _guess(lines, is_sheet, options)
    is_list = mark == BLANK_LINE or (mark == _NO_SEPARATOR and not is_sheet)
    rows = limits.limited(_lines(lines, options.as_is) if is_list else _split(lines, mark, notes))
    if not options.as_is:
        rows = _without_comments(rows, is_sheet, notes)
        rows = _with_phrases_whole(rows, mark) if mark in (",", ";") and rows else rows
    return Table(list(_paragraphs(rows)) if mark == BLANK_LINE else rows, is_sheet=is_sheet)


def of_texts(texts: Iterable[tuple[int, str]], options: ReadOptions) -> Table:
    """For a format that has found its cards' lines itself. Only --separator cuts them."""
    mark = options.separator or _NO_SEPARATOR
    rows = (Row(line, [cell.strip() for cell in text.split(mark)]) for line, text in texts)
    return Table(limits.limited(rows), headings=[])


def _split(lines: list[str], mark: str, notes: list[Note]) -> Iterator[Row]:
    """Each row that is not blank."""
    end = 0
    for index, line in enumerate(lines):
        if index >= end and line.replace(mark, "").strip():
            cells, length = _cells(lines, index, mark, _MOST_LINES_A_ROW)
            if (end := index + length) > index + 1:
                notes += (Note(at + 1, _RUN_ON, lines[at]) for at in range(index, end))
            is_open = not length and any(c[:1] == '"' and c.count('"') % 2 for c in cells)
            fault = _BROKEN_QUOTES if is_open and mark != _NO_SEPARATOR else None
            if any(cells):
                yield Row(index + 1, cells, line, fault)


def _cells(lines: list[str], index: int, mark: str, most_lines: int) -> tuple[list[str], int]:
    """The cells of the row that begins at a line, and how many lines it takes: none, if not CSV."""
    if '"' in lines[index]:
        taken = (line.replace(mark, _CUT).strip(" ") for line in lines[index : index + most_lines])
        reader = csv.reader(
            (line + "\n" for line in taken), delimiter=_CUT, strict=True, skipinitialspace=True
        )
        # `"Boom" said Bob` was typed by hand, and its quotes are part of it.
        with suppress(csv.Error):
            return [cell.replace(_CUT, mark).strip() for cell in next(reader)], reader.line_num
    return [cell.strip() for cell in lines[index].split(mark)], 0


def _lines(lines: list[str], as_is: bool) -> Iterator[Row]:
    """A spreadsheet that saves a list as text puts quotes round some lines. So may a person."""
    for index, line in enumerate(lines):
        if text := line.strip():
            bare = text if as_is else _cells(lines, index, _NO_SEPARATOR, 1)[0][0] or text
            yield Row(index + 1, [bare], line, None, {} if bare == text else _UNQUOTED)


def _paragraphs(rows: list[Row]) -> Iterator[Row]:
    for _, run in groupby(enumerate(rows), lambda each: each[1].line - each[0]):
        lines = [row for _, row in run]
        yield Row(lines[0].line, [" ".join(row.source.strip() for row in lines)])


def _without_comments(rows: list[Row], is_sheet: bool, notes: list[Note]) -> list[Row]:
    """Under headings, "# of puppies" is a card if its row has their shape."""
    is_column = is_sheet and bool(rows) and names_cards(rows[0].source)
    top, kept = _headings(rows), []
    for row in rows:
        is_cell = is_column or (top and row.line > top.line and row.cells[1:])
        if _RULE.match(row.source) or (_COMMENT.match(row.source) and not is_cell):
            notes.append(row.note(unless_as_is("no_card", "Took for a comment or a ruled line.")))
        else:
            kept.append(row)
    return kept


def _guess(lines: list[str], is_sheet: bool, options: ReadOptions) -> str:
    """The mark that parts a row of headings or, failing that, most rows alike."""
    filled = (line for line in lines if line.strip() and not _COMMENT.match(line))
    sample = [line[:10_000] for line in islice(filled, 1000)]  # A row may take many lines.
    marks = (mark for mark in "\t;,|" if any(mark in line for line in sample))
    tables = {mark: list(islice(_split(sample, mark, []), 200)) for mark in marks}
    for mark, rows in tables.items():
        top = _headings(rows[:1] if options.as_is and not options.column else rows)
        if top and (_is_divided(rows, 0.6) or not _is_punctuation([top], mark)):
            return mark
    is_expected = bool(options.grid) or (options.column or "1").upper() not in ("1", "A")
    is_list = options.as_is or (sample and sample[0].isalpha() and names_cards(sample[0]))
    able = [
        mark
        for mark, rows in tables.items()
        if _is_divided(rows, 0.6 if is_sheet or mark == "\t" else 0.8)
        and (
            is_expected or ((options.column or not is_list) and _parts_cells(rows, mark, is_sheet))
        )
    ]
    return max(able, key=lambda mark: _commonest_width(tables[mark])[1], default=_NO_SEPARATOR)


def _headings(rows: list[Row]) -> Row | None:
    return next((row for row in rows[:20] if are_headings(row.filled())), None)


def _is_divided(rows: list[Row], share: float) -> bool:
    may_have_title = len(rows) > 3 and len(rows[0].cells) == 1
    divided = sum(len(row.cells) > 1 + _has_split_number(row) for row in rows)
    return divided >= max(1, (len(rows) - may_have_title) * share)


def _has_split_number(row: Row) -> bool:
    return len(_THOUSANDS.findall(row.source)) > len(_THOUSANDS.findall("\t".join(row.cells)))


def _parts_cells(rows: list[Row], mark: str, is_sheet: bool) -> bool:
    """Whether a mark on most lines does more than indent them, or punctuate their phrases."""
    divided = [row for row in rows if row.cells[1:]]
    if mark == "\t":
        return any(row.filled()[1:] for row in divided)
    widths = {len(row.cells) for row in rows}
    is_even = is_sheet and len(widths) == 1 and min(*widths, len(rows)) > 2
    if not _is_punctuation(divided, mark) or is_even or min(widths) >= FEWEST_IN_A_ROW:
        return True
    columns = ([row.cells[at] for row in divided] for at in (0, 1)) if divided[1:] else ()
    return any(
        all(c and (kind_of(c) is not None or not is_words(c)) for c in each) for each in columns
    )


def _is_punctuation(rows: list[Row], mark: str) -> bool:
    """Whether the mark is mostly followed by a space, as in "Mop the balcony, please"."""
    spaced = sum(row.source.count(mark) == row.source.count(mark + " ") for row in rows)
    return mark in ",;" and spaced * 2 > len(rows)


def _commonest_width(rows: list[Row]) -> tuple[int, int]:
    """A number of cells, and how many rows have it."""
    return Counter(len(row.cells) for row in rows).most_common(1)[0]


def _with_phrases_whole(rows: list[Row], mark: str) -> list[Row]:
    """In a row with too many cells, a mark that a space follows is part of a phrase."""
    top = _headings(rows)
    width = len(top.cells) if top else _commonest_width(rows)[0]
    is_spaced = _is_punctuation([top] if top else rows, mark)
    doubt = (
        f'A "{mark}" here may part two cells, or be in a phrase. Put quotes round such a phrase.'
    )
    doubts = dict.fromkeys(range(width), Message("sheet.note.mark", doubt, mark=mark))
    too_wide = Message("sheet.card.too_wide", f"More cells than headings. {doubt}", mark=mark)
    for at, row in enumerate(rows):
        if not is_spaced and re.search(
            rf"{mark} +\S|\d,\d\d\d ", re.sub('"[^"]*"', "", row.source)
        ):
            whole = _cells([row.source.replace(f"{mark} ", "\0")], 0, mark, 1)[0]
            if len(row.cells) > width <= len(whole):
                row = row._replace(cells=[cell.replace("\0", f"{mark} ") for cell in whole])
            rows[at] = row = row._replace(remarks=doubts)
        if top and any(row.cells[width:]):
            rows[at] = row._replace(fault=row.fault or too_wide)
    return rows
