"""Making cards of entries, and saying what is wrong with those that cannot be used."""

import re
import unicodedata

from mouthful.decks.model import Card, Deck, Problem
from mouthful.decks.read import limits
from mouthful.decks.read.table import Entry
from mouthful.decks.read.vocabulary import kind_meant_by, kind_of
from mouthful.decks.typography import clean, missing
from mouthful.system.terminal import printable
from mouthful_core import cards
from mouthful_gadget.screen.layout import fits_one_screen

_POINTS = re.compile(r"([-+]?) ?(\d{1,9})(?:[.,]0*)? ?(?:p[a-z]*|очк\w*|балл\w*)?\.?", re.I)
# What a spreadsheet leaves in a cell that it took for a formula or a date.
_SPOILED = re.compile(
    r"#(NAME\?|REF!|VALUE!|N/A|DIV/0!|ERROR!|ИМЯ\?|ЗНАЧ!|ССЫЛКА!|Н/Д)|\d{4}-\d\d-\d\d [\d:]{8}"
)
_QUOTED_CHARACTERS = 40
_NAMED_CHARACTERS = 3


class _UnusableError(Exception):
    """The message says why an entry makes no card."""


def check(name: str, entries: list[Entry]) -> Deck:
    deck = Deck(name, [])
    has_frames = _is_mostly_frames(entries)
    first_lines: dict[frozenset[str], int] = {}
    for entry in entries:
        try:
            card = _card(entry, has_frames)
            identity = frozenset(map(_as_spoken, card.texts))
            if identity in first_lines:
                raise _UnusableError(
                    f"{_quoted(card.texts[0])} is a repeat of line {first_lines[identity]}."
                )
        except _UnusableError as fault:
            deck.problems.append(Problem(entry.line, str(fault)))
        else:
            first_lines[identity] = entry.line
            deck.cards.append(card)
    if len(deck.cards) > limits.MOST_CARDS:
        raise limits.TooManyCardsError
    deck.notes += _notes_on_ignored_cells(entries, has_frames)
    return deck


def _is_mostly_frames(entries: list[Entry]) -> bool:
    kinds = (kind_of(entry.kind) for entry in entries if any(entry.texts))
    frames = [cards.is_frame(kind) for kind in kinds if kind is not None]
    lead = sum(frames) * 2 - len(frames)
    return lead > 0 or (lead == 0 and frames[:1] == [True])


def _card(entry: Entry, has_frames: bool) -> Card:
    if entry.fault:
        raise _UnusableError(entry.fault)
    kind = _kind(entry.kind)
    texts = tuple(filter(None, map(clean, entry.texts)))
    if not texts:
        raise _UnusableError("The card is empty: it has no text.")
    if cards.is_frame(kind) != has_frames:
        raise _UnusableError(
            f"A {cards.KIND_NAMES[kind]} card cannot be mixed with frames. Give it a colour."
            if has_frames
            else "Frames cannot be mixed with other kinds. Give them a Challenge deck of their own."
        )
    if len(texts) > cards.MOST_TEXTS:
        raise _UnusableError(f"The card has {len(texts)} texts; the most is {cards.MOST_TEXTS}.")
    if len(texts) > 1 and kind < cards.FACEOFF:
        raise _UnusableError(
            f"A {cards.KIND_NAMES[kind]} card has one phrase, and this has {len(texts)}."
            " Give each its own row, or make the kind faceoff."
        )
    for text in texts:
        _check_text(text, is_task=has_frames)
    return Card(kind, texts, _points(entry.points, kind), _category(entry.category), entry.line)


def _kind(cell: str) -> int:
    kind = kind_of(cell)
    if kind is None:
        meant = kind_meant_by(cell)
        cure = f"Is it {meant}?" if meant else f"Use one of {', '.join(cards.KIND_NAMES)}."
        raise _UnusableError(f"Unknown kind {_quoted(cell)}. {cure}")
    return kind


def _check_text(text: str, is_task: bool) -> None:
    if _SPOILED.fullmatch(text):
        raise _UnusableError(
            f"The spreadsheet turned this into {_quoted(text)}. Type it again with ' in front."
        )
    if lacking := missing(text):
        if "\ufffd" in lacking:
            raise _UnusableError(f"{_quoted(text)} has a damaged character. Type it again.")
        named = ", ".join(map(_described, lacking[:_NAMED_CHARACTERS]))
        raise _UnusableError(f"{_quoted(text)} has a character that the font lacks: {named}.")
    is_overlong = len(text) > limits.MOST_TASK_CHARACTERS
    if is_task and is_overlong:
        raise _UnusableError(
            f"{_quoted(text)} is too long: {len(text)} characters,"
            f" and a task may have {limits.MOST_TASK_CHARACTERS}."
        )
    if not is_task and (is_overlong or not fits_one_screen(text)):
        raise _UnusableError(f"{_quoted(text)} is too long: a phrase must fit one screen.")


def _points(cell: str, kind: int) -> int:
    if not (cell and cards.is_frame(kind)):
        return cards.USUAL_POINTS[kind]
    match = _POINTS.fullmatch(clean(cell).removeprefix("'"))
    if not match or not 1 <= int(match[2]) <= limits.MOST_POINTS:
        raise _UnusableError(
            f"Points must be a whole number from 1 to {limits.MOST_POINTS}, not {_quoted(cell)}."
        )
    if kind == cards.PURPLE:
        return -int(match[2])
    if match[1] not in ("", "+"):
        raise _UnusableError(f"Only a purple card takes points away, and this has {_quoted(cell)}.")
    return int(match[2])


def _category(cell: str) -> str:
    """A category is only a caption, so it is trimmed to what can be shown and costs no card."""
    text = clean(cell)[: limits.MOST_CATEGORY_CHARACTERS]
    return clean(text.translate(dict.fromkeys(map(ord, missing(text)))))


def _notes_on_ignored_cells(entries: list[Entry], has_frames: bool) -> list[str]:
    notes = []
    categories = dict.fromkeys(entry.category for entry in entries)
    if trimmed := [cell for cell in categories if _category(cell) != clean(cell)]:
        notes.append(f"Trimmed categories such as {_quoted(trimmed[0])} to what can be shown.")
    if not has_frames and any(map(_has_unusual_points, entries)):
        notes.append("Ignored the points, which apply only to frames. A bonus card is worth 2.")
    return notes


def _has_unusual_points(entry: Entry) -> bool:
    return entry.points not in ("", str(cards.USUAL_POINTS[kind_of(entry.kind) or cards.NORMAL]))


def _as_spoken(text: str) -> str:
    return text.lower().rstrip(".!? ") or text


def _quoted(text: str) -> str:
    ending = "..." if len(text) > _QUOTED_CHARACTERS else ""
    return f'"{printable(text[:_QUOTED_CHARACTERS])}{ending}"'


def _described(char: str) -> str:
    return f"{printable(char)} (U+{ord(char):04X} {unicodedata.name(char, 'unnamed').lower()})"
