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

    def person_in(self, code: str) -> Hashable:
        return self.person_at(LETTERS.index(code[0]), int(code[1:]))

    def names_under(self, notes: Notes) -> Names:
        """An edit renames whoever had that seat, and takes the name from anyone else."""
        if not (edits := notes.seat_edits()):
            return self.names
        given = {self.person_in(code): name for code, name in edits}
        # Two computers may have given one name to two people, and then the later has it.
        owners = {person_key(name): person for person, name in given.items()}
        called = {
            self.person_at(side, seat): name
            for side, seat, name in named_seats(self.names)
            if person_key(name) not in owners
        } | {person: given[person] for person in owners.values()}
        seats = range(1, 1 + max(2, *self.seat_counts))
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
