"""The teams and the evening's wins, as rows of text that fit a terminal's width."""

import math
from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.text import Text

from mouthful.scoreboard.view_model import EveningRow, Side
from mouthful.system.terminal import printable

COLOURS = {"A": "#ffb020", "B": "#4d9dff", "C": "#4fe3b5", "D": "#ff5348", "E": "#ff8ad8"}
_GAP = "   "
_FEWEST_ROWS_TO_SPLIT = 6


def person(side: Side, name: str) -> Text:
    emphasis = "bold underline " if name == side.reader else ""
    return Text(printable(name), emphasis + COLOURS[side.letter])


def team_rows(sides: Sequence[Side], width: int) -> Iterator[Text]:
    """A large team takes several rows, which break between names."""
    for side in filter(lambda side: side.people, sides):
        row = Text.assemble((f"{side.letter}:", f"bold {COLOURS[side.letter]}"))
        for number, name in enumerate(side.people, 1):
            item = Text.assemble(" ", person(side, name), "," * (number < len(side.people)))
            if number > 1 and row.cell_len + item.cell_len > width:
                yield row
                row = Text("  ")
            row += item
        yield row


def evening_rows(evening: Sequence[EveningRow], width: int) -> list[Text]:
    """Down each column and then across, as a newspaper is read."""
    name_width = max(cell_len(printable(row.name)) for row in evening)
    cells = [_evening_cell(row, name_width) for row in evening]
    cell_width = max(cell.cell_len for cell in cells)
    for cell in cells:
        cell.pad_right(cell_width - cell.cell_len)
    fitting = max(1, (width + len(_GAP)) // (cell_width + len(_GAP)))
    columns = min(fitting, 1 + len(cells) // _FEWEST_ROWS_TO_SPLIT)
    height = math.ceil(len(cells) / columns)
    return [Text(_GAP).join(cells[top::height]) for top in range(height)]


def _evening_cell(row: EveningRow, name_width: int) -> Text:
    name = printable(row.name)
    return Text.assemble(
        (f"{row.place:2}. ", "dim"),
        (name + " " * (name_width - cell_len(name)), "bold" if row.leads else ""),
        (f" {row.wins:2} ", "bold"),
        (row.out_of, "dim"),
    )
