"""Reading text files: telling a table from a list whose phrases have commas in them."""

import re
from itertools import islice
from statistics import mode

from mouthful.decks.read import headings, limits, profiles
from mouthful.decks.read.cells import NO_SEPARATOR, split
from mouthful.decks.read.table import Row, Table

_SEPARATORS = ("\t", ";", ",", "|")
_SHEET_ENDINGS = (".csv", ".tsv")
_SAMPLE_ROWS = 200
_SAMPLE_CHARACTERS = 200_000
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t ]*(?=\n)', re.IGNORECASE)
# More items than a table has columns, or a phrase has commas.
_FEWEST_IN_RUN_ON_LIST = 10


def read(text: str, ending: str, column: str | None) -> Table:
    is_sheet = ending in _SHEET_ENDINGS
    if hint := _EXCEL_HINT.match(text):
        text, separator = text[hint.end() :], hint[1]
    else:
        separator = _separator(text[:_SAMPLE_CHARACTERS], is_sheet, column)

    spans = is_sheet or separator != NO_SEPARATOR
    table = Table(limits.limited(split(text, separator, cells_span_lines=spans)), is_sheet=is_sheet)
    if len(table.rows) == 1 and column is None and (items := _run_on_items(text)):
        return Table(items, headings=[], notes=["Read the one line as a list of cards."])
    if separator == NO_SEPARATOR:
        table.rows = [Row(row.line, row.cells) for row in table.rows]  # a lone quote harms nothing
    elif table.rows and separator in ",;":
        _mend_unquoted_phrases(table, separator, column)
    return table


def _separator(sample: str, is_sheet: bool, column: str | None) -> str:
    tables = {
        separator: Table(list(islice(split(sample, separator), _SAMPLE_ROWS)), is_sheet=is_sheet)
        for separator in _SEPARATORS
        if separator in sample
    }
    has_lone_heading = False
    for separator, table in tables.items():
        if (found := headings.find(table, column)) is not None:
            row = table.rows[found]
            if len(row.cells) == 1:
                has_lone_heading = True
            elif not _follows_with_space([row], separator) or (
                headings.is_unmistakable(row) and _is_tabular(table, separator, is_expected=True)
            ):
                return separator
    wants_later_column = column is not None and column.upper() not in ("1", "A")
    for separator, table in tables.items():
        if _is_tabular(table, separator, wants_later_column) and not has_lone_heading:
            return separator
    return NO_SEPARATOR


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
    if not _follows_with_space(divided, separator):
        return True
    return len(divided) > 1 and any(
        not profile.is_prose for profile in profiles.of_columns(divided)[:2] if profile.share > 0.9
    )


def _follows_with_space(rows: list[Row], separator: str) -> bool:
    """Whether `separator` is used as punctuation is, in "Mop the balcony, please"."""
    if separator in "\t|":
        return False
    spaced = sum(all(cell[:1].isspace() for cell in row.cells[1:]) for row in rows)
    return spaced * 2 > len(rows)


def _mend_unquoted_phrases(table: Table, separator: str, column: str | None) -> None:
    """Make whole each phrase that its own comma has cut in two, or else mark its row as faulty."""
    found = headings.find(table, column)
    widths = [len(row.cells) for row in table.rows]
    width = mode(widths) if found is None else widths[found]
    fault = f'More cells than headings. Put quotes round a phrase that has "{separator}" in it.'
    for index, row in enumerate(table.rows):
        if len(row.cells) <= width:
            continue
        cells = row.cells[:1]
        for cell in row.cells[1:]:
            if cell[:1] == " " and cell.strip():
                cells[-1] += separator + cell
            else:
                cells.append(cell)
        if len(cells) >= width and not "".join(cells[width:]).strip():
            table.rows[index] = row._replace(cells=cells)
        elif found is not None and "".join(row.cells[width:]).strip():
            table.rows[index] = row._replace(fault=row.fault or fault)


def _run_on_items(text: str) -> list[Row]:
    """The words of a list that is all on one line, as drawing games keep them."""
    for separator in _SEPARATORS:
        for row in islice(split(text, separator), 1):
            items = [Row(row.line, [cell]) for cell in row.filled()]
            if len(items) >= _FEWEST_IN_RUN_ON_LIST and not headings.is_unmistakable(row):
                return limits.limited(items)
    return []
