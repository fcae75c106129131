"""Who sat where in a game, as its log says, and how names given later lie over the log's own."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple, Self

from mouthful.history.analysis.notes import Names, Notes, person_key
from mouthful_core.options import LETTERS
from mouthful_core.replay import Replay


def seat_code(side: int, seat: int) -> str:
    """Such as "A1"."""
    return f"{LETTERS[side]}{seat}"


class Roster(NamedTuple):
    """Of plain lists, so that it is ready as soon as it is read from JSON."""

    names: Names
    members: list[list[int]]  # people's numbers, by side and seat; one who moved has two seats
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
        return cls(_by_letter(names), list(map(list, game.members)), left)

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

    def person_at(self, side: int, seat: int) -> Hashable:
        """The second of a pair that shares a seat is unknown to the log, and has no number."""
        people = self.members[side] if side < len(self.members) else []
        return people[seat - 1] if seat <= len(people) else seat_code(side, seat)

    def names_under(self, notes: Notes) -> Names:
        """A name in the notes renames whoever had that seat, and is taken from anyone else."""
        if not notes.names:
            return self.names
        if not self.names and not self.left:
            return notes.names
        edits = sorted(
            (notes.edited_ms.get(seat_code(side, seat), 0), side, seat, name)
            for side, seat, name in named_seats(notes.names)
        )
        given = {self.person_at(side, seat): name for _, side, seat, name in edits}
        taken = set(map(person_key, given.values()))
        called = {
            self.person_at(side, seat): name
            for side, seat, name in named_seats(self.names)
            if person_key(name) not in taken
        } | given
        seats = range(1, 1 + max(*self.seat_counts, *map(len, notes.names.values())))
        sides = range(len(self.members))
        return _by_letter(
            [[called.get(self.person_at(side, seat), "") for seat in seats] for side in sides]
        )


def named_seats(names: Names) -> Iterator[tuple[int, int, str]]:
    """Each name, after its side and its seat from 1."""
    for letter, seats in names.items():
        for seat, name in enumerate(seats, 1):
            if name:
                yield LETTERS.index(letter), seat, name


def _by_letter(teams: list[list[str]]) -> Names:
    for seats in teams:
        while seats and not seats[-1]:
            seats.pop()
    return {LETTERS[side]: seats for side, seats in enumerate(teams) if seats}
