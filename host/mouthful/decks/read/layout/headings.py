"""The rows that are no cards: headings and titles. In doubt, a row is a card."""

import re

from mouthful.decks.read.options import ReadOptions, is_position
from mouthful.decks.read.rows import Note, Row, Table, is_words, unless_as_is
from mouthful.decks.read.tidying import is_marked
from mouthful.decks.read.vocabulary import Role, are_headings, folded, heading_of, kind_of
from mouthful.system.messages import Message

_MOST_TITLE_ROWS = 4
_SEARCHED_ROWS = 20
_COMPARED_ROWS = 50
_LONGEST_HEADING = 30
_TITLE = re.compile(r"#\D.*|.*:")
_ABOUT_THE_LIST = re.compile(r"((my|our|party|game|word) )+(list|deck|cards|phrases|words)", re.I)


def split_off(table: Table, options: ReadOptions, notes: list[Note]) -> tuple[list[str], list[Row]]:
    """The headings, if there are any, and the rows under them."""
    if table.headings is not None or not table.rows:
        return table.headings or [], table.rows
    stated = _stated(table, options.column)
    top = stated or (not options.as_is and _guessed(table.rows[:_COMPARED_ROWS], table.is_sheet))
    if not top:
        return [], table.rows
    if not stated:
        notes.append(top.note(unless_as_is("heading", "Took for a heading, not a card.")))
    rows = []
    for row in table.rows:
        if row.line < top.line:
            notes.append(row.note(unless_as_is("heading", "Left out, being above the headings.")))
        elif row.cells != top.cells or (row is not top and not top.filled()[1:]):
            rows.append(row)
        elif row is not top:  # as in tables that were pasted together
            notes.append(
                row.note(Message("sheet.note.heading", "Left out, as it repeats the headings."))
            )
    # In a text file, "Phrases" is a list's title, and bullets may follow.
    return (top.cells if stated or top.filled()[1:] or table.is_sheet else []), rows


def without_titles(rows: list[Row], text: int, kind: int | None, notes: list[Note]) -> list[Row]:
    """A title opens the file or a section, and differs in form from what follows it.

    It ends in a colon, has no bullet above bullets, or lacks the cells of a table's rows.
    """
    marked = [is_marked(row.cell(text)) for row in rows]
    has_bullets = sum(marked) > max(1, len(rows) / 2)
    body = rows[_MOST_TITLE_ROWS:_COMPARED_ROWS] or rows[-2:]
    is_table = all(len(row.filled()) > 1 + bool(row.cell(kind)) for row in body)

    def is_title(index: int, is_top: bool) -> bool:
        row, is_apart = rows[index], _is_set_apart(rows, index)
        opens = is_top or row.line > rows[index - 1].line + 1
        if not opens or marked[index] or row.filled()[1:] or (row.cells[1:] and row.cell(kind)):
            return False
        announces = [_TITLE.fullmatch(each.cell(0)) for each in rows[index : index + 4]]
        is_narrow = not row.cell(text) or (is_table and (is_apart or not row.cells[1:]))
        return bool(
            (announces[0] and not all(announces))
            or (is_apart and _ABOUT_THE_LIST.fullmatch(row.cell(0)))
            or (has_bullets and marked[index + 1])
            or (is_top and is_narrow)
        )

    kept: list[Row] = []
    for index, row in enumerate(rows):
        if row is not rows[-1] and is_title(index, not kept and index < _MOST_TITLE_ROWS):
            notes.append(row.note(unless_as_is("heading", "Took for a title, not a card.")))
        else:
            kept.append(row)
    if kept[0] is rows[0] and _is_set_apart(rows, 0):
        said = 'Kept as a card. If it is a title, put "# " in front of it.'
        notes.append(rows[0].note(Message("sheet.note.may_be_title", said)))
    return kept


