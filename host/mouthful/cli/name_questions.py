"""The questions that `pull` asks at a terminal: who played the new games, and when."""

from collections.abc import Callable, Sequence
from itertools import groupby

import click

from mouthful.history.analysis.dates import read_date_played
from mouthful.history.analysis.game_entry import Entry
from mouthful.history.analysis.notes import DATE, Names
from mouthful.history.store.edits import Parts, naming, read_name, read_seats
from mouthful.history.store.games import History
from mouthful.history.views.game_table import print_games
from mouthful.system.errors import ProblemError
from mouthful.system.plurals import counted
from mouthful.system.terminal import warn
from mouthful_core.options import LETTERS


def offer_naming(history: History, games: Sequence[Entry]) -> None:
    """Ask once for each evening's date, and once for each line-up in it that lacks a name."""
    wanted = {
        "name the players": any(map(_unnamed_seats, games)),
        "set the dates": any(not game.when.is_known for game in games),
    }
    offer = " and ".join(job for job, is_wanted in wanted.items() if is_wanted)
    if not offer or not click.confirm(f"{offer.capitalize()} now?"):
        return
    latest_names: dict[str, Names] = {}
    for number in dict.fromkeys(game.evening for game in games):
        evening = [game for game in games if game.evening == number]
        for line_up, group in groupby(evening, key=_line_up):
            alike = list(group)
            click.echo()
            print_games(alike)
            if not _unnamed_seats(alike[0]):
                continue
            if latest_names.get(line_up) and click.confirm("The same people as before?"):
                history.edit({game.game_id: naming(game, latest_names[line_up]) for game in alike})
            else:
                ask = _ask_missing_names if alike[0].summary.roster.names else _ask_names
                latest_names[line_up] = _until_accepted(ask, history, alike)
        if undated_games := [game for game in evening if not game.when.is_known]:
            _until_accepted(_ask_date, history, undated_games)


def _line_up(game: Entry) -> str:
    return repr((game.summary.roster.members, game.summary.roster.names))


def _unnamed_seats(game: Entry) -> list[tuple[int, int]]:
    """The first seat of each person who has no name."""
    first_seats: dict[int, tuple[int, int]] = {}
    for side, people in enumerate(game.summary.roster.members):
        for seat, person in enumerate(people, 1):
            if not game.reader(side, seat):
                first_seats.setdefault(person, (side, seat))
    return list(first_seats.values())


def _until_accepted(
    ask: Callable[[Sequence[Entry]], tuple[Names, Parts]],
    history: History,
    games: Sequence[Entry],
) -> Names:
    while True:
        try:
            names, dating = ask(games)
            history.edit({game.game_id: naming(game, names) | dating for game in games})
        except ProblemError as problem:
            warn(str(problem))
        else:
            return names


def _ask_names(games: Sequence[Entry]) -> tuple[Names, Parts]:
    names = {}
    for letter, size in zip(LETTERS, games[0].summary.roster.seat_counts, strict=False):
        seats = f"Team {letter}: {size} names in reading order, with commas"
        if answer := read_seats(_ask(seats if size > 1 else f"Player {letter}")):
            names[letter] = answer
    return names, {}


def _ask_missing_names(games: Sequence[Entry]) -> tuple[Names, Parts]:
    names: Names = {}
    for side, seat in _unnamed_seats(games[0]):
        if name := read_name(_ask(f"Seat {seat} of {LETTERS[side]}")):
            seats = names.setdefault(LETTERS[side], [])
            seats += [""] * (seat - 1 - len(seats)) + [name]
    return names, {}


def _ask_date(games: Sequence[Entry]) -> tuple[Names, Parts]:
    which = "this game" if len(games) == 1 else f"these {counted(len(games), 'game')}"
    answer = _ask(f"The day of {which}: YYYY-MM-DD, today or yesterday")
    return {}, {DATE: read_date_played(answer)} if answer.strip() else {}


def _ask(question: str) -> str:
    answer: str = click.prompt(f"{question} (Enter skips)", default="", show_default=False)
    return answer
