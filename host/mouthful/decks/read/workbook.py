"""Reading .xlsx workbooks."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice

from mouthful.decks.read import foreign, headings, limits
from mouthful.decks.read.table import Row, Table
from mouthful.system.errors import ProblemError

# A small archive can unpack to gigabytes. A full deck of twenty columns takes half of this.
_MOST_UNPACKED_MB = 32
_MOST_STRINGS = limits.MOST_CARDS * 10
_LAST_ROW = 1_048_576


def is_archive(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def read(data: bytes, column: str | None) -> tuple[Table, str | None]:
    """The sheet with the cards, and `column` without the sheet's name if it is like "Food!B"."""
    try:
        _check_archive(data)
        sheets = _sheets(data)
    except ProblemError:
        raise
    except Exception as error:  # a damaged workbook raises errors of almost any type
        raise ProblemError(
            "It is a damaged workbook.", "Open it in a spreadsheet program and save it again."
        ) from error
    if not sheets:
        return Table([]), column

    wanted, mark, rest = (column or "").rpartition("!")
    if mark and wanted in sheets:
        return sheets[wanted], rest or None
    headed = [name for name, table in sheets.items() if headings.find(table, column) is not None]
    chosen = max(headed or sheets, key=lambda name: len(sheets[name].rows))
    if others := [name for name in sheets if name != chosen]:
        sheets[chosen].notes.append(
            f'Read the sheet "{chosen}" and not {", ".join(others)}.'
            f" For another, use --column '{others[0]}!'."
        )
    return sheets[chosen], column


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        foreign.refuse_foreign_zip(archive.namelist())
        parts = [part for part in archive.infolist() if "/media/" not in part.filename]
        strings = (archive.read(part) for part in parts if "sharedStrings" in part.filename)
        if (
            sum(part.file_size for part in parts) > _MOST_UNPACKED_MB << 20
            or sum(xml.count(b"<si") for xml in strings) > _MOST_STRINGS
        ):
            raise ProblemError(
                f"Unpacked, it is far larger than a deck of {limits.MOST_CARDS:,} cards.",
                "Copy just the cards into a new workbook.",
            )


def _sheets(data: bytes) -> dict[str, Table]:
    """The visible sheets that have anything on them."""
    from openpyxl import load_workbook

    sheets = {}
    with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which go unused
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            sheet.reset_dimensions()  # some programs state them wrongly
            values = sheet.iter_rows(max_col=limits.MOST_COLUMNS, values_only=True)
            if rows := limits.limited(_rows(values)):
                sheets[sheet.title] = Table(rows, is_sheet=True)
    return sheets


def _rows(sheet_rows: Iterable[tuple[object, ...]]) -> Iterator[Row]:
    from openpyxl.utils.escape import unescape

    for line, values in enumerate(islice(sheet_rows, _LAST_ROW), 1):
        if values.count(None) == len(values):
            continue
        width = max(index for index, value in enumerate(values) if value is not None) + 1
        row = Row(line, [unescape(_as_text(value)) for value in values[:width]])
        if row.filled():
            yield row


def _as_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value)
