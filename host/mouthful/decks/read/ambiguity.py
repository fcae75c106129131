"""Noticing that a plain list could be read another way. Nothing here changes a card."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from statistics import median

from mouthful.decks.read import markers
from mouthful.decks.read.options import BLANK_LINE, SEPARATOR_NAMES, as_typed
from mouthful.decks.read.table import Note, Row

_SAMPLE_ROWS = 200
_SAMPLE_CHARACTERS = 300
_FEWEST_ROWS = 3
_NEARLY_ALL = 0.8
_MOST_LINES_A_VERSE = 8
# Between two words: marks, a wide gap, or the space beside a lone word's number.
_DIVIDER = re.compile(r"(?<=[\w.!?)])(?: ?[^\w\s'’\".!?()]+ ?|\t|  +)(?=\s*[\w\"(\[])")
_NUMBERED_WORD = re.compile(r"\S+ [\d.]+|\d+ \S+")
_NAMES = {separator: name for name, separator in SEPARATOR_NAMES.items()}


def notes(rows: list[Row], texts: list[str]) -> Iterator[Note]:
    """`texts` are the cards that were made of `rows`."""
    if len(rows) < _FEWEST_ROWS:
        return
    if divider := _on_every_line(texts[:_SAMPLE_ROWS]):
        cure = as_typed("separator", _NAMES.get(divider, divider))
        doubt = f'"{divider}" in them. If that lies between a card and something else'
        if divider == " ":
            doubt = "a number. If that is no part of the card"
        yield Note(None, f"Kept each line whole, though nearly all have {doubt}, use {cure}.")
    if _has_verses(rows):
        yield Note(
            None,
            "Made a card of each line, though blank lines part them into groups."
            f" If each group is one card, use --separator {BLANK_LINE}.",
        )


def _on_every_line(texts: list[str]) -> str | None:
    """Of the dividers that nearly every line has, the first."""
    found = [_dividers(text[:_SAMPLE_CHARACTERS]) for text in texts]
    counts = Counter(divider for dividers in found for divider in dividers)
    return next((each for each in counts if counts[each] >= len(texts) * _NEARLY_ALL), None)


def _dividers(text: str) -> list[str]:
    if _NUMBERED_WORD.fullmatch(text):
        return [" "]
    # A dash keeps its spaces, or it would cut hyphenated words too.
    marks = (mark if mark == " - " else mark.strip() or mark[:2] for mark in _DIVIDER.findall(text))
    return list(dict.fromkeys(marks))


def _has_verses(rows: list[Row]) -> bool:
    runs = groupby(enumerate(rows), lambda numbered: numbered[1].line - numbered[0])
    lengths = [len(list(run)) for _, run in runs]
    has_bullets = sum(markers.is_marked(row.cell(0)) for row in rows) > len(lengths)
    return (
        1 < len(lengths) < len(rows) and median(lengths) <= _MOST_LINES_A_VERSE and not has_bullets
    )