def possible(rows: list[Row]) -> Row | None:
    """A first row of several short names, which could be headings though none is known."""
    top = next((row for row in rows[:-1][:_MOST_TITLE_ROWS] if row.filled()[1:]), None)
    names = top.filled() if top else []
    fit = {folded(n) for n in names if is_words(n) and 1 < len(n) <= _LONGEST_HEADING}
    return top if len(fit) == len(names) else None


def _is_set_apart(rows: list[Row], index: int) -> bool:
    """Whether a blank line follows this row, in a file that is not double-spaced."""
    lines = [row.line for row in rows[index : index + 3]]
    return len(lines) == 3 and lines[1] > lines[0] + 1 and lines[2] == lines[1] + 1


def _stated(table: Table, column: str | None) -> Row | None:
    """The row that --column names, or a first row of the headings in docs/reference/decks.md."""
    for row in table.rows[:_SEARCHED_ROWS] if column and not is_position(column) else ():
        if folded(column or "") in map(folded, row.filled()):
            return row
    names = table.rows[0].filled()[:_COMPARED_ROWS]
    known = list(map(heading_of, names))
    rank = min((each.rank for each in known if each and each.role is Role.TEXT), default=None)
    is_table = are_headings(names) and (rank == 0 or (rank == 1 and all(known)))
    return table.rows[0] if is_table or (table.is_sheet and rank == 0 and not names[1:]) else None


def _guessed(rows: list[Row], is_sheet: bool) -> Row | None:
    for index, row in enumerate(rows[:_SEARCHED_ROWS]):
        names = row.filled()
        # A card with its clues may hold "word" and "definition" too, but is like the rows above it.
        is_widest = all(len(above.filled()) < len(names) for above in rows[:index])
        if are_headings(names) and (is_widest or all(map(heading_of, names))):
            return row
    is_list = sum(len(row.filled()) > 1 for row in rows) * 2 <= len(rows)
    for index, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        if not row.filled()[1:]:
            opens = (
                not index or _is_set_apart(rows, index - 1) or (is_sheet and " " in rows[0].cell(0))
            )
            if is_list and opens and _heads_list(rows[index:], is_sheet):
                return row
        elif not (is_list and index) and _heads_table(row, rows[index + 1 :]):
            return row
        elif not (is_list or _is_set_apart(rows, index)):
            break
    return None


def _heads_table(row: Row, below: list[Row]) -> bool:
    """Whether a row has only names, of which one is known or stands over numbers."""
    is_unlike = False
    for position, cell in filter(lambda each: each[1], enumerate(row.cells[:_COMPARED_ROWS])):
        under, heading = [text for each in below if (text := each.cell(position))], heading_of(cell)
        are_kinds = under and all(kind_of(each) is not None for each in (cell, *under))
        if cell in under or are_kinds or not (heading or is_words(cell)):
            return False
        is_over_numbers = len(under) > 1 and not any(map(is_words, under))
        is_unlike |= is_over_numbers or (heading is not None and heading.role is not Role.BONUS)
    return is_unlike


def _heads_list(rows: list[Row], is_sheet: bool) -> bool:
    """Whether the first row names the cards. Many a word list has "word" among its words."""
    name, *below = (" ".join(row.filled()) for row in rows)
    heading = heading_of(name)
    if is_sheet and folded(name) == "kind":
        return True
    if not heading or heading.role is not Role.TEXT or any(map(str.isdigit, name)):
        return False
    # "text" is our own heading, which a one-column deck keeps when it is saved as a text file.
    is_plain = heading.rank == 0 or folded(name) in ("words", "слова", "palabras")
    case = name.islower(), name.isupper()
    alike = sum(" " not in word and (word.islower(), word.isupper()) == case for word in below)
    stands_out = alike * 2 < len(below) or not name.isalpha() or _is_set_apart(rows, 0)
    # In an alphabetical list, "text" is just the first word.
    is_in_order = len(below) > 4 and [name, *below] == sorted([name, *below])
    return is_sheet or stands_out or (is_plain and not is_in_order)
