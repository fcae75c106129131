"""How large a deck may be."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

from mouthful.system.errors import ProblemError

MOST_CARDS = 20_000
MOST_FILE_MB = 10
MOST_FILE_BYTES = MOST_FILE_MB * 1024 * 1024
MOST_TASK_CHARACTERS = 240
MOST_CATEGORY_CHARACTERS = 40
MOST_POINTS = 99
MOST_COLUMNS = 100
# Reading stops here, with room for headings and faulty cards beside a full deck.
MOST_ROWS = MOST_CARDS * 5 // 4

_Item = TypeVar("_Item")


class TooManyCardsError(ProblemError):
    def __init__(self) -> None:
        super().__init__(
            f"It has more than {MOST_CARDS:,} cards, the most that a deck may hold.",
            "Keep the part that you want, or split it into several files.",
        )


def limited(rows: Iterable[_Item]) -> list[_Item]:
    """All of `rows`, or a refusal that does not wait for the end of a huge file."""
    taken = list(islice(rows, MOST_ROWS + 1))
    if len(taken) > MOST_ROWS:
        raise TooManyCardsError
    return taken
