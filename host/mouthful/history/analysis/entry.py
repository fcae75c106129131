"""One game in the history: its log's summary, and what is known beside the log."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from mouthful.history.analysis.dates import When
from mouthful.history.analysis.notes import Notes
from mouthful.history.analysis.summary import Summary
from mouthful_core.options import LETTERS


@dataclass(slots=True)
class Entry:
    summary: Summary
    notes: Notes
    when: When
    number: int = 0

    @property
    def game_id(self) -> str:
        return self.summary.game_id

    def people(self, side: int) -> list[str]:
        return [name for name in self.notes.names.get(LETTERS[side], ()) if name]

    def reader(self, side: int, seat: int) -> str:
        """The name in a seat, or an empty string. A pair that shares a seat has both names."""
        if self.summary.team_sizes[side] == 1:
            return " & ".join(self.people(side))
        seats = self.notes.names.get(LETTERS[side], [])
        return seats[seat - 1] if seat <= len(seats) else ""

    def as_json(self) -> dict[str, Any]:
        return {
            **self.summary.as_json(),
            "number": self.number,
            **self.when.as_json(),
            "names": self.notes.names,
        }


class Unreadable(NamedTuple):
    """A log that is kept, though not even its header can be read."""

    game_id: str
    reason: str
