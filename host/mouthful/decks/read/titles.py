"""Finding the rows that only announce a list with no headings. In doubt, a row is a card."""

from mouthful.decks.read import headings, markers
from mouthful.decks.read.columns import Columns
from mouthful.decks.read.table import UNLESS_AS_IS, Note, Row
from mouthful.decks.read.vocabulary import kind_of

_MOST_TITLE_ROWS = 4
_COMPARED_ROWS = 50


def without_titles(rows: list[Row], chosen: Columns, notes: list[Note]) -> list[Row]:
    """`rows` without a title at the top, or the "Animals:" that opens a section."""
    marked = [markers.is_marked(row.cell(chosen.texts[0])) for row in rows]
    is_marked_list = sum(marked) > max(1, len(rows) / 2)
    first_marked = marked.index(True) if is_marked_list else 0

    titles = headings.title_rows(rows)
    body = rows[_MOST_TITLE_ROWS:][:_COMPARED_ROWS] or rows[-2:]
    kept: list[Row] = []
    for index, row in enumerate(rows):
        if marked[index] or index == len(rows) - 1 or len(row.filled()) != 1:
            is_title = False
        elif kept or index >= _MOST_TITLE_ROWS:
            announces = row.filled()[0].endswith(":") or (is_marked_list and marked[index + 1])
            is_title = announces and row.line > rows[index - 1].line + 1
        else:
            is_title = (
                index < first_marked <= _MOST_TITLE_ROWS
                or index < titles
                or _is_narrower(row, body, chosen)
            )
        if is_title:
            notes.append(row.note(f"Took for a title, not a card. {UNLESS_AS_IS}"))
        else:
            kept.append(row)
    return kept


def _is_narrower(row: Row, body: list[Row], chosen: Columns) -> bool:
    """Whether `row` lacks a cell that every card has. A kind or a category is optional."""
    if row.cell(chosen.kind) and kind_of(row.cell(chosen.kind)) is not None:
        return False
    optional = (chosen.kind, chosen.category, chosen.points, *chosen.texts[1:])
    return any(
        position not in optional
        and not row.cell(position)
        and (position in chosen.texts or len(row.cells) <= position or row.line + 1 < body[0].line)
        and all(other.cell(position) for other in body)
        for position in range(len(body[0].cells))
    )
