"""Reading .xlsx workbooks: choosing the sheet that holds the cards."""

from itertools import islice

from mouthful.decks.read import headings, limits
from mouthful.decks.read.options import ReadOptions, as_typed
from mouthful.decks.read.table import Note, Table
from mouthful.decks.read.vocabulary import folded, names_cards
from mouthful.decks.read.xlsx_sheets import Book
from mouthful.system.errors import ProblemError

_SAMPLE_ROWS = 100
_MOST_COMPARED_SHEETS = 30
_MOST_LISTED = 8


def read(data: bytes, options: ReadOptions, notes: list[Note]) -> tuple[Table, ReadOptions]:
    """A sheet, and `options` without its name if --column is like "Food!B".

    `notes` hears of the choice first, since a refusal should mention it too.
    """
    try:
        book = Book(data)
        name, options = _named_sheet(book, options)
        name = name or _likeliest_sheet(book, options, notes)
        rows = book.rows((book.visible | book.hidden)[name]) if name else []
        return Table(limits.limited(rows), is_sheet=True), options
    except ProblemError:
        raise
    except Exception as error:  # a damaged archive raises errors of almost any type
        raise ProblemError(
            "It is a damaged workbook.", "Open it in a spreadsheet program and save it again."
        ) from error


def _named_sheet(book: Book, options: ReadOptions) -> tuple[str | None, ReadOptions]:
    wanted, mark, column = (options.column or "").rpartition("!")
    sheets = {folded(name): name for name in book.hidden | book.visible}
    if mark and folded(wanted) in sheets:
        return sheets[folded(wanted)], options._replace(column=column or None)
    return None, options


def _likeliest_sheet(book: Book, options: ReadOptions, notes: list[Note]) -> str | None:
    if len(book.visible) == 1 and not book.hidden:
        return next(iter(book.visible))
    merits = {}
    for name, path in islice(book.visible.items(), _MOST_COMPARED_SHEETS):
        if rows := list(islice(book.rows(path), _SAMPLE_ROWS)):
            top = headings.find(Table(rows, is_sheet=True), options)
            merits[name] = (
                top is not None and headings.is_named(top, options.column),
                names_cards(name),
                top is not None and any(map(names_cards, top.filled())),
                top is not None,
                len(rows),
                book.parts.size(path) if len(rows) == _SAMPLE_ROWS else 0,
            )
    chosen = max(merits, key=merits.__getitem__, default=None)
    sheets = [*merits, *list(book.visible)[_MOST_COMPARED_SHEETS:], *book.hidden]
    if sheets != [chosen] and sheets:
        flags = ", ".join(as_typed("column", f"{name}!") for name in sheets[:_MOST_LISTED])
        done = f'Read only the sheet "{chosen}".' if chosen else "Its visible sheets are empty."
        notes.append(Note(None, f"{done} To choose one of its {len(sheets)}, use {flags}."))
    return chosen
