"""From rows to entries: a plain list, a table with a column of text, or a grid of cards."""

from collections.abc import Iterator

from mouthful.decks.read import limits
from mouthful.decks.read.layout import columns, grids, headings
from mouthful.decks.read.layout.columns import Roles
from mouthful.decks.read.options import ReadOptions, as_typed
from mouthful.decks.read.rows import Entry, Note, Row, Table
from mouthful.decks.read.vocabulary import kind_of, means_no, means_yes
from mouthful.system.messages import Message
from mouthful_core import cards

_ONE_CELL = (
    "Took the text from column {}. --column chooses another, --grid cells takes every cell,"
    " and --as-is keeps a line whole."
)
_UNHEADED = Message("sheet.note.unheaded", "Left out a cell that has no heading.")
_NO_BONUS = Message(
    "sheet.note.no_bonus", "Took its bonus cell for a no. For a yes, write yes or x."
)
_EACH_LINE = Message("sheet.note.each_line", "Made a card of each line of an answer.")


def entries_of(table: Table, options: ReadOptions, notes: list[Note]) -> tuple[list[Entry], bool]:
    """The entries, and whether they may have bullets. A cell under a heading stands as it is."""
    if table.rows and (grid := options.grid or grids.evident(table, options, notes)):
        return limits.limited(grids.entries(grid, table, notes)), not options.as_is
    names, rows = headings.split_off(table, options, notes)
    if not rows:
        return [], False
    roles = columns.choose(table._replace(rows=rows, headings=names), options, notes)
    is_loose = not (names or options.as_is or table.text_column is not None)
    if is_loose and table.headings is None:
        rows = headings.without_titles(rows, roles.texts[0], roles.kind, notes)
    if options.column and not names and (top := headings.possible(rows)):
        heading = table.part + top.cell(roles.texts[0])
        fix = as_typed("column", heading)
        said = f"Kept as a card. If it holds headings, use {fix}."
        notes.append(top.note(Message("sheet.note.may_be_headings", said, heading=heading)))
    number = roles.texts[0] + 1
    one_cell = Message("sheet.note.column", _ONE_CELL.format(number), number=number)
    message = _UNHEADED if names else one_cell
    explained = {*roles.texts, *(at for at, name in enumerate(names) if name or at in roles)}
    for row in rows:
        is_cut = row.source and not names and row.cells[1:]
        if is_cut or any(cell for at, cell in enumerate(row.cells) if at not in explained):
            notes.append(row.note(message))
    return limits.limited(entry for row in rows for entry in _entries(row, roles, notes)), is_loose


def _entries(row: Row, roles: Roles, notes: list[Note]) -> Iterator[Entry]:
    """Each text of a row is a card, unless its kind is one that holds several."""
    notes += (row.note(row.remarks[at]) for at in roles.texts if at in row.remarks)
    kind, bonus, points, category = (row.cell(at) for at in roles[1:])
    if bonus and means_yes(bonus):
        kind = "bonus"
    elif bonus and not means_no(bonus):
        notes.append(row.note(_NO_BONUS))
    texts = tuple(filter(None, map(row.cell, roles.texts)))
    if "\n" in "".join(texts) and any(map(columns.TIMESTAMP.match, row.cells[:2])):
        notes.append(row.note(_EACH_LINE))
        texts = tuple(filter(str.strip, "\n".join(texts).splitlines()))
    are_apart = texts[1:] and not row.fault and kind_of(kind) in (cards.NORMAL, cards.BONUS)
    for each in zip(texts) if are_apart else [texts]:
        yield Entry(row.line, each, kind, points, category, row.fault)
