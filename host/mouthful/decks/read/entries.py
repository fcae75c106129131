"""From a table to one entry for each card, with a note for each line that is dropped or changed."""

from mouthful.decks.read import ambiguity, cells, columns, headings, markers, titles
from mouthful.decks.read.apostrophe import unguarded
from mouthful.decks.read.options import ReadOptions, as_typed
from mouthful.decks.read.table import UNLESS_AS_IS, Entry, Note, Row, Table
from mouthful.decks.read.vocabulary import means_no, means_yes


def of_table(table: Table, options: ReadOptions) -> list[Entry]:
    """The notes are added to the table's."""
    notes = table.notes
    notes += (
        Note(line, "Read as one row, since a quote opens on one line and closes on another.", text)
        for row in table.rows
        if row.run_on
        for line, text in enumerate([row.source, *row.run_on], row.line)
    )
    names, rows, are_names_sure = _below_headings(table, options)
    rows = _without_asides(rows, names, notes)
    if not rows:
        return []
    # Under headings that were only guessed, each row gets a note that says it all.
    sure_names, column_notes = (names, notes) if are_names_sure else ([], [])
    chosen = columns.choose(names, rows, options, table.text_column, column_notes)
    # What is under a heading, or in a format that has no titles or bullets, is taken as it stands.
    is_loose = not (names or options.as_is or table.text_column is not None)
    if is_loose and table.headings is None:
        rows = titles.without_titles(rows, chosen, notes)
    notes += columns.notes_on_unheaded_cells(sure_names, rows, chosen, table.separator)
    if options.column and not names and (top := headings.possible(rows, chosen.texts[0])):
        fix = as_typed("column", top.cell(chosen.texts[0]))
        notes.append(top.note(f"Kept as a card. If it holds headings, use {fix}."))

    firsts = [row.cell(chosen.texts[0]) for row in rows]
    if is_loose:
        is_list = all(len(row.cells) == 1 for row in rows)
        firsts = markers.strip(rows, firsts, notes, is_list=is_list)
        if is_list and rows[0].source and options.separator is None:
            notes += ambiguity.notes(table.rows, firsts)
    found = [_entry(row, first, chosen, notes) for row, first in zip(rows, firsts, strict=True)]
    return found if options.as_is else [_unguarded(entry, notes) for entry in found]


def _below_headings(table: Table, options: ReadOptions) -> tuple[list[str], list[Row], bool]:
    """The headings, the rows under them, and whether finding them took no guess."""
    if table.headings is not None:
        return table.headings, table.rows, True
    top = headings.find(table, options)
    if top is None:
        return [], table.rows, True
    index, names = table.rows.index(top), top.filled()
    table.notes += (
        row.note(f"Left out, being above the headings. {UNLESS_AS_IS}")
        for row in table.rows[:index]
    )
    rows = table.rows[index + 1 :]
    if len(names) > 1:  # tables that were pasted together repeat their headings
        repeats = {row.line: row for row in rows if row.filled() == names}
        table.notes += (
            row.note("Left out, as it repeats the headings.") for row in repeats.values()
        )
        rows = [row for row in rows if row.line not in repeats]
    is_sure = headings.is_stated(top, table) or headings.is_named(top, options.column)
    if not is_sure:
        table.notes.append(top.note(f"Took for a heading, not a card. {UNLESS_AS_IS}"))
        if len(top.cells) == 1 and not table.is_sheet:
            return [], rows, False  # "Phrases" is a list's title, and bullets may follow
    return [cell.strip() for cell in top.cells], rows, is_sure


def _without_asides(rows: list[Row], names: list[str], notes: list[Note]) -> list[Row]:
    """Under headings a row is an aside only if it lacks their shape, or rules them off."""
    kept = []
    for row in rows:
        has_shape = len(names) == 1 or (len(row.cells) > 1 and row.aside != cells.RULE)
        if row.aside and not (names and has_shape):
            notes.append(row.note(f"Took for {row.aside}, not a card. {UNLESS_AS_IS}"))
        else:
            kept.append(row)
    return kept


def _entry(row: Row, first_text: str, chosen: columns.Columns, notes: list[Note]) -> Entry:
    fault = row.fault
    for position, remark in row.remarks.items():
        if position in chosen.used():
            if remark.spoils_card:
                fault = fault or remark.message
            else:
                notes.append(row.note(remark.message))
    bonus = row.cell(chosen.bonus)
    if bonus and not (means_yes(bonus) or means_no(bonus)):
        notes.append(row.note("Took its bonus cell for a no. For a yes, write yes or x."))
    return Entry(
        line=row.line,
        texts=(first_text, *map(row.cell, chosen.texts[1:])),
        kind="bonus" if bonus and means_yes(bonus) else row.cell(chosen.kind),
        points=row.cell(chosen.points),
        category=row.cell(chosen.category),
        fault=fault,
    )


def _unguarded(entry: Entry, notes: list[Note]) -> Entry:
    bare = entry._replace(
        texts=tuple(map(unguarded, entry.texts)), category=unguarded(entry.category)
    )
    if bare != entry:
        message = f"Took off the apostrophe that guards it in a spreadsheet. {UNLESS_AS_IS}"
        notes.append(Note(entry.line, message, entry.texts[0]))
    return bare
