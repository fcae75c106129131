"""The scoreboard in a terminal, or as plain lines when the output goes to a file or a pipe."""

import time
from collections.abc import Iterator, Sequence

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
_COLUMN_GAP = 4


def show(watcher: Watcher) -> None:
    """Runs until Ctrl-C."""
    console = Console()
    if console.is_terminal and not console.is_dumb_terminal:
        _fill_screen(watcher, console)
    else:
        _print_changes(watcher)


def as_screen(board: Scoreboard, console: Console, problem: str = "") -> RenderableType:
    """The grandest layout of which nothing is cut off."""
    for layout in _layouts(board, console, problem):
        if len(console.render_lines(layout, pad=False)) <= console.height:
            break
    return Align.center(layout, vertical="middle", height=console.height)


def _layouts(board: Scoreboard, console: Console, problem: str) -> Iterator[Group]:
    """Ever smaller. The clock gives way before the scores do."""
    for scale in range(console.height // (2 * big_digits.HEIGHT), -1, -1):
        for clock_scale in (scale, max(0, scale - 1)):
            numbers = _numbers(board, console, clock_scale, scale)
            yield _among_words(board, problem, [Text(), *numbers, Text()])
    scores = ", ".join(f"{side.letter}\N{NO-BREAK SPACE}{side.score}" for side in board.sides)
    yield _among_words(board, problem, _lines((f"{board.clock}  {scores}".strip(), "bold")))


def _among_words(board: Scoreboard, problem: str, numbers: Sequence[RenderableType]) -> Group:
    above = _lines(
        (board.notice, "bold yellow"),
        (problem, "dim"),
        ("   ".join(filter(None, (board.title, board.progress))), "dim"),
        (board.headline, "bold"),
        (board.phase, ""),
        (board.task, ""),
    )
    return Group(*above, *numbers, *_lines((board.card_label, "dim"), (board.card, "bold")))


def _numbers(
    board: Scoreboard, console: Console, clock_scale: int, scores_scale: int
) -> Iterator[RenderableType]:
    width, ink = console.width, "#" if console.options.ascii_only else "█"
    if board.clock:
        dot_width = big_digits.fitting_dot(board.clock, width, clock_scale)
        yield _big(board.clock, dot_width, "bold red" if board.is_urgent else "bold", ink)
    if board.share_left is not None:
        yield Align.center(ProgressBar(1, board.share_left, width * 2 // 3))
    if board.sides:
        yield Text()
        yield _scores(board.sides, width, scores_scale, ink)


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
    longest = max((str(side.score) for side in sides), key=len)
    dot_width = big_digits.fitting_dot(longest, max(0, column_width - _COLUMN_GAP), scale)
    table = Table.grid()
    for _ in sides:
        table.add_column(width=column_width)
    table.add_row(*(_label(side) for side in sides))
    table.add_row(*(_big(str(side.score), dot_width, _COLOURS[side.letter], ink) for side in sides))
    return table


def _label(side: Side) -> Align:
    text, style = (f" > {side.letter} < ", "reverse ") if side.stands_out else (side.letter, "")
    return Align.center(Text(text, f"bold {style}{_COLOURS[side.letter]}"))


def _big(text: str, dot_width: int, style: str, ink: str) -> Align:
    lines = big_digits.big_lines(text, dot_width, ink)
    return Align.center(Text("\n".join(lines), style, no_wrap=True))


def _lines(*styled: tuple[str, str]) -> list[Text]:
    return [Text(printable(text), style, justify="center") for text, style in styled if text]
