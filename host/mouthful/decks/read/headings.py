"""Finding a table's row of headings, which may lie under a title or be missing."""

import re
from itertools import pairwise

from mouthful.decks.read import profiles
from mouthful.decks.read.options import ReadOptions
from mouthful.decks.read.table import Row, Table
from mouthful.decks.read.vocabulary import Role, folded, heading_of, kind_of

_SEARCHED_ROWS = 20
_COMPARED_ROWS = 50
_MOST_TITLE_ROWS = 3
_LONGEST_HEADING = 30
# So many lines are hardly in alphabetical order by chance.
_FEWEST_IN_ORDER = 6
_FEWEST_UNDER_BARE_TITLE = 10
_TITLE_WORD = re.compile(
    r"\b(list|deck|cards|phrases|words|export(ed)?|report|generated"
    r"|список|колода|карточки|фразы|слова|lista|mazo|cartas|frases|palabras)\b",
    re.IGNORECASE,
)


def find(table: Table, options: ReadOptions) -> Row | None:
    """The row of headings. With --as-is, only one that the user or the file has stated."""
    rows = table.without_asides()
    for index, row in enumerate(rows[:_SEARCHED_ROWS]):
        is_likely = not options.as_is and is_unmistakable(row) and _stands_out(row, rows[:index])
        if is_likely or is_stated(row, table) or is_named(row, options.column):
            return row
    if options.as_is:
        return None
    below_title = rows[_SEARCHED_ROWS // 4 : _COMPARED_ROWS] or rows[-1:]
    is_list = sum(len(row.filled()) > 1 for row in below_title) * 2 <= len(below_title)
    for index, row in enumerate(rows[:_SEARCHED_ROWS]):
        if len(row.filled()) == 1:
            if _is_lone_heading(rows, index, table.is_sheet):
                return row
        elif not (is_list and index) and _heads(row, rows[index + 1 : index + _COMPARED_ROWS]):
            return row
        elif not (is_list or _is_set_apart(rows, index)):
            break
    return None


def is_stated(row: Row, table: Table) -> bool:
    """Whether the first row is headings as docs/decks.md describes them, and so takes no guess."""
    if row is not next(each for each in table.rows if not each.aside):
        return False
    known = [heading_of(cell) for cell in row.filled()[:_COMPARED_ROWS]]
    rank = min((each.rank for each in known if each and each.role is Role.TEXT), default=None)
    if len(known) == 1:
        return table.is_sheet and rank == 0
    return is_unmistakable(row) and (rank == 0 or (rank == 1 and all(known)))


def is_named(row: Row, column: str | None) -> bool:
    """Whether --column names one of the row's cells."""
    if column is None or is_position(column):
        return False
    return folded(column) in map(folded, row.filled())


def is_unmistakable(row: Row) -> bool:
    """Whether a row names the column of text and a column of some other sort."""
    cells = row.filled()[:_COMPARED_ROWS]
    roles = [heading.role for cell in cells if (heading := heading_of(cell))]
    # "bonus,word" is a card, and so is a long row of words that has two of ours among them.
    is_card = len(cells) == 2 and kind_of(cells[0]) is not None and roles[:1] == [Role.BONUS]
    return (
        Role.TEXT in roles and len(set(roles)) > 1 and len(roles) * 4 > len(cells) and not is_card
    )


def _stands_out(row: Row, above: list[Row]) -> bool:
    """A card with its clues may hold "word" and "definition" too, but is like the rows above it."""
    cells = row.filled()
    return all(map(heading_of, cells)) or all(len(each.filled()) < len(cells) for each in above)


def title_rows(rows: list[Row]) -> int:
    """How many rows at the top only announce the list. In doubt, a row is a card."""
    gaps = [index for index, (a, b) in enumerate(pairwise(rows), 1) if b.line > a.line + 1]
    if not gaps or gaps[0] > _MOST_TITLE_ROWS or gaps[0] + 1 in gaps:
        return int(bool(rows) and _announces(rows))
    opening = " ".join(cell for row in rows[: gaps[0]] for cell in row.filled())
    is_lone_gap = len(gaps) == 1 and gaps[0] == 1 and len(rows) > _FEWEST_UNDER_BARE_TITLE
    is_titled = bool(_TITLE_WORD.search(opening)) and (" " in opening or gaps[0] == 1)
    return gaps[0] if is_lone_gap or is_titled else int(_announces(rows))


def _announces(rows: list[Row]) -> bool:
    first, *others = (" ".join(row.filled()) for row in rows[:4])
    if first.endswith(":"):
        return not all(other.endswith(":") for other in others)
    return bool(re.match(r"#\D", first)) and not all(other[:1] == "#" for other in others)


def is_position(column: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z]|[0-9]{1,3}", column))


def possible(rows: list[Row], position: int) -> Row | None:
    """Where `find` saw no headings, a row that might be them, and has a name for a column."""
    top = next((row for row in rows[: _MOST_TITLE_ROWS + 1] if len(row.filled()) > 1), None)
    if top is None or top is rows[-1]:
        return None
    cells, name = top.filled(), top.cell(position)
    are_names = all(profiles.is_words(cell) and len(cell) <= _LONGEST_HEADING for cell in cells)
    if are_names and len(set(map(folded, cells))) == len(cells) and name and not is_position(name):
        return top
    return None


def _is_set_apart(rows: list[Row], index: int) -> bool:
    """Whether a blank line follows this row, in a file that is not double-spaced."""
    lines = [row.line for row in rows[index : index + 3]]
    return len(lines) == 3 and lines[1] > lines[0] + 1 and lines[2] == lines[1] + 1


def _heads(row: Row, below: list[Row]) -> bool:
    """Whether a row of several cells is unlike those below it in the way that headings are."""
    has_name = is_unlike = False
    for position, cell in enumerate(row.cells[:_COMPARED_ROWS]):
        cell = cell.strip()
        under = [text for other in below if (text := other.cell(position))]
        if not cell:
            continue
        heading = heading_of(cell)
        if heading and heading.role is not Role.BONUS and cell not in under:
            has_name = True
        elif not profiles.is_words(cell) or cell in under:
            return False
        if len(under) > 1 and not any(map(profiles.is_words, under)):
            is_unlike = True
    names_only_kinds = has_name and kind_of(row.filled()[0]) is not None and _has_kinds(below)
    return (has_name or is_unlike) and not names_only_kinds


def _has_kinds(rows: list[Row]) -> bool:
    return any(profile.has_kinds for profile in profiles.of_columns(rows)[:1])


def _is_lone_heading(rows: list[Row], index: int, is_sheet: bool) -> bool:
    """Whether the one cell of a row heads a list. Many a word list has "word" among its words."""
    (cell,) = rows[index].filled()
    heading = heading_of(cell)
    if heading is None or re.search(r"\d", cell):
        return False
    if heading.role is not Role.TEXT:
        return is_sheet and index == 0 and heading.role in (Role.KIND, Role.LANGUAGE)
    below = [row.filled() for row in rows[index + 1 : index + _COMPARED_ROWS]]
    if below and any(map(heading_of, below[0])) and len(below[0]) > 1:
        return False  # a title such as "Phrases", above the true headings
    if index:
        first = " ".join(rows[0].filled())
        is_under_phrase = is_sheet and heading.rank == 0 and " " in first and index < 4
        return is_under_phrase or _is_set_apart(rows, index - 1) or title_rows(rows) == index
    if is_sheet or not cell.isalpha():
        return True
    # "text" is our own heading, which a one-column deck keeps when it is saved as a text file.
    if heading.rank == 0 or folded(cell) in ("words", "слова", "palabras"):
        words = [cell, *(cells[0] for cells in below)]
        return len(words) < _FEWEST_IN_ORDER or words != sorted(words)
    alike = [cells for cells in below if " " not in cells[0] and _case(cells[0]) == _case(cell)]
    return len(alike) * 2 < len(below) or _is_set_apart(rows, 0)


def _case(word: str) -> tuple[bool, bool]:
    return word.islower(), word.isupper()
