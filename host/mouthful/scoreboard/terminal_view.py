"""The scoreboard in a terminal, or as plain lines when the output goes to a file or a pipe."""

import time
from collections.abc import Iterator

import click
from rich.align import Align
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from mouthful.scoreboard import big_digits
from mouthful.scoreboard.board import Scoreboard, Side, as_line
from mouthful.scoreboard.watcher import Watcher
from mouthful.system.terminal import printable

_FRAME_S = 0.1
_COLOURS = {"A": "#ffb020", "B": "#4d9dff", "C": "#4fe3b5", "D": "#ff5348", "E": "#ff8ad8"}
_LINES_OF_TEXT = 12  # beside the two rows of big digits


def show(watcher: Watcher) -> None:
    """Runs until Ctrl-C."""
    console = Console()
    if console.is_terminal and not console.is_dumb_terminal:
        _fill_screen(watcher, console)
    else:
        _print_changes(watcher)


def as_screen(board: Scoreboard, console: Console, problem: str = "") -> RenderableType:
    width, height = console.size
    ink = "#" if console.options.ascii_only else "█"
    rows: list[RenderableType] = [
        _line("   ".join(filter(None, (board.title, board.progress))), "dim"),
        _line(board.headline, "bold"),
        _line(board.phase),
        Text(),
    ]
    scale = (height - _LINES_OF_TEXT) // (2 * big_digits.HEIGHT)
    if board.clock:
        style = "bold red" if board.is_urgent else "bold"
        rows.append(_big(board.clock, _fitting_scale([board.clock], width, scale), style, ink))
    if board.share_left is not None:
        rows.append(Align.center(ProgressBar(1, board.share_left, width * 2 // 3)))
    if board.sides:
        rows += [Text(), _scores(board.sides, width, scale, ink), Text()]
    if board.card:
        rows += [_line(board.card_label, "dim"), _line(board.card, "bold")]
    if board.notice:
        rows += [_line(board.notice, "bold yellow"), _line(problem, "dim")]
    return Align.center(Group(*rows), vertical="middle", height=height)


def _frames(watcher: Watcher) -> Iterator[Scoreboard]:
    while True:
        yield watcher.scoreboard()
        time.sleep(_FRAME_S)


def _fill_screen(watcher: Watcher, console: Console) -> None:
    shown = None
    with Live(console=console, screen=True, auto_refresh=False) as live:
        for board in _frames(watcher):
            if (board, console.size) != shown:
                shown = (board, console.size)
                live.update(as_screen(board, console, watcher.reading.problem), refresh=True)


def _print_changes(watcher: Watcher) -> None:
    shown = None
    for board in _frames(watcher):
        # The ticking of the clock is not news.
        if (news := as_line(board, with_clock=False)) != shown:
            shown = news
            click.echo(printable(as_line(board)))


def _scores(sides: tuple[Side, ...], width: int, scale: int, ink: str) -> Table:
    column_width = width // len(sides)
    scale = _fitting_scale([str(side.score) for side in sides], column_width - 4, scale)
    table = Table.grid()
    for _ in sides:
        table.add_column(width=column_width)
    table.add_row(*(_label(side) for side in sides))
    table.add_row(*(_big(str(side.score), scale, _COLOURS[side.letter], ink) for side in sides))
    return table


def _label(side: Side) -> Align:
    text, style = (f" > {side.letter} < ", "reverse ") if side.stands_out else (side.letter, "")
    return Align.center(Text(text, f"bold {style}{_COLOURS[side.letter]}"))


def _fitting_scale(texts: list[str], width: int, most: int) -> int:
    return min(most, *(width // big_digits.big_width(text, 1) for text in texts))


def _big(text: str, scale: int, style: str, ink: str) -> Align:
    lines = big_digits.big_lines(text, scale, ink) if scale > 0 else [text]
    return Align.center(Text("\n".join(lines), style, no_wrap=True))


def _line(text: str, style: str = "") -> Text:
    return Text(printable(text), style, justify="center")
