"""Reading text files: telling a table from a list whose phrases have commas in them."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, islice, pairwise

from mouthful.decks.read import cells, foreign, headings, limits, profiles
from mouthful.decks.read.cells import NO_SEPARATOR
from mouthful.decks.read.options import BLANK_LINE, ReadOptions
from mouthful.decks.read.table import UNLESS_AS_IS, Note, Remark, Row, Table

_SEPARATORS = ("\t", ";", ",", "|")
_SHEET_ENDINGS = (".csv", ".tsv")
_SAMPLE_ROWS = 200
_SAMPLE_CHARACTERS = 200_000
_SAMPLED_OF_A_LINE = 10_000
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
        cure = "If a key, a quote or a comment has become part of a card, convert it to JSON."
        table.notes.append(Note(None, f"Read as a plain list, not as YAML. {cure}"))
    separator = options.separator
    if hint := _EXCEL_HINT.fullmatch(lines[0]):
        table.notes.append(Note(1, "Read as naming the separator, not as a card.", lines[0]))
        lines[0], separator = "", separator or hint[1]
    if separator is None:
        separator = _separator(text[:_SAMPLE_CHARACTERS].split("\n"), table.is_sheet, options)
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


def _separator(sample: list[str], is_sheet: bool, options: ReadOptions) -> str:
    tables = {
        separator: Table(_sampled_rows(sample, separator), is_sheet=is_sheet)
        for separator in _SEPARATORS
        if any(separator in line for line in sample)
    }
    tops = {each: top for each in tables if (top := headings.find(tables[each], options))}
    for separator, top in sorted(tops.items(), key=lambda t: not headings.is_unmistakable(t[1])):
        is_sure = headings.is_unmistakable(top) and _is_tabular(tables[separator], separator, True)
        if len(top.cells) > 1 and (is_sure or not _is_punctuation([top], separator)):
            return separator
    has_lone_heading = any(len(top.cells) == 1 for top in tops.values())
    if has_lone_heading or (options.as_is and options.column is None):
        return NO_SEPARATOR
    wants_later_column = options.column is not None and options.column.upper() not in ("1", "A")
    able = [each for each in tables if _is_tabular(tables[each], each, wants_later_column)]
    # A separator cuts every row alike, and a mark inside the cells does not.
    return max(able, key=lambda each: _commonest_width(tables[each].rows)[1], default=NO_SEPARATOR)


def _sampled_rows(sample: list[str], separator: str) -> list[Row]:
    rows = cells.split([line[:_SAMPLED_OF_A_LINE] for line in sample], separator)
    return list(islice((row for row in rows if not row.aside), _SAMPLE_ROWS))


def _commonest_width(rows: list[Row]) -> tuple[int, int]:
    """A number of cells, and how many rows have it."""
    return Counter(len(row.cells) for row in rows).most_common(1)[0]


def _is_tabular(table: Table, separator: str, is_expected: bool) -> bool:
    divided = [row for row in table.rows if len(row.cells) > 1]
    needed_share = 0.6 if table.is_sheet or separator == "\t" else 0.8
    may_have_title = len(table.rows) > 3 and len(table.rows[0].cells) == 1
    if not divided or len(divided) < (len(table.rows) - may_have_title) * needed_share:
        return False
    if is_expected:
        return True
    if separator == "\t":
        # Tabs that only indent a list, to whatever depth, do not make it a table.
        return any(len(row.filled()) > 1 for row in divided)
    if not _is_punctuation(divided, separator):
        return True
    return len(divided) > 1 and any(
        not profile.is_prose for profile in profiles.of_columns(divided)[:2] if profile.share > 0.9
    )


def _is_punctuation(rows: list[Row], separator: str) -> bool:
    """Whether `separator` is mostly followed by a space, as in "Mop the balcony, please"."""
    if separator in "\t|":
        return False
    spaced = sum(row.source.count(separator) == row.source.count(separator + " ") for row in rows)
    return spaced * 2 > len(rows)


def _mend_unquoted_phrases(table: Table, separator: str, options: ReadOptions) -> None:
    """Make whole each phrase that its own comma has cut in two, or else mark its row as faulty."""
    if not table.rows:
        return
    top = headings.find(table, options)
    width = len(top.cells) if top else _commonest_width(table.rows)[0]
    fault = f'More cells than headings. Put quotes round a phrase that has "{separator}" in it.'
    joined = Remark(f'Took the "{separator}" for part of the phrase, as a space follows it.')
    is_spaced = top is not None and _is_punctuation([top], separator)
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
    for separator in [options.separator] if options.separator else _SEPARATORS:
        items = Row(row.line, cells.cut(row.source, separator))
        if len(items.filled()) >= fewest and not headings.is_unmistakable(items):
            at = table.rows.index(row)
            table.rows[at : at + 1] = [Row(row.line, [item]) for item in items.filled()]
            table.headings = []
            table.notes.append(row.note(f"Cut the line into cards. {UNLESS_AS_IS}"))
            return True
    return False
