"""What every file format is read into: rows of text, not yet understood."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Row(NamedTuple):
    """A row that is not blank. `fault` says why its cells cannot be trusted."""

    line: int
    cells: list[str]
    fault: str = ""

    def cell(self, index: int | None) -> str:
        return self.cells[index].strip() if index is not None and index < len(self.cells) else ""

    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]


@dataclass
class Table:
    """`headings` is given by formats that state them, and is empty where there surely are none.

    `is_sheet` marks a file from a spreadsheet, where a first row of "word" is a heading.
    `text_column` is where the format itself puts a card's text.
    """

    rows: list[Row]
    headings: list[str] | None = None
    is_sheet: bool = False
    text_column: int | None = None
    notes: list[str] = field(default_factory=list)


class Entry(NamedTuple):
    """One card as its author wrote it, before cleaning and checking."""

    line: int
    texts: tuple[str, ...]
    kind: str = ""
    points: str = ""
    category: str = ""
    fault: str = ""
