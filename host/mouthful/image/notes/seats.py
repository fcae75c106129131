"""Noticing that people will not be seated as the settings say."""

from collections.abc import Collection, Iterator

from mouthful.image.notes.first_game import FirstGame
from mouthful_core import seating
from mouthful_core.options import LETTERS
from mouthful_core.rulebooks import PAIRS

_FAULTS = {
    seating.TOO_FEW: "it takes {number} players or more",
    seating.TOO_MANY: "it takes at most {number} players",
    seating.TOO_MANY_TEAMS: "it takes at most {number} teams",
    seating.EMPTY_TEAM: "nobody is in team {letter}",
    seating.LONE_PLAYER: "team {letter} has only one player",
}


def notes(game: FirstGame, given: Collection[str]) -> Iterator[str]:
    """`given` has the keys that were set."""
    line_up, values = game.line_up, game.values
    yield from _letters(game)
    if game.guests and line_up.players > len(game.guests):
        yield (
            f'"{line_up.rules}" takes {line_up.players} players or more, and the guest list has '
            f"{len(game.guests)}, so the rest are called by number."
        )
    if game.guests and "players" in given and values["players"] != line_up.players:
        yield f"players = {values['players']} is not used beside a guest list. Remove it."
    if values["teams"] not in (0, line_up.sides):
        yield f"teams = {values['teams']} is not used{_why_not_teams(game)}"


def _letters(game: FirstGame) -> Iterator[str]:
    rules = game.line_up.rules
    lettered = [LETTERS.index(guest.team) for guest in game.guests if guest.team]
    if lettered == game.seats[: len(lettered)]:
        return
    if not game.line_up.rulebook.has_teams:
        yield f'"{rules}" has no teams, so it gives the guests letters in the order of the list.'
    elif fault := seating.fault(lettered, rules, game.values["team_buttons"]):
        kind, number = fault
        why = _FAULTS[kind].format(number=number, letter=LETTERS[number : number + 1])
        yield f'"{rules}" cannot use the guests\' teams, as {why}. It seats {_teams(game)}.'


def _teams(game: FirstGame) -> str:
    teams: dict[str, list[str]] = {}
    for guest, side in zip(game.guests, game.seats, strict=False):
        teams.setdefault(LETTERS[side], []).append(guest.name)
    return "; ".join(f"{letter}: {', '.join(names)}" for letter, names in teams.items())


def _why_not_teams(game: FirstGame) -> str:
    line_up = game.line_up
    if line_up.rulebook.sides != PAIRS:
        return f' in "{line_up.rules}", which makes its own sides.'
    if game.guests:
        return ' beside a guest list. Give each guest a letter instead, such as team = "A".'
    return (
        f": each takes two players and a button, so {line_up.players} players and "
        f"{game.values['team_buttons']} buttons make {line_up.sides}."
    )
