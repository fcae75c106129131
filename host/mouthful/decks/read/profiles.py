"""Telling what a column holds from its cells alone."""

import re
from typing import NamedTuple

from mouthful.decks.read import limits
from mouthful.decks.read.table import Row
from mouthful.decks.read.vocabulary import kind_of

_SAMPLE_ROWS = 500
_LETTER = re.compile(r"[^\W\d_]")
_NOT_WORDS = re.compile(
    r"https?://\S+|\w[.)]|true|false|\d[\d.,]*e[-+]?\d+|[\d-]+T[\d:.+Z-]+"
    r"|#[\da-f]{6}|(?=.*\d)[\da-f-]{12,}",
    re.IGNORECASE,
)


class Profile(NamedTuple):
    """`share` of the rows have a cell here, and `variety` of those cells differ."""

    position: int
    share: float
    variety: float
    has_words: bool
    has_kinds: bool

    @property
    def is_prose(self) -> bool:
        return self.has_words and not self.has_kinds


def of_columns(rows: list[Row]) -> list[Profile]:
    """A profile of each column that is not empty."""
    sample = rows[:: len(rows) // _SAMPLE_ROWS + 1]
    width = min(max((len(row.cells) for row in sample), default=0), limits.MOST_COLUMNS)
    found = []
    for position in range(width):
        if cells := [cell for row in sample if (cell := row.cell(position))]:
            worded = [cell for cell in cells if is_words(cell)]
            profile = Profile(
                position,
                share=len(cells) / len(sample),
                variety=len(set(cells)) / len(cells),
                has_words=len(worded) * 2 > len(cells),
                has_kinds=sum(kind_of(cell) is not None for cell in worded) * 2 > len(cells),
            )
            found.append(profile)
    return found


def is_words(cell: str) -> bool:
    """Whether a cell is more than a number, a date, a bullet, a link or a code."""
    return bool(_LETTER.search(cell)) and not _NOT_WORDS.fullmatch(cell)
