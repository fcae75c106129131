"""Putting people to letters and seats, and dates to games."""

import time
import unicodedata
from collections.abc import Hashable, Iterable, Sequence

from mouthful.history.analysis.game_entry import Entry
from mouthful.history.analysis.notes import Names, Notes, person_key
from mouthful.history.analysis.roster import named_seats
from mouthful.history.analysis.wording import letters
from mouthful.history.store.games import History
from mouthful.system.errors import ProblemError
from mouthful.system.plurals import counted
from mouthful_core.options import LETTERS
from mouthful_core.rulebooks import BY_NAME

MOST_NAME_CHARACTERS = 100
_EXAMPLE = 'Write names as A=Ann,Bob B=Cy,Di, in quotes if they have spaces: "A=Mary Ann,Bob".'
# Typed on a Russian keyboard, these look just like the letters on the buttons.
_LOOKALIKES = str.maketrans("АВСЕ", "ABCE")


def read_names(assignments: Iterable[str]) -> Names:
    """Arguments such as A=Ann,Bob. `A=` gives an empty list, which clears that letter."""
    names: Names = {}
    for assignment in assignments:
        letter, equals, people = assignment.partition("=")
        letter = letter.strip().upper().translate(_LOOKALIKES)
        if not equals or letter not in list(LETTERS):
            raise ProblemError(f'"{assignment}" does not start with one of A= to E=.', _EXAMPLE)
        if letter in names:
            raise ProblemError(f"{letter} is named twice.", _EXAMPLE)
        names[letter] = read_seats(people)
    return names


def read_seats(people: str) -> list[str]:
    seats = [read_name(name) for name in people.split(",")]
    while seats and not seats[-1]:
        seats.pop()
    return seats


def read_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", typed.strip())
    check_name(name)
    return name


def check_name(name: str) -> None:
    if len(name) > MOST_NAME_CHARACTERS:
        raise ProblemError(
            f'The name "{name[:20]}..." is too long.',
            f"Use {MOST_NAME_CHARACTERS} letters at most.",
        )
    if any(unicodedata.category(char) == "Cs" for char in name):
        raise ProblemError(f'The name "{name}" is not valid text.', "Set the terminal to UTF-8.")


def name_games(
    history: History, games: Sequence[Entry], names: Names, set_date: str | None
) -> None:
    """Change the letters given, and the date unless it is None, in all the games or in none."""
    by_id = {entry.game_id: entry for entry in games}

    def change(game_id: str, notes: Notes) -> Notes:
        edited = notes.edited(names, set_date, time.time_ns() // 1_000_000)
        if names:
            _check_fit(by_id[game_id], edited.names)
        return edited

    history.annotate(by_id, change)


def is_alike(entry: Entry, model: Entry) -> bool:
    """Whether names that are meant for `model` suit `entry` too, and hide none of its own."""
    own, models = entry.summary.roster, model.summary.roster
    return own.seat_counts == models.seat_counts and own.names in ({}, models.names)


def _check_fit(entry: Entry, names: Names) -> None:
    roster = entry.summary.roster
    sizes = roster.seat_counts
    for letter, seats in names.items():
        side = LETTERS.index(letter)
        if side >= len(sizes):
            raise ProblemError(
                f"Game {entry.number} has no {letter}.",
                f"Name only {letters(range(len(sizes)))}. Nothing was changed.",
            )
        # Where each plays alone, two people may have shared a button without telling the gadget.
        room = sizes[side] if BY_NAME[entry.summary.rules].has_teams else max(2, sizes[side])
        if len(seats) > room:
            raise ProblemError(
                f"In game {entry.number}, {letter} has room for {counted(room, 'name')}, "
                f"not {len(seats)}.",
                "Give one name a seat, in the order of reading. Nothing was changed.",
            )
    people: dict[str, Hashable] = {}
    for side, seat, name in named_seats(names):
        person = roster.person_at(side, seat)
        if people.setdefault(person_key(name), person) != person:
            raise ProblemError(
                f'"{name}" would have two seats in game {entry.number}.',
                "Name all the letters at once, and tell namesakes apart with an initial.",
            )
