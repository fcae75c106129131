"""One game in the history: its log's summary, and what is known beside the log."""

from typing import Any

from mouthful.history.analysis.dates import when_played
from mouthful.history.analysis.notes import DATE, DELETED, Notes
from mouthful.history.analysis.summary import Result, Summary
from mouthful_core.game import leaders_among
from mouthful_core.options import LETTERS


class Entry:
    """Its `when`, `names` and `result` are the log's own, with the edits laid over them."""

    def __init__(self, summary: Summary, notes: Notes) -> None:
        self.summary = summary
        self.notes = notes
        self.number = 0
        self.evening = 0  # the number of its evening's first game
        self.is_deleted = bool(notes.said(DELETED))
        self.when = when_played(
            summary.origin, notes.started_s, notes.first_seen_s, notes.said(DATE)
        )
        self.names = summary.roster.names_under(notes)
        self.result = summary.result
        given = [notes.said(letter) for letter in LETTERS[: len(summary.team_sizes)]]
        if any(given):
            scores = tuple(
                int(new or old) for new, old in zip(given, self.result.scores, strict=True)
            )
            present = tuple(side for side in range(len(given)) if not self.has_gone_home(side))
            self.result = Result(
                self.result.turns, scores, present and leaders_among(present, scores)
            )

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
            **self.result.as_json(),
            "corrected": self.result != self.summary.result,
            "number": self.number,
            **self.when.as_json(),
            "names": self.names,
        }
