"""Telling a table from a list whose phrases have commas in them, and finding its separator."""

from collections import Counter
from itertools import islice

from mouthful.decks.read import cells, headings, profiles
from mouthful.decks.read.cells import NO_SEPARATOR
from mouthful.decks.read.options import ReadOptions
from mouthful.decks.read.table import Row, Table

USUAL = ("\t", ";", ",", "|")

_SAMPLE_ROWS = 200
_SAMPLE_CHARACTERS = 200_000
_SAMPLED_OF_A_LINE = 10_000


def guess(text: str, is_sheet: bool, options: ReadOptions) -> str:
    """NO_SEPARATOR for a list."""
    sample = [line[:_SAMPLED_OF_A_LINE] for line in text[:_SAMPLE_CHARACTERS].split("\n")]
    tables = {
        separator: Table(_sampled_rows(sample, separator), is_sheet=is_sheet)
        for separator in USUAL
        if any(separator in line for line in sample)
    }
    tops = {each: top for each in tables if (top := headings.find(tables[each], options))}
    for separator, top in sorted(tops.items(), key=lambda t: not headings.is_unmistakable(t[1])):
        is_sure = headings.is_unmistakable(top) and _is_tabular(tables[separator], separator, True)
        if len(top.cells) > 1 and (is_sure or not is_punctuation([top], separator)):
            return separator
    has_lone_heading = any(len(top.cells) == 1 for top in tops.values())
    if has_lone_heading or (options.as_is and options.column is None):
        return NO_SEPARATOR
    wants_later_column = options.column is not None and options.column.upper() not in ("1", "A")
    able = [each for each in tables if _is_tabular(tables[each], each, wants_later_column)]
    # A separator cuts every row alike, and a mark inside the cells does not.
    return max(able, key=lambda each: commonest_width(tables[each].rows)[1], default=NO_SEPARATOR)


def _sampled_rows(sample: list[str], separator: str) -> list[Row]:
    rows = cells.split(sample, separator)
    return list(islice((row for row in rows if not row.aside), _SAMPLE_ROWS))


def commonest_width(rows: list[Row]) -> tuple[int, int]:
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
    if not is_punctuation(divided, separator):
        return True
    return len(divided) > 1 and any(
        not profile.is_prose for profile in profiles.of_columns(divided)[:2] if profile.share > 0.9
    )


def is_punctuation(rows: list[Row], separator: str) -> bool:
    """Whether `separator` is mostly followed by a space, as in "Mop the balcony, please"."""
    if separator in "\t|":
        return False
    spaced = sum(row.source.count(separator) == row.source.count(separator + " ") for row in rows)
    return spaced * 2 > len(rows)
