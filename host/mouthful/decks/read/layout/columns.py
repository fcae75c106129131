"""Choosing the columns that hold a card's text, kind, points and category."""

import re
from typing import NamedTuple

from mouthful.decks.read import limits
from mouthful.decks.read.layout import headings
from mouthful.decks.read.layout.doubts import UnclearLayoutError
from mouthful.decks.read.options import ReadOptions, is_position
from mouthful.decks.read.rows import MOST_LISTED, Note, Row, Table, is_words, listed
from mouthful.decks.read.vocabulary import Role, folded, heading_of, kind_of, names_cards
from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message
from mouthful_core import cards

_SAMPLE_ROWS = 500
# A column with no more variety than this holds labels, such as categories.
_LABEL_VARIETY = 0.7
_LONGEST_PHRASE = 110
TIMESTAMP = re.compile(r"\d+[./-]\d+[./-]\d+,? \d+:\d\d")
_OTHERWISE = "--column chooses another, and --grid columns takes every column."
_WHO = re.compile(r"\b(name|who|e-?mail|имя|кто|зовут|nombre|quién)\b(?! (a|an|the|some)\b)", re.I)


class Column:
    """What a column's heading says of it, and what a sample of its cells shows."""

    def __init__(self, position: int, name: str, rows: list[Row]) -> None:
        self.position, self.name = position, name
        heading: tuple[Role | None, int, int] = heading_of(name) or (None, 0, 1)
        self.role, self.rank, self.number = heading
        self.cells = [cell for row in rows if (cell := row.cell(position))]
        self.share = len(self.cells) / len(rows)
        self.has_words = sum(map(is_words, self.cells)) * 2 > len(self.cells)
        self.is_varied = self.has_words and len(set(self.cells)) > len(self.cells) * _LABEL_VARIETY
        self.is_long = sum(len(cell) > _LONGEST_PHRASE for cell in self.cells) * 3 > len(self.cells)

    def __str__(self) -> str:
        return f"column {self.position + 1} ({listed([self.name or self.cells[0]])})"


class Roles(NamedTuple):
    """Positions in a row, from 0."""

    texts: list[int]
    kind: int | None
    bonus: int | None
    points: int | None
    category: int | None


