"""What is known of a game beside its log, and how two accounts of it become one.

Each seat's name and the date are edited apart, so they are merged apart. Each keeps the time of
its last edit, even once cleared, which is how a cleared name differs from one never given.
"""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from mouthful_core.options import LETTERS

Names = dict[str, list[str]]
"""People by letter, in the order of their seats. A seat with no name holds an empty string."""

DATE = "date"
PART = re.compile(f"[{LETTERS}][1-9][0-9]?|{DATE}")  # a seat is like "A1"


def person_key(name: str) -> str:
    """What makes two spellings one person."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


class _Edit(NamedTuple):
    at_ms: int = 0
    text: str = ""

    def rank(self) -> tuple[int, bool]:
        """A name or date that was stored without a time outranks only an empty one."""
        return self.at_ms, bool(self.text)


_NEVER = _Edit()


@dataclass(frozen=True, slots=True)
class Notes:
    """All that a log cannot say for itself, and that must therefore never be rebuilt."""

    first_seen_s: int
    started_s: int | None = None
    set_date: str = ""
    names: Names = field(default_factory=dict)
    edited_ms: dict[str, int] = field(default_factory=dict)  # Unix times, by PART

    def people(self) -> set[str]:
        return {person_key(name) for seats in self.names.values() for name in seats if name}

    def edited(self, names: Names, set_date: str | None, now_ms: int) -> Self:
        """With the letters given, and the date unless it is None. An empty one clears."""
        notes = replace(
            self,
            names={letter: seats for letter, seats in (self.names | names).items() if seats},
            set_date=self.set_date if set_date is None else set_date,
        )
        times = {
            # It outranks what it replaces, even if that came from a clock that runs ahead.
            part: max(now_ms, edit.at_ms + 1)
            # Clearing what was never here must not clear what another computer knows.
            for part, edit in [*self._edits().items(), *notes._edits().items()]
            if edit.text and (set_date is not None if part == DATE else part[0] in names)
        }
        return replace(notes, edited_ms=self.edited_ms | times)

    def merged_with(self, other: "Notes") -> Self:
        """The later edit of each part. Where that cannot be told, these notes win."""
        edits = self._edits()
        for part, edit in other._edits().items():
            edits[part] = max(edits.get(part, _NEVER), edit, key=_Edit.rank)
        # The two may have put one person in different seats, and then the later seat stands.
        seated: set[str] = set()
        for part in sorted(edits.keys() - {DATE}, key=lambda p: (-edits[p].at_ms, p)):
            if (person := person_key(edits[part].text)) in seated:
                edits[part] = edits[part]._replace(text="")
            seated.add(person)
        return self._with(edits, other)

    def filled_from(self, other: "Notes") -> Self:
        """As `merged_with`, but no letter here is overruled, and nobody gets a second seat."""
        edits, people = self._edits(), self.people()
        closed = {*self.names} | {
            letter for letter, seats in other.names.items() if people & set(map(person_key, seats))
        }
        for part, edit in other._edits().items():
            if not (self.set_date if part == DATE else part[0] in closed):
                edits[part] = max(edits.get(part, _NEVER), edit, key=_Edit.rank)
        return self._with(edits, other)

    def _edits(self) -> dict[str, _Edit]:
        texts = {DATE: self.set_date}
        for letter, seats in self.names.items():
            texts |= {f"{letter}{seat}": name for seat, name in enumerate(seats, 1)}
        return {
            part: _Edit(self.edited_ms.get(part, 0), texts.get(part, ""))
            for part in [*texts, *self.edited_ms]
        }

    def _with(self, edits: dict[str, _Edit], other: "Notes") -> Self:
        """Made of `edits`, and with whatever `other` knows better of when the game was played."""
        names: Names = {}
        for part in sorted(edits.keys() - {DATE}, key=lambda part: (part[0], int(part[1:]))):
            if edits[part].text:
                seats = names.setdefault(part[0], [])
                seats += [""] * (int(part[1:]) - 1 - len(seats)) + [edits[part].text]
        return replace(
            self,
            first_seen_s=min(self.first_seen_s, other.first_seen_s),
            started_s=self.started_s or other.started_s,
            set_date=edits[DATE].text,
            names=names,
            edited_ms={part: edit.at_ms for part, edit in sorted(edits.items()) if edit.at_ms},
        )
