"""A grid, in which every cell is a card, and the first of a column or a row is its category."""

from collections.abc import Iterator

from mouthful.decks.read import limits
from mouthful.decks.read.layout import headings
from mouthful.decks.read.layout.columns import TIMESTAMP, columns_of
from mouthful.decks.read.options import GRIDS, ReadOptions
from mouthful.decks.read.rows import FEWEST_IN_A_ROW, Entry, Note, Row, Table
from mouthful.decks.read.vocabulary import Role, are_headings
from mouthful.system.messages import Message

_Cell = tuple[str, Row, int, str]  # a category, a row, a position in it, and the text there
_OTHERWISE = "--grid cells takes no categories, and --column just one column."
_TIMESTAMP_LEFT_OUT = Message("sheet.note.no_card", "Left out, being a timestamp.")
_TOP_LEFT_OUT = Message("sheet.note.heading", "Took for a title or the categories.")


def evident(table: Table, options: ReadOptions, notes: list[Note]) -> str | None:
    """Which of GRIDS the rows are, if they can hardly be anything else."""
    first, *rest = rows = table.rows
    if (
        table.headings is not None
        or options.column
        or options.as_is
        or are_headings(first.filled())
    ):
        return None
    if not rest and len(first.filled()) >= (2 if options.separator else FEWEST_IN_A_ROW):
        grid = "cells"
    elif all(row.cell(0).endswith(":") and row.filled()[2:] for row in rows):
        grid = "rows"
    elif (top := headings.possible(rows)) and _are_lists(top.cells, rows[rows.index(top) + 1 :]):
        grid = "columns"
    else:
        return None
    said = f"Read as a grid of cards: {GRIDS[grid]}. {_OTHERWISE}"
    notes.append(first.note(Message("sheet.note.grid", said, grid=GRIDS[grid])))
    return grid


def _are_lists(names: list[str], rows: list[Row]) -> bool:
    """Lists end on different rows and have no gaps. In a table, any row may lack its last cell."""
    columns = columns_of(names, rows)
    if not all(
        c.name[-1:].isalpha() and c.is_varied and c.role in (None, Role.TEXT) for c in columns
    ):
        return False
    filled = [[bool(row.cell(each.position)) for row in rows] for each in columns]
    has_gaps = any(cells != sorted(cells, reverse=True) for cells in filled)
    return not has_gaps and len(set(map(sum, filled[:-1]))) > 1


def entries(grid: str, table: Table, notes: list[Note]) -> Iterator[Entry]:
    for category, row, at, text in (
        _by_column(table, notes) if grid == "columns" else _by_row(table, grid)
    ):
        if TIMESTAMP.match(text):
            notes.append(Note(row.line, _TIMESTAMP_LEFT_OUT, text))
            continue
        if at in row.remarks:
            notes.append(Note(row.line, row.remarks[at], text))
        yield Entry(row.line, (text,), category=category.rstrip(": "), fault=row.fault)


def _by_column(table: Table, notes: list[Note]) -> Iterator[_Cell]:
    rows, top = table.rows, Row(0, table.headings or [])
    if not table.headings:
        start = next((at for at, row in enumerate(rows) if row.filled()[1:]), 0)
        notes += (row.note(_TOP_LEFT_OUT) for row in rows[: start + 1])
        top, rows = rows[start], rows[start + 1 :]
    cells = (
        (top.cell(at), row, at, cell) for row in rows for at, cell in enumerate(row.cells) if cell
    )
    return iter(sorted(limits.limited(cells), key=lambda each: each[2]))


def _by_row(table: Table, grid: str) -> Iterator[_Cell]:
    for row in table.rows:
        category, cells = "", [(at, cell) for at, cell in enumerate(row.cells) if cell]
        if grid == "rows" and (cells[1:] or ": " in row.cell(0)):
            category, _, first = cells[0][1].partition(": ")  # as in "Pets: pony, puppy"
            cells[0] = (cells[0][0], first.strip())
        yield from ((category, row, at, text) for at, text in cells if text)
