"""What the steps of reading hand to one another."""

import re
from collections.abc import Mapping
from typing import NamedTuple, Self

from mouthful.system.messages import Message

UNLESS_AS_IS = "--as-is keeps it."
LINK = r"(?:https?://|www\.)\S+"
# More items than a table has columns, or a phrase has commas.
FEWEST_IN_A_ROW = 10
_MOST_NOTED_CHARACTERS = 300
MOST_LISTED = 8
_LETTER = re.compile(r"[^\W\d_]")
_CODE = re.compile(
    rf"{LINK}|[\w.+-]{{1,64}}@\S+|\w[.)]|true|false|\d[\d.,]*e[-+]?\d+|#[\da-f]{{6}}"
    r"|\d[\d\s:.,/+-]*(?:T[\d:.+Z-]+|[ap]m(?: \S+)?)|(?=.*\d)[\da-f-]{12,}",
    re.IGNORECASE,
)


class Note(NamedTuple):
    """What was dropped, changed or assumed on a line, where the file has `text`.

    Lines that share a message are shown together. With no line, it is about the whole file.
    """

    line: int | None
    message: Message
    text: str = ""

    @classmethod
    def quoting(cls, line: int, message: Message, text: str) -> Self:
        """A line may be megabytes long, so only its start is kept."""
        return cls(line, message, text[:_MOST_NOTED_CHARACTERS])


class Row(NamedTuple):
    """A row that is not blank. Its cells have no spaces round them.

    `source` is its line in a text file, and `fault` says why it can make no card. `remarks` are
    by position, and become notes if a card uses that cell.
    """

    line: int
    cells: list[str]
    source: str = ""
    fault: Message | None = None
    remarks: Mapping[int, Message] = {}

    def cell(self, position: int | None) -> str:
        return self.cells[position] if position is not None and position < len(self.cells) else ""

    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    def note(self, message: Message) -> Note:
        return Note.quoting(self.line, message, self.source.strip() or " | ".join(self.filled()))


class Table(NamedTuple):
    """`headings` is given by formats that state them, and is empty where there surely are none.

    `is_sheet` marks a file from a spreadsheet, where a first row of "word" is a heading.
    `text_column` is where the format itself puts a card's text.
    `part` is the "Food!" with which --column chose a sheet or a list.
    `unit` is what the rows' numbers count.
    """

    rows: list[Row]
    headings: list[str] | None = None
    is_sheet: bool = False
    text_column: int | None = None
    part: str = ""
    unit: str = "line"


class Entry(NamedTuple):
    """One card as its author wrote it, before it is checked."""

    line: int
    texts: tuple[str, ...]
    kind: str = ""
    points: str = ""
    category: str = ""
    fault: Message | None = None


def unless_as_is(kind: str, done: str) -> Message:
    """A note on a guess that --as-is would not make. A page words all of one `kind` alike."""
    return Message(f"sheet.note.{kind}", f"{done} {UNLESS_AS_IS}")


def is_words(cell: str) -> bool:
    """Whether a cell is more than a number, a date, a bullet, an address or a code."""
    start = cell[:_MOST_NOTED_CHARACTERS]
    return bool(_LETTER.search(start)) and not _CODE.fullmatch(start)


def listed(texts: list[str], more: str = " and more") -> str:
    """The first few, each in quotes and cut short, for a message."""
    shown = (f'"{" ".join(text[:30].split())}"' for text in texts[:MOST_LISTED])
    return ", ".join(shown) + (more if texts[MOST_LISTED:] else "")
