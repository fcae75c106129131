"""The questions that `pull` asks at a terminal: who played the new games, and when."""

from collections.abc import Callable, Sequence
from itertools import groupby

import click

from mouthful.history.analysis.dates import read_date_played
from mouthful.history.analysis.entry import Entry
from mouthful.history.analysis.notes import Names
from mouthful.history.store.games import History
from mouthful.history.store.names import name_games, read_seats
from mouthful.history.store.selection import evenings
from mouthful.history.views.game_list import print_games
from mouthful.system.errors import ProblemError
from mouthful.system.plurals import counted
from mouthful.system.terminal import warn
from mouthful_core.options import LETTERS


def offer_naming(history: History, games: Sequence[Entry]) -> None:
    """Ask once for each evening's date, and once for each line-up in it."""
    undated = " and set the dates" if any(not game.when.is_known for game in games) else ""
    if not games or not click.confirm(f"Name the players{undated} now?"):
        return
    latest_names: dict[tuple[int, ...], Names] = {}
    for evening in evenings(games):
        for sizes, group in groupby(evening, key=lambda game: game.summary.team_sizes):
            alike = list(group)
            click.echo()
            print_games(alike)
            if latest_names.get(sizes) and click.confirm("The same people as before?"):
                name_games(history, alike, latest_names[sizes], None)
            else:
                latest_names[sizes] = _until_accepted(_ask_names, history, alike)
        if undated_games := [game for game in evening if not game.when.is_known]:
            _until_accepted(_ask_date, history, undated_games)


def _until_accepted(
    ask: Callable[[Sequence[Entry]], tuple[Names, str | None]],
    history: History,
    games: Sequence[Entry],
) -> Names:
    while True:
        try:
            names, set_date = ask(games)
            name_games(history, games, names, set_date)
        except ProblemError as problem:
            warn(str(problem))
        else:
            return names


def _ask_names(games: Sequence[Entry]) -> tuple[Names, None]:
    names = {}
    for letter, size in zip(LETTERS, games[0].summary.team_sizes, strict=False):
        seats = f"Team {letter}: {size} names in reading order, with commas"
        if answer := read_seats(_ask(seats if size > 1 else f"Player {letter}")):
            names[letter] = answer
    return names, None


def _ask_date(games: Sequence[Entry]) -> tuple[Names, str | None]:
    which = "this game" if len(games) == 1 else f"these {counted(len(games), 'game')}"
    answer = _ask(f"The day of {which}: YYYY-MM-DD, today or yesterday")
    return {}, read_date_played(answer) if answer.strip() else None


def _ask(question: str) -> str:
    answer: str = click.prompt(f"{question} (Enter skips)", default="", show_default=False)
    return answer
