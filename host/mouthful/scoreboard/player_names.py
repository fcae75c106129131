"""Calling people by name, or by letter where names are missing or too many to take in."""

from collections.abc import Sequence

from mouthful.languages import Language
from mouthful.scoreboard.status import GameStatus

_MOST_CHARS_OF_NAMES = 40  # in a sentence; each side's tile has them all


def whose_turn(game: GameStatus, language: Language) -> str:
    has_teams, name = game.rulebook.has_teams, game.reader_name
    if name:
        return language.say(
            "timed.reads" if has_teams else "task.performer", who=name, team=game.side
        )
    return language.say(
        "board.team" if has_teams else "board.player", side=game.side, reader=game.reader
    )


def in_a_task(game: GameStatus, letters: Sequence[str]) -> str:
    """Outside a duel, nobody knows which of those who share another letter is meant."""
    named = game.names | {game.side: [game.reader_name]}
    if game.task and game.task.opponent:
        named[game.task.opponent] = [game.opponent_name]
    people = [named.get(letter, []) for letter in letters]
    if not _can_be_named(people):
        return ", ".join(letters)
    return ", ".join(" / ".join(sharing) for sharing in people)


def result(game: GameStatus, language: Language) -> str:
    say, letters = language.say, ", ".join(game.winners)
    if len(game.scores) == 1:
        return say("board.final_score", score=game.scores[0])
    people = [game.names.get(letter, []) for letter in game.winners]
    is_named = _can_be_named(people)
    if len(game.winners) > 1:
        names = ", ".join(" / ".join(sharing) for sharing in people)
        return say("board.draw", winners=names if is_named else letters)
    if is_named:
        *others, last = people[0]
        if others:
            return say("board.people_win", names=", ".join(others) + say("list.and") + last)
        return say("board.person_wins", name=last)
    is_team = game.rulebook.has_teams or any(len(sharing) > 1 for sharing in people)
    return say("board.team_wins" if is_team else "board.player_wins", winners=letters)


def on_side(game: GameStatus, letter: str, language: Language) -> tuple[str, ...]:
    """Those without a name are counted: once somebody has left, their place is not their number."""
    seated = game.names.get(letter, [])
    names = tuple(filter(None, seated))
    if names and len(names) < len(seated):
        return (*names, language.say("board.others", count=len(seated) - len(names)))
    return names


def _can_be_named(people: Sequence[Sequence[str]]) -> bool:
    names = [name for side in people for name in side or [""]]
    return bool(names) and all(names) and len(", ".join(names)) <= _MOST_CHARS_OF_NAMES