def columns_of(names: list[str], rows: list[Row]) -> list[Column]:
    """Each that has a name or a cell."""
    sample, top = rows[:: len(rows) // _SAMPLE_ROWS + 1], Row(0, names)
    width = min(max(len(row.cells) for row in (top, *sample)), limits.MOST_COLUMNS)
    columns = (Column(at, top.cell(at), sample) for at in range(width))
    return [column for column in columns if column.name or column.cells]


def choose(table: Table, options: ReadOptions, notes: list[Note]) -> Roles:
    """By heading where there are any, and else by what the cells hold."""
    columns = columns_of(table.headings or [], table.rows)
    if options.column is not None:
        texts = _with_later_texts(_named(options.column, columns), columns)
    else:
        usual = [column for column in columns if column.position == table.text_column]
        texts = _answers(columns, table) or _texts_by_heading(columns, table) or usual
    others = [column for column in columns if column not in texts]
    may_guess = not options.as_is and table.text_column is None
    kind = _kind(others, may_guess and sum(column.has_words for column in columns) > 1)
    bonus, points, category = (_surest(others, r) for r in (Role.BONUS, Role.POINTS, Role.CATEGORY))
    spare = [c for c in others if c.role in (None, Role.LANGUAGE) and c is not kind and c.cells]
    if kind and not table.headings and max(kind_of(c) or 0 for c in kind.cells) >= cards.FACEOFF:
        # Such a table with no headings is taken to run as ours do: kind, category, points, texts.
        after = [column for column in spare if column.position > kind.position]
        points = next((column for column in after if not column.has_words), None)
        worded = [column for column in after if column.has_words]
        if worded[1:] and (worded[0].share, worded[0].is_varied) < (1, worded[1].is_varied):
            category = worded.pop(0)
        texts = texts or worded
    texts = texts or [_text_by_content(spare, columns, table, options)]
    if options.column is None and table.headings:
        if not kind:
            _doubt_heading(texts[0], [c for c in others if c.role is Role.TEXT] + spare, table)
        unused = [c for c in others if c.name and c not in (kind, bonus, points, category)]
        ignored = [c for c in unused if c.has_words and c.role is not Role.UNUSED]
        if ignored or (others and texts[0].role is not Role.TEXT):
            rest = f", and ignored {_listing(ignored)}" if ignored else ""
            said = f"Took the text from {_listing(texts)}{rest}. {_OTHERWISE}"
            notes.append(Note(None, Message("sheet.note.column", said, number=_numbers(texts))))
    if kind and kind.name and (kind.role is not Role.KIND or kind.rank > 1):
        said = f"Took the kinds of card from {kind}. --as-is ignores it."
        notes.append(Note(None, Message("sheet.note.kinds", said, number=_numbers([kind]))))
    positions = (column.position if column else None for column in (kind, bonus, points, category))
    return Roles([column.position for column in texts], *positions)


def _named(wanted: str, columns: list[Column]) -> Column:
    found = [column for column in columns if column.name and folded(column.name) == folded(wanted)]
    if not found and is_position(wanted):
        position = int(wanted) - 1 if wanted.isdecimal() else ord(wanted.upper()) - ord("A")
        found = [column for column in columns if column.position == position]
    if not found:
        cause = Message("sheet.list.no_column", f'It has no column "{wanted}".', name=wanted)
        raise ProblemError(cause, f"Choose from {_listing(columns)}.")
    return found[0]


def _answers(columns: list[Column], table: Table) -> list[Column]:
    """In a form, the questions that ask for a phrase. Its column of names is who answered."""
    if not any(c.name and c.cells and TIMESTAMP.match(c.cells[0]) for c in columns[:2]):
        return []
    worded = [c for c in columns if c.has_words and not _WHO.search(c.name)]
    numbered = [column for column in worded if column.name[-1:].isdigit()]
    asked = [c for c in worded if c in numbered or c.role in (None, Role.TEXT) or _is_phrases(c)]
    if not asked[1:] or all(map(_is_phrases, asked)):
        return asked
    if numbered or any(column.role is Role.TEXT and column.rank < 2 for column in asked):
        return numbered
    raise UnclearLayoutError(table, [column.position for column in asked])


def _is_phrases(column: Column) -> bool:
    """Whether a question has a word such as "phrase" in it, and is not about one."""
    known = filter(None, map(heading_of, re.findall(r"\w+", column.name)))
    is_named = any(each.role is Role.TEXT and each.rank < 2 for each in known)
    return is_named and column.role in (None, Role.TEXT, Role.BONUS)


def _texts_by_heading(columns: list[Column], table: Table) -> list[Column]:
    # "Card" may head the cards' numbers, but "text" means what it says.
    worded = [column for column in columns if column.has_words] or columns
    able = [c for c in columns if c.role is Role.TEXT and (c in worded or c.rank == 0)]
    best = min(((column.rank, column.number) for column in able), default=None)
    rivals = [column for column in able if (column.rank, column.number) == best]
    if not rivals[1:]:
        return rivals and _with_later_texts(rivals[0], columns)
    if _surest(columns, Role.KIND) and len({folded(column.name) for column in rivals}) == 1:
        return rivals  # as in "kind, text, text, text"
    raise UnclearLayoutError(table, [column.position for column in rivals])


def _with_later_texts(first: Column, columns: list[Column]) -> list[Column]:
    """Followed by "text2" and so on, unless those go with some other first column."""
    texts = [c for c in columns if names_cards(c.name) and first.role is Role.TEXT]
    taken = {column.rank for column in texts if column.number == 1} - {first.rank}
    later = [c for c in texts if c.number > first.number == 1 and c.rank not in taken]
    return [first, *sorted(later, key=lambda column: column.number)]


def _surest(columns: list[Column], role: Role) -> Column | None:
    return min((c for c in columns if c.role is role), key=lambda c: c.rank, default=None)


def _kind(columns: list[Column], may_guess: bool) -> Column | None:
    """In someone else's table, "type" may hold "noun" and "verb", and colours mean nothing."""
    for column in sorted(columns, key=lambda each: (each.role is not Role.KIND, each.rank)):
        kinds = list(map(kind_of, column.cells))
        if column.role is Role.KIND:
            fits = column.rank == 0 or kinds.count(None) * column.share * 2 <= len(kinds)
        else:
            fits = column.role is None and column.has_words and kinds.count(None) * 2 < len(kinds)
            fits &= not column.name or cards.BONUS in kinds
        if fits and (may_guess or (column.role is Role.KIND and column.rank < 2)):
            return column
    return None


def _text_by_content(
    spare: list[Column], columns: list[Column], table: Table, options: ReadOptions
) -> Column:
    able = [c for c in spare if c.has_words] or [c for c in columns if c.has_words] or columns
    if all(column.role is Role.KIND for column in able):
        cause = Message("sheet.list.no_cards", "It has no column of text.")
        raise ProblemError(cause, 'Add one, with the heading "text".')
    if not options.as_is:
        # A column with few cells holds remarks, unless it is a short list under its own name.
        has_names = not table.headings and headings.possible(table.rows) is table.rows[0]
        top = table.rows[0] if has_names else Row(0, [])
        fullest = max(column.share for column in able)
        able = [c for c in able if c.share > fullest / 2 or top.cell(c.position)] or able
        able = [column for column in able if column.is_varied] or able
    # Whoever names a separator is cutting something off the ends of the lines.
    if able[1:] and options.separator is None:
        raise UnclearLayoutError(table, [column.position for column in able])
    return able[0]


def _doubt_heading(text: Column, others: list[Column], table: Table) -> None:
    """A known heading may stand over descriptions, or be one of several categories."""
    rivals = [column for column in others if column.is_varied and column.share > 0.5]
    if text.is_long and (short := [column.position for column in rivals if not column.is_long]):
        raise UnclearLayoutError(table, [*short, text.position], f"{text} is too long for cards")
    are_all = len(rivals) == len(table.headings or ()) - 1 > 1 and rivals[-1].name[-1:].isalpha()
    if are_all and text.rank > 0 and text.name.lower().endswith(("s", "ы")):
        raise UnclearLayoutError(table, [column.position for column in (text, *rivals)])


def _listing(columns: list[Column]) -> str:
    return ", ".join(map(str, columns[:MOST_LISTED]))


def _numbers(columns: list[Column]) -> str:
    return ", ".join(str(column.position + 1) for column in columns)
