"""One game in the history: its log's summary, and what is known beside the log."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mouthful.history.analysis.dates import When
from mouthful.history.analysis.notes import Names, Notes
from mouthful.history.analysis.summary import Summary
from mouthful_core.options import LETTERS


@dataclass(slots=True)
class Entry:
    summary: Summary
    notes: Notes
    when: When
    number: int = 0
    names: Names = field(init=False)  # the log's own, and over them those of the notes

    def __post_init__(self) -> None:
        self.names = self.summary.roster.names_under(self.notes)

    @property
    def game_id(self) -> str:
        return self.summary.game_id

    def people(self, side: int) -> list[str]:
        """The names of those who were seated at the end."""
        return self.summary.roster.seated(side, self.names)

    def everyone(self) -> list[str]:
        """The names in all the seats, with those who left."""
        return [name for seats in self.names.values() for name in seats if name]

    def has_one_seat(self, side: int) -> bool:
        return len(self.summary.roster.members[side]) == 1

    def has_gone_home(self, side: int) -> bool:
        roster = self.summary.roster
        return sum(code[0] == LETTERS[side] for code in roster.left) == len(roster.members[side])

    def reader(self, side: int, seat: int) -> str:
        """The name in a seat, or an empty string. A pair that shares a seat has both names."""
        seats = self.names.get(LETTERS[side], [])
        if self.has_one_seat(side):
            return " & ".join(filter(None, seats))
        return seats[seat - 1] if seat <= len(seats) else ""

    def as_json(self) -> dict[str, Any]:
        return {
            **self.summary.as_json(),
            "number": self.number,
            **self.when.as_json(),
            "names": self.names,
        }


class Unreadable(NamedTuple):
    """A log that is kept, though not even its header can be read."""

    game_id: str
    reason: str
