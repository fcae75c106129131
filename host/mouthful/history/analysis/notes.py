"""What is known of a game beside its log, and how two accounts of it become one.

Each letter's names and the date are edited apart, so they are merged apart. Each keeps the time of
its last edit, even once cleared, which is how a cleared name differs from one never given.
"""

import unicodedata
from dataclasses import dataclass, field, replace
from typing import Self

from mouthful_core.options import LETTERS

Names = dict[str, list[str]]
"""People by letter, in the order of their seats. A seat with no name holds an empty string."""

DATE = "date"
PARTS = (*LETTERS, DATE)


def person_key(name: str) -> str:
    """What makes two spellings one person."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


@dataclass(frozen=True, slots=True)
class Notes:
    """All that a log cannot say for itself, and that must therefore never be rebuilt."""

    first_seen_s: int
    started_s: int | None = None
    set_date: str = ""
    names: Names = field(default_factory=dict)
    edited_ms: dict[str, int] = field(default_factory=dict)  # Unix times, by one of PARTS

    def people(self) -> set[str]:
        return {person_key(name) for seats in self.names.values() for name in seats if name}

    def edited(self, names: Names, set_date: str | None, now_ms: int) -> Self:
        """With the letters given, and the date unless it is None. An empty one clears."""
        edit = replace(self, names=names, set_date=set_date or "")
        notes = self
        for part in [*names, *([] if set_date is None else [DATE])]:
            # Clearing what was never here must not clear what another computer knows.
            if edit._has(part) or self._has(part):
                # It outranks what it replaces, even if that came from a clock that runs ahead.
                edited_ms = max(now_ms, self.edited_ms.get(part, 0) + 1)
                notes = notes._with(part, replace(edit, edited_ms={part: edited_ms}))
        return notes

    def merged_with(self, other: "Notes") -> Self:
        """The later edit of each part. Where that cannot be told, these notes win."""
        notes = self._with_times_of(other)
        for part in PARTS:
            if other._rank(part) > self._rank(part):
                notes = notes._with(part, other)
        return notes

    def filled_from(self, other: "Notes") -> Self:
        """As `merged_with`, but nothing here is overruled, and nobody gets a second seat."""
        notes = self._with_times_of(other)
        for part in sorted(PARTS, key=other._rank, reverse=True):
            is_seated = notes.people() & set(map(person_key, other.names.get(part, ())))
            if not self._has(part) and other._rank(part) > self._rank(part) and not is_seated:
                notes = notes._with(part, other)
        return notes

    def _has(self, part: str) -> bool:
        return bool(self.set_date if part == DATE else self.names.get(part))

    def _rank(self, part: str) -> tuple[int, bool]:
        """The first release kept no times, so its words outrank only a silence."""
        return self.edited_ms.get(part, 0), self._has(part)

    def _with(self, part: str, source: "Notes") -> Self:
        times = self.edited_ms | {part: source.edited_ms.get(part, 0)}
        notes = replace(self, edited_ms={key: ms for key, ms in sorted(times.items()) if ms})
        if part == DATE:
            return replace(notes, set_date=source.set_date)
        names = self.names | {part: source.names.get(part, [])}
        return replace(notes, names={key: seats for key, seats in sorted(names.items()) if seats})

    def _with_times_of(self, other: "Notes") -> Self:
        first_seen_s = min(self.first_seen_s, other.first_seen_s)
        return replace(self, first_seen_s=first_seen_s, started_s=self.started_s or other.started_s)
