"""What is known of a game beside its log, and how two accounts of it become one.

A log never changes, so all that a user says of a game is an edit of one part of it. Merging gives
the same result in any order, which is why computers that swap exports come to agree.
"""

import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple, Self

Names = dict[str, list[str]]
"""People by letter, in the order of their seats. A seat with no name holds an empty string."""

DATE, DELETED = "date", "deleted"  # The other parts are seats, as "A1", and scores, as "A".


@cache
def person_key(name: str) -> str:
    """What makes two spellings one person."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


class Notes(NamedTuple):
    first_seen_s: int
    arrival: int = 0  # orders the games that were first seen in one second
    started_s: int | None = None  # as a host worked it out from the gadget's uptime
    begins_evening: bool | None = None  # decided once, for a log of an older gadget
    # By part: when it was edited, in Unix milliseconds, and to what. "" goes back to the log.
    edits: Mapping[str, tuple[int, str]] = {}

    def said(self, part: str) -> str:
        return self.edits[part][1] if part in self.edits else ""

    def seat_edits(self) -> list[tuple[str, str]]:
        """Each seat that was given a name, and that name. The latest comes last."""
        by_time = sorted((edit, part) for part, edit in self.edits.items() if part[-1].isdigit())
        return [(part, name) for (_, name), part in by_time if name]

    def edited(self, changes: Mapping[str, str], now_ms: int) -> Self:
        # An edit outranks those that it has seen, even if they came from a clock that runs ahead.
        at_ms = max([now_ms, *(earlier_ms + 1 for earlier_ms, _ in self.edits.values())])
        return self._replace(edits={**self.edits, **{p: (at_ms, t) for p, t in changes.items()}})

    def merged_with(self, other: "Notes") -> "Notes":
        """The earliest sighting, and the later edit of each part."""
        first = min(self, other, key=lambda each: each[:2])
        return first._replace(
            started_s=min(filter(None, (self.started_s, other.started_s)), default=None),
            begins_evening=min(
                {self.begins_evening, other.begins_evening} - {None}, key=bool, default=None
            ),
            edits=dict(sorted([*self.edits.items(), *other.edits.items()])),
        )
