"""Reading a list or a table that is a text file."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from mouthful.decks.read import cells, foreign, headings, limits, separators
from mouthful.decks.read.cells import NO_SEPARATOR
from mouthful.decks.read.options import BLANK_LINE, ReadOptions
from mouthful.decks.read.table import UNLESS_AS_IS, Note, Remark, Row, Table

_SHEET_ENDINGS = (".csv", ".tsv")
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
_INSIDE_A_PHRASE = re.compile(r"\S[,;] +\S|\d,\d{3} ")
# More items than a table has columns, or a phrase has commas.
_FEWEST_IN_RUN_ON_LIST = 10


def read(text: str, ending: str, options: ReadOptions) -> Table:
    lines = limits.lines_of(text)
    if options.separator == BLANK_LINE:
        rows = cells.split(lines, NO_SEPARATOR, is_plain_list=True)
        kept = [row._replace(aside="") if options.as_is else row for row in rows]
        return Table(limits.limited(_paragraphs(kept)))
    table = Table([], is_sheet=ending in _SHEET_ENDINGS)
    if ending in foreign.YAML_ENDINGS and not options.as_is:
        fix = "If a key, a quote or a comment has become part of a card, convert it to JSON."
        table.notes.append(Note(None, f"Read as a plain list, not as YAML. {fix}"))
    separator = options.separator
    if hint := _EXCEL_HINT.fullmatch(lines[0]):
        table.notes.append(Note(1, "Read as naming the separator, not as a card.", lines[0]))
        lines[0], separator = "", separator or hint[1]
    if separator is None:
        separator = separators.guess(text, table.is_sheet, options)
        table.separator = separator.replace(NO_SEPARATOR, "")

    is_plain_list = separator == NO_SEPARATOR and not table.is_sheet
    table.rows = limits.limited(cells.split(lines, separator, is_plain_list=is_plain_list))
    if is_plain_list:
        table.rows = [_line_of_list(row, options.as_is) for row in table.rows]
    if options.as_is:
        table.rows = [row._replace(aside="") for row in table.rows]
    elif not _split_run_on_list(table, options) and separator in (",", ";"):
        _mend_unquoted_phrases(table, separator, options)
    return table


def _paragraphs(rows: list[Row]) -> Iterator[Row]:
    """A comment or a ruled line ends one, as a blank line does."""
    for _, run in groupby(enumerate(rows), lambda each: (each[1].line - each[0], each[1].aside)):
        lines = [row for _, row in run]
        joined = Row(lines[0].line, [" ".join(row.source for row in lines)])
        yield from lines if lines[0].aside else [joined]


def _line_of_list(row: Row, as_is: bool) -> Row:
    """A spreadsheet that saves a list as text puts quotes round some lines. So may a person."""
    if as_is or row.filled() in ([], [row.source.strip()]):
        return row._replace(cells=[row.source])
    return row._replace(remarks={0: Remark(f"Took off the quotes round it. {UNLESS_AS_IS}")})


def _mend_unquoted_phrases(table: Table, separator: str, options: ReadOptions) -> None:
    """Make whole each phrase that its own comma has cut in two, or else mark its row as faulty."""
    if not table.rows:
        return
    top = headings.find(table, options)
    width = len(top.cells) if top else separators.commonest_width(table.rows)[0]
    fault = f'More cells than headings. Put quotes round a phrase that has "{separator}" in it.'
    joined = Remark(f'Took the "{separator}" for part of the phrase, as a space follows it.')
    is_spaced = top is not None and separators.is_punctuation([top], separator)
    for index, row in enumerate(table.rows):
        if len(row.cells) <= width:
            if top and not is_spaced and (remarks := _doubtful_cuts(row, separator)):
                table.rows[index] = row._replace(remarks=remarks)
            continue
        mended, remarks = row.cells[:1], {}
        for cell in row.cells[1:]:
            if cell[:1] == " " and cell.strip():
                mended[-1] += separator + cell
                remarks[len(mended) - 1] = joined
            else:
                mended.append(cell)
        if len(mended) >= width and not "".join(mended[width:]).strip():
            table.rows[index] = row._replace(cells=mended, remarks=remarks)
        elif top and "".join(row.cells[width:]).strip():
            table.rows[index] = row._replace(fault=row.fault or fault)


def _doubtful_cuts(row: Row, separator: str) -> dict[int, Remark]:
    """The cells that may be only the start of "Mop it, Bob" or "10,000 hats"."""
    if not _INSIDE_A_PHRASE.search(row.source):
        return {}
    cut = Remark(f'Ended the cell at the "{separator}". If it goes on, put quotes round it.')
    joints = (f"{cell[-1:]}{separator}{following}" for cell, following in pairwise(row.cells))
    return {at: cut for at, joint in enumerate(joints) if _INSIDE_A_PHRASE.match(joint)}


def _split_run_on_list(table: Table, options: ReadOptions) -> bool:
    """Make rows of a list that is all on one line, as drawing games keep them."""
    rows = table.without_asides()
    if len(rows) != 1 or options.column is not None or rows[0].run_on:
        return False
    (row,) = rows
    fewest = 2 if options.separator else _FEWEST_IN_RUN_ON_LIST
    for separator in [options.separator] if options.separator else separators.USUAL:
        items = Row(row.line, cells.cut(row.source, separator))
        if len(items.filled()) >= fewest and not headings.is_unmistakable(items):
            at = table.rows.index(row)
            table.rows[at : at + 1] = [Row(row.line, [item]) for item in items.filled()]
            table.headings = []
            table.notes.append(row.note(f"Cut the line into cards. {UNLESS_AS_IS}"))
            return True
    return False
