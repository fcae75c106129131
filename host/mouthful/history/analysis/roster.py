"""Who sat where in a game, as its log says, and how names given later lie over the log's own."""

from collections.abc import Collection, Hashable
from functools import cache
from typing import NamedTuple, Self

from mouthful.history.analysis.notes import Names, Notes, person_key
from mouthful_core.options import LETTERS
from mouthful_core.replay import Replay

Members = tuple[tuple[int, ...], ...]


def seat_code(side: int, seat: int) -> str:
    """Such as "A1"."""
    return f"{LETTERS[side]}{seat}"


class Roster(NamedTuple):
    names: Names
    members: Members  # people's numbers, by side and seat; one who moved has two seats
    left: list[str]  # the codes of the seats that were empty at the end

    @classmethod
    def of(cls, replay: Replay) -> Self:
        game = replay.referee.game
        names = [[replay.people[person] for person in people] for people in game.members]
        left = [
            seat_code(side, seat)
            for side, people in enumerate(game.members)
            for seat, person in enumerate(people, 1)
            if person not in game.seated(side)
        ]
        return cls(_by_letter(names), game.members, left)

    @property
    def seat_counts(self) -> tuple[int, ...]:
        return tuple(map(len, self.members))

    def seated(self, side: int, names: Names) -> list[str]:
        """Of these names, those that were on a side at the end."""
        seats = names.get(LETTERS[side], [])
        if self.left:
            numbered = enumerate(seats, 1)
            seats = [name for seat, name in numbered if seat_code(side, seat) not in self.left]
        return [name for name in seats if name]

    def names_under(self, notes: Notes) -> Names:
        """An edit renames whoever had that seat, and takes the name from anyone else."""
        if not (edits := notes.seat_edits()):
            return self.names
        people = people_by_seat(self.members)
        given = {people.get(code): name for code, name in edits}
        # Two computers may have given one name to two people, and then the later has it.
        owners = {person_key(name): person for person, name in given.items()}
        logged = by_seat(self.names).items()
        called = {people.get(code): name for code, name in logged if person_key(name) not in owners}
        called |= {person: given[person] for person in owners.values()}
        teams: Names = {}
        for code, person in people.items():
            teams.setdefault(code[0], []).append(called.get(person, ""))
        return _by_letter(teams.values())


@cache
def people_by_seat(members: Members) -> dict[str, Hashable]:
    """One who sits alone may have a partner, whom the log does not know."""
    return {
        seat_code(side, seat): person
        for side, people in enumerate(members)
        for seat, person in enumerate(people if len(people) > 1 else (*people, LETTERS[side]), 1)
    }


def by_seat(names: Names) -> dict[str, str]:
    numbered = ((letter, *each) for letter, seats in names.items() for each in enumerate(seats, 1))
    return {f"{letter}{seat}": name for letter, seat, name in numbered if name}


def _by_letter(teams: Collection[list[str]]) -> Names:
    for seats in teams:
        while seats and not seats[-1]:
            seats.pop()
    return {LETTERS[side]: seats for side, seats in enumerate(teams) if seats}
