"""Rows that could be read another way: a question for a table, and a note for a plain list."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from mouthful.decks.read.layout import headings
from mouthful.decks.read.options import (
    BLANK_LINE,
    GRIDS,
    SEPARATOR_NAMES,
    ReadOptions,
    as_typed,
    is_position,
)
from mouthful.decks.read.rows import Note, Row, Table, listed
from mouthful.decks.read.tidying import is_marked
from mouthful.decks.read.vocabulary import folded
from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message

_MOST_COLUMNS_OFFERED = 3
# Marks or a wide gap between two words. Those that end a sentence or enclose something are not.
_DIVIDER = re.compile(r"(?<=\S)(?: ?[^\w\s'’\".!?()\[\]«»“”*]+ ?|\t|  +)(?=\s*[\w\"(\[«“*])")
_NUMBERED = re.compile(r"\d+ .+|.+ [\d.]*\d")
_NAMES = {separator: name for name, separator in SEPARATOR_NAMES.items()}
_SAMPLE_ROWS = 200
_NEARLY_ALL = 0.8
_MOST_LINES_A_VERSE = 8


class Reading(NamedTuple):
    """`option` is a field of ReadOptions, and `meaning` what it takes for cards with that value."""

    option: str
    value: str
    meaning: Message

    def added_to(self, options: ReadOptions) -> ReadOptions:
        if self.option == "grid":
            return options._replace(grid=self.value)
        return options._replace(column=self.value)

    def __str__(self) -> str:
        return f"{as_typed(self.option, self.value)} takes {self.meaning}"


class UnclearLayoutError(ProblemError):
    def __init__(self, table: Table, positions: list[int], why: str = "") -> None:
        why = why or "more than one column could hold the cards"
        top = Row(0, table.headings) if table.headings else headings.possible(table.rows)
        names = list(map(folded, top.cells)) if top else []
        self.readings = []
        for at in positions[:_MOST_COLUMNS_OFFERED]:
            cells = [row.cell(at)[:30] for row in table.rows if row.cell(at)]
            name = top.cell(at) if top else ""
            is_named = name and names.count(folded(name)) == 1 and not is_position(name)
            if is_named:
                under = cells if table.headings else cells[cells.index(name[:30]) + 1 :]
                self.readings.append(Reading("column", table.part + name, _such_as(under)))
            if not (is_named and table.headings):
                self.readings.append(Reading("column", f"{table.part}{at + 1}", _such_as(cells)))
        self.readings += (Reading("grid", *grid) for grid in GRIDS.items())
        first = listed((top or table.rows[0]).filled())
        cause = f"Its layout is unclear: {why}. Its first row is {first}."
        super().__init__(
            Message("sheet.list.unclear", cause),
            f"Add one of these flags. {'; '.join(map(str, self.readings))}.",
        )


def _such_as(cells: list[str]) -> Message:
    first = listed(cells[:2])
    return Message("sheet.such_as", f"{first} and so on", cards=first)


def notes_on_list(rows: list[Row], texts: list[str]) -> Iterator[Note]:
    """`texts` are the tidied cards that were made of `rows`. Nothing here changes one."""
    if len(texts) < 2 or any(row.cells[1:] for row in rows):
        return
    sample, whole = [text[:300] for text in texts[:_SAMPLE_ROWS]], "Kept each line whole, though"
    counts = Counter(divider for text in sample for divider in _dividers(text))
    if mark := next((each for each in counts if counts[each] >= len(sample) * _NEARLY_ALL), None):
        flag = as_typed("separator", _NAMES.get(mark, mark))
        grid = "If each is a category and its cards, use --grid rows. " if mark == ":" else ""
        said = f'{whole} nearly all have "{mark}". {grid}To cut them there, use {flag}.'
        typed = _NAMES[mark] if mark in ("\t", " ") else mark
        yield Note(None, Message("sheet.note.divided", said, mark=typed))
    elif sum(bool(_NUMBERED.fullmatch(text)) for text in sample) >= len(sample) * _NEARLY_ALL:
        are_words = all(text.count(" ") <= 1 for text in sample)
        fix = "use --separator space" if are_words else "put a tab between them"
        said = f"{whole} nearly all have a number. If that is no part of a card, {fix}."
        yield Note(None, Message("sheet.note.numbered", said))
    runs = [len(list(run)) for _, run in groupby(enumerate(rows), lambda n: n[1].line - n[0])]
    has_bullets = sum(is_marked(row.cell(0)) for row in rows) > len(runs)
    # One stray blank line makes two groups of any list.
    is_short = (
        sorted(runs)[len(runs) // 2] <= _MOST_LINES_A_VERSE
        if runs[2:]
        else runs[0] == runs[-1] <= 4
    )
    if rows[0].source and runs[1:] and max(runs) > 1 and is_short and not has_bullets:
        fix = f"If each group is one card, use --separator {BLANK_LINE}."
        said = f"Made a card of each line, though blank lines part them into groups. {fix}"
        yield Note(None, Message("sheet.note.groups", said, separator=BLANK_LINE))


def _dividers(text: str) -> list[str]:
    # A dash keeps its spaces, or it would cut hyphenated words too.
    marks = (mark if mark == " - " else mark.strip() or mark[:2] for mark in _DIVIDER.findall(text))
    return list(dict.fromkeys(marks))
