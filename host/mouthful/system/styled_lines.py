"""Lines that a terminal gets wrapped and in colour, and a pipe gets whole and plain."""

import sys
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

import click

from mouthful.system.terminal import printable

if TYPE_CHECKING:
    from rich.console import Console
    from rich.segment import Segment

Piece = tuple[str, str]  # a text, and its style as rich names it

_LEAST_WIDTH = 20


class Line:
    """Its pieces stand to the right of the margin, and stay there when they wrap."""

    def __init__(self, *pieces: str | Piece, margin: str | Piece = "") -> None:
        self.margin, *self.pieces = map(_safe_piece, (margin, *pieces))

    def __str__(self) -> str:
        return "".join(text for text, _ in (self.margin, *self.pieces))


def print_lines(lines: Iterable[Line], err: bool = False) -> None:
    # Most commands have no warnings to print, and should not load rich for none.
    if not (lines := list(lines)):
        return
    if not (sys.stderr if err else sys.stdout).isatty():
        click.echo("".join(f"{line}\n" for line in lines), nl=False, err=err)
        return
    # The static site lacks rich, and a pipe need not wait for it. It honours NO_COLOR.
    from rich.console import Console
    from rich.segment import Segments

    console = Console(stderr=err)
    console.print(Segments(each for line in lines for each in _fitted(line, console)), crop=False)


def _safe_piece(piece: str | Piece) -> Piece:
    text, style = (piece, "") if isinstance(piece, str) else piece
    return printable(text), style


def _fitted(line: Line, console: "Console") -> Iterator["Segment"]:
    from rich.segment import Segment
    from rich.text import Text

    margin, *pieces = (
        Segment(text, console.get_style(style)) for text, style in (line.margin, *line.pieces)
    )
    width = max(console.width - margin.cell_length, _LEAST_WIDTH)
    # Wrapping is slow, and most lines need none.
    if Segment.get_line_length(pieces) <= width:
        yield from (margin, *pieces, Segment.line())
        return
    for row in Text.assemble(*line.pieces).wrap(console, width, overflow="fold"):
        row.rstrip()
        yield from (margin, *row.render(console), Segment.line())
        margin = Segment(" " * margin.cell_length)
