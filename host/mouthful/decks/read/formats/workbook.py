"""Workbooks (.xlsx, .xls and .ods): checking the size, choosing a sheet, and reading its rows."""

import io
import re
from collections.abc import Iterator, Sequence
from datetime import time
from itertools import islice

from python_calamine import CalamineWorkbook, CellError, SheetVisibleEnum

from mouthful.decks.read import limits
from mouthful.decks.read.formats import foreign
from mouthful.decks.read.options import ReadOptions, as_typed
from mouthful.decks.read.rows import MOST_LISTED, Note, Row, Table, listed
from mouthful.decks.read.vocabulary import folded, names_cards
from mouthful.system import size_limits
from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message

_TOP_ROWS = 5
_MOST_COMPARED_ROWS = 2_000
_MOST_COMPARED_SHEETS = 30
_NOT_TEXT = Message(
    "sheet.note.not_text",
    "The sheet may show this number, date or time otherwise. If so, format the cell as text.",
)
_BYTES_A_PLACE = 8  # with which a sheet may span six million cells
_PARTS = (".xml", ".rels", ".bin")
_XLSX_CELL = re.compile(rb' r="([A-Z]{1,3})(\d{1,9})"[^/<>]*>')
_XLSX_SHARED = re.compile(rb' t="s"[^<>]*><v>(\d{1,9})<')
_XLSX_NO_VALUE = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")
_ODS_REPEATS = re.compile(rb'[^<>]*-repeated="(\d{1,12})"')


def read(data: bytes, options: ReadOptions, notes: list[Note]) -> tuple[Table, ReadOptions]:
    """A sheet, and `options` without its name if --column is like "Food!B"."""
    try:
        if data.startswith(b"PK"):
            _check_unpacked(data, notes)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {folded(name): name for name in book.sheet_names}
        part, options = options.split_part(sheets)
        name = sheets[part] if part else _likeliest_sheet(book, options, notes)
        rows = limits.limited(_rows(book, name)) if name else []
    except (ProblemError, KeyboardInterrupt):
        raise
    except BaseException as error:  # The library's panics are no ordinary exceptions.
        raise ProblemError(
            Message(
                "sheet.list.workbook",
                "It is a damaged workbook, one with a password, or some other document.",
            ),
            "Open it, and save it as .xlsx, .csv or .txt, with no password.",
        ) from error
    return Table(rows, is_sheet=True, part=part and f"{name}!"), options


def _likeliest_sheet(book: CalamineWorkbook, options: ReadOptions, notes: list[Note]) -> str | None:
    visible = [
        each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible
    ]
    if len(book.sheet_names) == len(visible) == 1:
        return visible[0]
    merits = {}
    for name in visible[:_MOST_COMPARED_SHEETS]:
        if rows := list(islice(_rows(book, name), _MOST_COMPARED_ROWS)):
            top = [folded(cell) for row in rows[:_TOP_ROWS] for cell in row.filled()]
            has_column = folded(options.column or "") in top
            merits[name] = (has_column, names_cards(name), any(map(names_cards, top)), len(rows))
    chosen = max(merits, key=merits.__getitem__, default=None)
    empty = set(visible[:_MOST_COMPARED_SHEETS]) - set(merits)
    if (sheets := [name for name in book.sheet_names if name not in empty]) not in ([], [chosen]):
        flags = ", ".join(as_typed("column", f"{name}!") for name in sheets[:MOST_LISTED])
        done = f'Read only the sheet "{chosen}".' if chosen else "Its visible sheets are empty."
        said = f"{done} To choose one of its {len(sheets)}, use {flags}."
        names = listed([f"{name}!" for name in sheets], "…")
        notes.append(Note(None, Message("sheet.note.sheets", said, names=names)))
    return chosen


def _rows(book: CalamineWorkbook, name: str) -> Iterator[Row]:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    if sheet.start is None:
        return
    # The library leaves out the empty columns on the left, which --column counts.
    margin = [""] * sheet.start[1]
    rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
    for line, values in enumerate(rows, 1):
        if values.count("") < len(values):
            typed = (at for at, value in enumerate(values, len(margin)) if type(value) is not str)
            cells = [*margin, *map(_shown, values)]
            if any(cells):
                yield Row(line, cells, remarks=dict.fromkeys(typed, _NOT_TEXT))


def _shown(value: object) -> str:
    """The library gives a cell's value without its format, so 50% is 0.5."""
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, CellError):
        return value.value
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, time):
        return str(value).removeprefix("0").removesuffix(":00")
    return str(value).upper()


def _check_unpacked(data: bytes, notes: list[Note]) -> None:
    """The library ends the process if memory runs out, with no exception to catch.

    It holds a whole sheet, with every repeat written out and every empty cell between the corners.
    """
    with size_limits.open_zip(io.BytesIO(data)) as archive:
        foreign.refuse_by_members(archive.namelist())
        members = [each for each in archive.infolist() if each.filename.endswith(_PARTS)]
        _check_size(sum(member.file_size for member in members))
        # With no size, read() would unpack all of a member that understates its own.
        parts = {each.filename: archive.open(each).read(each.file_size + 1) for each in members}
    shared = list(map(len, parts.get("xl/sharedStrings.xml", b"").split(b"</si>")))
    for name, xml in parts.items():
        _check_size(_ods_size(xml) if name == "content.xml" else _xlsx_size(xml, shared))
        if _XLSX_NO_VALUE.search(xml):
            fix = "If they make cards, open the workbook in a spreadsheet program and save it."
            said = f"Some formulas have no result, so they read as empty. {fix}"
            notes.append(Note(None, Message("sheet.note.formulas", said)))


def _check_size(size: int) -> None:
    if size > limits.MOST_UNPACKED_MB * 1024 * 1024:
        raise ProblemError(
            Message(
                "sheet.list.too_large",
                f"Unpacked, with its repeats and gaps, it is over {limits.MOST_UNPACKED_MB} MB.",
            ),
            "Copy just the cards into a new workbook, or save their sheet as .csv.",
        )


def _xlsx_size(xml: bytes, shared: list[int]) -> int:
    places = _XLSX_CELL.findall(xml)
    height = max((int(row) for _, row in places), default=0)
    # In base 36 the letters sort as the columns do.
    letters = max({column for column, _ in places}, key=lambda each: int(each, 36), default=b"")
    width = sum((letter - ord("@")) * 26**power for power, letter in enumerate(letters[::-1]))
    texts = sum(shared[int(at)] for at in _XLSX_SHARED.findall(xml) if int(at) < len(shared))
    return height * width * _BYTES_A_PLACE + texts


def _ods_size(xml: bytes) -> int:
    texts = height = width = line = 0
    for row in xml.split(b"<table:table-row")[1:]:
        line, column = line + (rows := _repeats(row)), 0
        for cell in row.split(b"<table:table-cell")[1:]:
            column += (columns := _repeats(cell))
            if b"office:value" in cell.partition(b">")[0]:
                texts += rows * columns * len(cell)
                height, width = line, max(width, column)
    return height * width * _BYTES_A_PLACE + texts


def _repeats(element: bytes) -> int:
    return int(found[1]) if (found := _ODS_REPEATS.match(element)) else 1
