"""How large a deck may be. Each limit also bounds the time and the memory of reading it."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message

T = TypeVar("T")

MOST_CARDS = 20_000
MOST_FILE_MB = 10
MOST_FILE_BYTES = MOST_FILE_MB * 1024 * 1024
MOST_UNPACKED_MB = 50
MOST_TASK_CHARACTERS = 240
# Room for a task's accents and spare spaces. Tidying a far longer text would be slow.
MOST_CELL_CHARACTERS = 2 * MOST_TASK_CHARACTERS
# For a whole deck: one longest text on each card.
MOST_OF_TASKS = MOST_CARDS * MOST_TASK_CHARACTERS
MOST_OF_PHRASES = MOST_CARDS * 130
MOST_CATEGORY_CHARACTERS = 40
MOST_POINTS = 99
MOST_COLUMNS = 100
# Reading stops here, with room for headings and faulty cards beside a full deck.
MOST_ROWS = MOST_CARDS * 5 // 4
MOST_FILLED_LINES = MOST_CARDS * 5
MOST_CELLS = 2_000_000
# A spreadsheet may save all of its empty rows.
MOST_LINES = 1_100_000
MOST_MARKUP_CHARACTERS = 1_000_000


class TooLargeError(ProblemError):
    def __init__(self, most: int = MOST_CARDS, things: str = "cards") -> None:
        super().__init__(
            Message(
                "sheet.list.too_large",
                f"It has more than {most:,} {things}, the most that a deck may hold.",
            ),
            "Keep the part that you want, or split it into several files.",
        )


def limited(rows: Iterable[T]) -> list[T]:
    """All of `rows`, or a refusal that does not wait for the end of a huge file."""
    taken = list(islice(rows, MOST_ROWS + 1))
    if len(taken) > MOST_ROWS:
        raise TooLargeError
    return taken


def lines_of(text: str) -> list[str]:
    if text.count("\n") > MOST_LINES:
        raise TooLargeError(MOST_LINES, "lines")
    lines = text.split("\n")
    filled = [text for line in lines if (text := line.strip(" \t,;"))]
    if len(filled) > MOST_FILLED_LINES:
        raise TooLargeError(MOST_FILLED_LINES, "lines of text")
    if sum(map("".join(filled).count, "\t,;|")) > MOST_CELLS:
        raise TooLargeError(MOST_CELLS, "cells")
    return lines


def check_markup_size(text: str, name: str) -> None:
    """The parsers of Markdown and YAML take seconds over a megabyte."""
    if len(text) > MOST_MARKUP_CHARACTERS:
        raise TooLargeError(MOST_MARKUP_CHARACTERS, f"characters of {name}")
    if text.count("\n") + text.count(",") > MOST_FILLED_LINES:
        raise TooLargeError(MOST_FILLED_LINES, f"lines and commas of {name}")
