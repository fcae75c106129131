"""From a table to one entry for each card."""

from mouthful.decks.read import columns, headings, markers
from mouthful.decks.read.table import Entry, Row, Table
from mouthful.decks.read.vocabulary import heading_of, kind_of, means_yes

_MOST_TITLE_ROWS = 4


def of_table(table: Table, column: str | None) -> list[Entry]:
    """What has to be assumed is added to the table's notes."""
    names, rows = _below_headings(table, column)
    if not rows:
        return []
    chosen = columns.choose(names, rows, column, table.text_column, table.notes)
    if not names and table.headings is None:
        rows = _without_titles(rows, chosen, table.notes)
        if column and (heading := headings.possible(rows, chosen.texts[0])):
            line, name = heading
            table.notes.append(
                f'Kept "{name}" on line {line} as a card. '
                f"If it is a heading, use {headings.as_option(name)}."
            )

    is_list = not names and all(len(row.cells) == 1 for row in rows)
    firsts = markers.strip([row.cell(chosen.texts[0]) for row in rows], is_list=is_list)
    return [_entry(row, first, chosen) for row, first in zip(rows, firsts, strict=True)]


def _below_headings(table: Table, column: str | None) -> tuple[list[str], list[Row]]:
    if table.headings is not None:
        return table.headings, table.rows
    index = headings.find(table, column)
    if index is None:
        return [], table.rows
    top, rows = table.rows[index], table.rows[index + 1 :]
    names = top.filled()
    if index:
        table.notes.append(f"Skipped what is above the headings on line {top.line}.")
    if len(names) > 1:  # tables that were pasted together repeat their headings
        rows = [row for row in rows if row.filled() != names]
    if len(names) > 1 and column is None and not any(map(heading_of, names)):
        table.notes.append(f"Took line {top.line} for headings, not a card.")
    elif len(names) == 1 and not table.is_sheet:
        table.notes.append(f'Took "{names[0]}" on line {top.line} for a heading, not a card.')
    return [cell.strip() for cell in top.cells], rows


def _without_titles(rows: list[Row], chosen: columns.Columns, notes: list[str]) -> list[Row]:
    """`rows` without a title at the top, or the "Animals:" that opens a section."""
    marked = [markers.is_marked(row.cell(chosen.texts[0])) for row in rows]
    is_marked_list = sum(marked) > max(1, len(rows) / 2)
    first_marked = marked.index(True) if is_marked_list else 0

    titles = headings.title_rows(rows)
    kept: list[Row] = []
    skipped = []
    for index, row in enumerate(rows):
        if marked[index] or len(row.filled()) > 1 or index == len(rows) - 1:
            is_title = False
        elif kept or index >= _MOST_TITLE_ROWS:
            announces = row.filled()[0].endswith(":") or (is_marked_list and marked[index + 1])
            is_title = announces and row.line > rows[index - 1].line + 1
        else:
            is_title = (
                index < first_marked <= _MOST_TITLE_ROWS
                or index < titles
                or _is_narrower(row, rows[_MOST_TITLE_ROWS:][:50] or rows[-2:], chosen)
            )
        if is_title:
            skipped.append(str(row.line))
        else:
            kept.append(row)
    if skipped:
        lines = ", ".join(skipped[:10]) + (" and others" if len(skipped) > 10 else "")
        notes.append(f"Took for a title, not a card: line {lines}.")
    return kept


def _is_narrower(row: Row, body: list[Row], chosen: columns.Columns) -> bool:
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


def _entry(row: Row, first_text: str, chosen: columns.Columns) -> Entry:
    texts = (first_text, *map(row.cell, chosen.texts[1:]))
    is_bonus = chosen.bonus is not None and means_yes(row.cell(chosen.bonus))
    return Entry(
        line=row.line,
        texts=tuple(map(markers.unguarded, texts)),
        kind="bonus" if is_bonus else row.cell(chosen.kind),
        points=row.cell(chosen.points),
        category=markers.unguarded(row.cell(chosen.category)),
        fault=row.fault,
    )
