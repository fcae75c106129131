"""What is known of a game beside its log, and how two accounts of it become one.

A log never changes, so all that a user says of a game is an edit of one part of it. Merging gives
the same result in any order, which is why computers that swap exports come to agree.
"""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple, Self

from mouthful_core.options import LETTERS

Names = dict[str, list[str]]
"""People by letter, in the order of their seats. A seat with no name holds an empty string."""

DATE, DELETED = "date", "deleted"  # The other parts are seats, as "A1", and scores, as "A".
SEAT = re.compile(f"[{LETTERS}][1-9][0-9]?")


def person_key(name: str) -> str:
    """What makes two spellings one person."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


class Notes(NamedTuple):
    first_seen_s: int
    started_s: int | None = None  # as a host worked it out from the gadget's uptime
    arrival: int = 0  # orders the games that were first seen in one second
    begins_evening: bool | None = None  # decided once, for a log of an older gadget
    # By part: when it was edited, in Unix milliseconds, and to what. "" goes back to the log.
    edits: Mapping[str, tuple[int, str]] = {}

    @property
    def seen(self) -> tuple[int, int]:
        return self.first_seen_s, self.arrival

    def said(self, part: str) -> str:
        return self.edits[part][1] if part in self.edits else ""

    def seat_edits(self) -> list[tuple[str, str]]:
        """Each seat that was given a name, and that name. The latest comes last."""
        by_time = sorted((at_ms, part, text) for part, (at_ms, text) in self.edits.items())
        return [(part, name) for _, part, name in by_time if name and SEAT.fullmatch(part)]

    def edited(self, changes: Mapping[str, str], now_ms: int) -> Self:
        # An edit outranks those that it has seen, even if they came from a clock that runs ahead.
        at_ms = max([now_ms, *(earlier_ms + 1 for earlier_ms, _ in self.edits.values())])
        return self._replace(edits={**self.edits, **{p: (at_ms, t) for p, t in changes.items()}})

    def merged_with(self, other: "Notes") -> "Notes":
        """The earliest sighting, and the later edit of each part."""
        first_seen_s, arrival = min(self.seen, other.seen)
        starts = [each.started_s for each in (self, other) if each.started_s]
        breaks = [each.begins_evening for each in (self, other) if each.begins_evening is not None]
        edits = dict(sorted([*self.edits.items(), *other.edits.items()]))
        return Notes(
            first_seen_s, min(starts, default=None), arrival, min(breaks, default=None), edits
        )
