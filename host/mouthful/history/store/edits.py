"""Checking what a user says of games, and turning it into edits for `History.edit`."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from mouthful.history.analysis.game_entry import Entry
from mouthful.history.analysis.notes import DELETED, Names, person_key
from mouthful.history.analysis.roster import by_seat, people_by_seat, seat_code
from mouthful.history.analysis.wording import letters, ranges
from mouthful.history.store.notes_file import MOST_NAME_CHARACTERS, MOST_SCORE
from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message
from mouthful.system.plurals import counted, plural
from mouthful_core.options import LETTERS
from mouthful_core.rulebooks import BY_NAME

Parts = dict[str, str]

_NAMES = 'Write names as A=Ann,Bob B=Cy,Di, in quotes if they have spaces: "A=Mary Ann,Bob".'
_SCORES = f"Write scores as A=7 B=9, up to {MOST_SCORE}. B= goes back to the gadget's."
# Typed on a Russian keyboard, these look just like the letters on the buttons.
_LOOKALIKES = str.maketrans("АВСЕ", "ABCE")


def read_names(assignments: Iterable[str]) -> Names:
    """Arguments such as A=Ann,Bob. `A=` gives an empty list, which clears that letter."""
    return {
        letter: read_seats(people) for letter, people in _by_letter(assignments, _NAMES).items()
    }


def read_seats(people: str) -> list[str]:
    return [read_name(name) for name in people.split(",")] if people.strip() else []


def read_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", typed.strip())
    if len(name) > MOST_NAME_CHARACTERS:
        raise ProblemError(
            Message(
                "games.name_too_long",
                f'The name "{name[:20]}..." is too long.',
                most=MOST_NAME_CHARACTERS,
            ),
            f"Use {MOST_NAME_CHARACTERS} letters at most.",
        )
    if any(unicodedata.category(char) == "Cs" for char in name):
        raise ProblemError(f'The name "{name}" is not valid text.', "Set the terminal to UTF-8.")
    return name


def naming(entry: Entry, names: Names) -> Parts:
    """A seat that is left blank is left alone."""
    roster = entry.summary.roster
    parts: Parts = {}
    for letter, seats in names.items():
        side = _side(entry, letter)
        # Where each plays alone, two people may have shared a button without telling the gadget.
        room = max(roster.seat_counts[side], 1 if BY_NAME[entry.summary.rules].has_teams else 2)
        if any(seats[room:]):
            raise ProblemError(
                f"In game {entry.number}, {letter} has room for {counted(room, 'name')}, "
                f"not {len(seats)}.",
                "Give one name a seat, in the order of reading. Nothing was changed.",
            )
        given = {seat_code(side, seat): name for seat, name in enumerate(seats, 1) if name}
        parts |= given if seats else {seat_code(side, seat + 1): "" for seat in range(room)}
    people = people_by_seat(roster.members)
    called = {people.get(code): name for code, name in [*entry.notes.seat_edits(), *parts.items()]}
    keys = [person_key(name) for name in called.values()]
    for name in filter(None, parts.values()):
        if keys.count(person_key(name)) > 1:
            raise ProblemError(
                f'"{name}" would have two seats in game {entry.number}.',
                "Name both seats at once, and tell namesakes apart with an initial.",
            )
    return parts


def has_other_people(entry: Entry, model: Entry, names: Names) -> bool:
    """Whether it has other teams than `model`, or somebody whom `model` has not in that seat."""
    own, theirs = _keys(entry.names).items(), _keys(model.names).items() | _keys(names).items()
    return entry.summary.roster.seat_counts != model.summary.roster.seat_counts or not own <= theirs


def renaming(entries: Sequence[Entry], old: str, typed: str) -> dict[str, Parts]:
    """By game id. Deleted games are renamed too, so that they fit in if they are restored."""
    old_key, new = person_key(old), read_name(typed)
    if not new:
        raise ProblemError(
            Message("games.no_name", "The new name is empty."),
            "Give the name as it should be spelt.",
        )
    changes, clashes = {}, []
    for entry in entries:
        keys = _keys(entry.names)
        if old_key not in keys.values():
            continue
        if person_key(new) in set(keys.values()) - {old_key}:
            clashes += [] if entry.is_deleted else [entry]
            continue
        # An edit that lost this name to a later one must not get it back.
        outranked = [code for code, name in entry.notes.seat_edits() if person_key(name) == old_key]
        seats = [code for code, key in keys.items() if key == old_key]
        changes[entry.game_id] = dict.fromkeys(outranked, "") | dict.fromkeys(seats, new)
    if clashes:
        games = f"{plural(len(clashes), 'game')} {ranges(clashes)}"
        cause = f'"{old}" and "{new}" both played in {games}, so they are two people.'
        raise ProblemError(
            Message("games.two_people", cause, old=old, new=new),
            "If a game is named wrongly, correct it first. Nothing was changed.",
        )
    if not changes:
        raise ProblemError(f'Nobody is called "{old}".', "`mouthful history` shows who played.")
    return changes


def scoring(entry: Entry, assignments: Iterable[str]) -> Parts:
    scores = _by_letter(assignments, _SCORES)
    for letter, score in scores.items():
        _side(entry, letter)
        if not re.fullmatch(r"([-+]?[0-9]{1,4})?", score.strip()):
            raise ProblemError(f'"{score}" is not a score.', _SCORES)
    return {letter: score.strip() for letter, score in scores.items()}


def deleting(game_ids: Iterable[str], is_deleted: bool) -> dict[str, Parts]:
    return {game_id: {DELETED: "yes" if is_deleted else ""} for game_id in game_ids}


def _keys(names: Names) -> dict[str, str]:
    return {code: person_key(name) for code, name in by_seat(names).items()}


def _by_letter(assignments: Iterable[str], example: str) -> dict[str, str]:
    values = {}
    for assignment in assignments:
        letter, equals, value = assignment.partition("=")
        letter = letter.strip().upper().translate(_LOOKALIKES)
        if not equals or letter not in list(LETTERS):
            raise ProblemError(f'"{assignment}" does not start with one of A= to E=.', example)
        if letter in values:
            raise ProblemError(f"{letter} is given twice.", example)
        values[letter] = value
    return values


def _side(entry: Entry, letter: str) -> int:
    sides = range(len(entry.summary.team_sizes))
    if LETTERS.index(letter) not in sides:
        raise ProblemError(
            f"Game {entry.number} has no {letter}.",
            f"Give only {letters(sides)}. Nothing was changed.",
        )
    return LETTERS.index(letter)
