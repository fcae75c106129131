"""What every file format is read into: rows of text, not yet understood."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

UNLESS_AS_IS = "--as-is keeps it."
_MOST_NOTED_CHARACTERS = 300


class Note(NamedTuple):
    """What was dropped, changed or assumed on a line, where the file has `text`.

    Lines that share a message are shown together. With no line, it is about the whole file.
    """

    line: int | None
    message: str
    text: str = ""


class Remark(NamedTuple):
    """What has to be said of a cell, if a card uses it."""

    message: str
    spoils_card: bool = False


class Row(NamedTuple):
    """A row that is not blank.

    `source` is its line in a text file, and `run_on` any more that a quoted cell takes in.
    `aside` is what it looks like, if not like a card. `fault` says why none of its cells can be
    trusted. `remarks` are by position.
    """

    line: int
    cells: list[str]
    source: str = ""
    run_on: Sequence[str] = ()
    aside: str = ""
    fault: str = ""
    remarks: Mapping[int, Remark] = {}

    def cell(self, index: int | None) -> str:
        return self.cells[index].strip() if index is not None and index < len(self.cells) else ""

    def filled(self) -> list[str]:
        return list(filter(None, map(str.strip, self.cells)))

    def note(self, message: str) -> Note:
        text = self.source.strip() or " | ".join(self.filled())
        return Note(self.line, message, text[:_MOST_NOTED_CHARACTERS])


@dataclass
class Table:
    """`headings` is given by formats that state them, and is empty where there surely are none.

    `is_sheet` marks a file from a spreadsheet, where a first row of "word" is a heading.
    `text_column` is where the format itself puts a card's text.
    `separator` is where the lines of a text file were cut, if that was a guess.
    """

    rows: list[Row]
    headings: list[str] | None = None
    is_sheet: bool = False
    text_column: int | None = None
    separator: str = ""
    notes: list[Note] = field(default_factory=list)

    def without_asides(self) -> list[Row]:
        return [row for row in self.rows if not row.aside]


class Entry(NamedTuple):
    """One card as its author wrote it, before cleaning and checking."""

    line: int
    texts: tuple[str, ...]
    kind: str = ""
    points: str = ""
    category: str = ""
    fault: str = ""
