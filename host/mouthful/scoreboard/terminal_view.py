"""The scoreboard in a terminal, or as plain lines when the output goes to a file or a pipe."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

import click
from rich.align import Align
from rich.cells import cell_len
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from mouthful.scoreboard import big_digits
from mouthful.scoreboard.terminal_people import COLOURS, evening_rows, person, team_rows
from mouthful.scoreboard.view_model import Scoreboard, Side, as_line, teams_line
from mouthful.scoreboard.watcher import Watcher
from mouthful.system.terminal import printable

_FRAME_S = 0.1
_COLUMN_GAP = 4
_NAME_GAP = 2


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
    """Ever smaller. The clock gives way before the scores do, and digits before names."""
    width = console.width
    teams, evening = _block(list(team_rows(board.sides, width))), _evening(board, width)
    set_apart = [Text(), *evening] if evening and board.card else evening
    for scale in range(console.height // (2 * big_digits.HEIGHT), -1, -1):
        for clock_scale in (scale, max(0, scale - 1)):
            numbers = list(_numbers(board, console, clock_scale, scale))
            if teams and (columns := _team_columns(board.sides, width)):
                yield _among_words(board, problem, [Text(), *numbers, columns, Text()], set_apart)
            yield _among_words(board, problem, [Text(), *numbers, *teams, Text()], set_apart)
            if teams or evening:
                yield _among_words(board, problem, [*numbers, *teams], evening)
    scores = ", ".join(f"{side.letter}\N{NO-BREAK SPACE}{side.score}" for side in board.sides)
    plain = _lines((f"{board.clock}  {scores}".strip(), "bold"))
    yield _among_words(board, problem, [*plain, *teams], evening)
    for kept in range(len(board.evening), -1, -1):
        best = _evening(replace(board, evening=board.evening[:kept]), width)
        yield _among_words(board, problem, plain, best)


def _among_words(
    board: Scoreboard,
    problem: str,
    numbers: Sequence[RenderableType],
    evening: Sequence[RenderableType],
) -> Group:
    above = _lines(
        (board.notice, "bold yellow"),
        (problem, "dim"),
        ("   ".join(filter(None, (board.title, board.progress))), "dim"),
        (board.headline, "bold"),
        (board.phase, ""),
        (board.task, ""),
    )
    below = _lines((board.card_label, "dim"), (board.card, "bold"))
    return Group(*above, *numbers, *below, *evening)


def _evening(board: Scoreboard, width: int) -> list[RenderableType]:
    if not board.evening:
        return []
    return [*_lines((board.evening_label, "dim")), *_block(evening_rows(board.evening, width))]


def _block(rows: Sequence[Text]) -> list[RenderableType]:
    """Flush left with each other, and centred as a whole."""
    return [Align.center(Text("\n").join(rows))] if rows else []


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
    shown, teams_shown = None, ""
    for board in _frames(watcher):
        if (teams := teams_line(board)) and teams != teams_shown:
            click.echo(printable(teams))
        teams_shown = teams
        # The ticking of the clock is not news.
        if (news := as_line(board, with_clock=False)) != shown:
            shown = news
            click.echo(printable(as_line(board)))


def _scores(sides: tuple[Side, ...], width: int, scale: int, ink: str) -> Table:
    column_width = width // len(sides)
    longest = max((str(side.score) for side in sides), key=len)
    dot_width = big_digits.fitting_dot(longest, max(0, column_width - _COLUMN_GAP), scale)
    table = _column_each(sides, width)
    table.add_row(*(_label(side) for side in sides))
    table.add_row(*(_big(str(side.score), dot_width, COLOURS[side.letter], ink) for side in sides))
    return table


def _team_columns(sides: tuple[Side, ...], width: int) -> Table | None:
    """Each side's names under its score, unless one is too wide for that."""
    widest = max(cell_len(printable(name)) for side in sides for name in side.people)
    if widest + _NAME_GAP > width // len(sides):
        return None
    table, one_a_row = _column_each(sides, width), Text("\n", justify="center")
    table.add_row(*(one_a_row.join(person(side, name) for name in side.people) for side in sides))
    return table


def _column_each(sides: tuple[Side, ...], width: int) -> Table:
    table = Table.grid()
    for _ in sides:
        table.add_column(width=width // len(sides))
    return table


def _label(side: Side) -> Align:
    text, style = (f" > {side.letter} < ", "reverse ") if side.stands_out else (side.letter, "")
    return Align.center(Text(text, f"bold {style}{COLOURS[side.letter]}"))


def _big(text: str, dot_width: int, style: str, ink: str) -> Align:
    lines = big_digits.big_lines(text, dot_width, ink)
    return Align.center(Text("\n".join(lines), style, no_wrap=True))


def _lines(*styled: tuple[str, str]) -> list[Text]:
    return [Text(printable(text), style, justify="center") for text, style in styled if text]
