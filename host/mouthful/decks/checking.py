"""Making cards of entries, and saying what is wrong with those that cannot be used."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from mouthful.decks.model import Card, Deck, Problem
from mouthful.decks.read import limits
from mouthful.decks.read.rows import Entry, Note
from mouthful.decks.read.vocabulary import kind_meant_by, kind_of
from mouthful.decks.typography import clean, missing
from mouthful.system.messages import Message
from mouthful.system.terminal import printable
from mouthful_core import cards
from mouthful_gadget.screen.layout import fits_one_screen

_POINTS = re.compile(r"([-+]?) ?(\d{1,9})(?:[.,]0*)? ?(?:p[a-z]*|очк\w*|балл\w*)?\.?", re.I)
# What a spreadsheet leaves in a cell that it took for a formula.
_SPOILED = re.compile(
    r"#(NAME\?|N/A|ИМЯ\?|Н/Д|(REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR|ЗНАЧ|ССЫЛКА|ДЕЛ/0|ЧИСЛО)!)"
    r"|#(¿NOMBRE\?|N/D|¡(REF|VALOR|DIV/0|NUM|NULO)!)"
)
_QUOTED_CHARACTERS = 40
_NAMED_CHARACTERS = 3


class _UnusableError(Exception):
    """The message says why an entry makes no card."""

    def __init__(self, kind: str, english: str, /, **fields: object) -> None:
        self.message = Message(f"sheet.card.{kind}", english, **fields)


def check(name: str, entries: list[Entry], unit: str) -> Deck:
    deck = Deck(name, [], unit=unit)
    has_frames = _is_mostly_frames(entries)
    _check_size(entries, limits.MOST_OF_TASKS if has_frames else limits.MOST_OF_PHRASES)
    first_lines: dict[frozenset[str], int] = {}
    for entry in entries:
        if entry.fault:
            deck.problems.append(Problem(entry.line, entry.fault))
            continue
        try:
            card = _card(entry, has_frames)
            identity = frozenset(map(_as_spoken, card.texts))
            if identity in first_lines:
                text, first = _quoted(card.texts[0]), first_lines[identity]
                said = f"{text} is a repeat of {unit} {first}."
                raise _UnusableError("repeat", said, text=text, line=first)
        except _UnusableError as fault:
            deck.problems.append(Problem(entry.line, fault.message))
        else:
            first_lines[identity] = entry.line
            deck.cards.append(card)
            deck.notes += _notes_on_ignored_cells(entry, card)
    if len(deck.cards) > limits.MOST_CARDS:
        raise limits.TooLargeError
    return deck


def _check_size(entries: list[Entry], most_characters: int) -> None:
    lengths = (len(text) for entry in entries for text in entry.texts)
    if sum(length for length in lengths if length <= limits.MOST_CELL_CHARACTERS) > most_characters:
        raise limits.TooLargeError(most_characters, "characters in its cards")


def _is_mostly_frames(entries: list[Entry]) -> bool:
    kinds = (kind_of(entry.kind) for entry in entries if any(entry.texts))
    frames = [cards.is_frame(kind) for kind in kinds if kind is not None]
    lead = sum(frames) * 2 - len(frames)
    return lead > 0 or (lead == 0 and frames[:1] == [True])


def _card(entry: Entry, has_frames: bool) -> Card:
    kind = _kind(entry.kind)
    for cell in (*entry.texts, entry.points):
        if len(cell) > limits.MOST_CELL_CHARACTERS:
            raise _too_long(cell, f"{len(cell):,} characters")
    texts = tuple(filter(None, map(clean, entry.texts)))
    if not texts:
        raise _UnusableError("empty", "The card is empty: it has no text.")
    if cards.is_frame(kind) != has_frames:
        raise _UnusableError(
            "mixed",
            f"A {cards.KIND_NAMES[kind]} card cannot be mixed with frames. Give it a colour."
            if has_frames
            else "Frames cannot be mixed with other kinds. "
            "Give them a Challenge deck of their own.",
        )
    if len(texts) > cards.MOST_TEXTS:
        said = f"The card has {len(texts)} texts; the most is {cards.MOST_TEXTS}."
        raise _UnusableError("texts", said, most=cards.MOST_TEXTS)
    for text in texts:
        _check_text(text, is_task=has_frames)
    return Card(kind, texts, _points(entry.points, kind), _category(entry.category), entry.line)


def _kind(cell: str) -> int:
    kind = kind_of(cell)
    if kind is None:
        meant = kind_meant_by(cell)
        text, kinds = _quoted(cell), ", ".join(cards.KIND_NAMES)
        fix = f"Is it {meant}?" if meant else f"Use one of {kinds}."
        raise _UnusableError("kind", f"Unknown kind {text}. {fix}", text=text, kinds=kinds)
    return kind


def _check_text(text: str, is_task: bool) -> None:
    if _SPOILED.fullmatch(text):
        said = f"The spreadsheet turned this into {_quoted(text)}. Type it again with ' in front."
        raise _UnusableError("spoiled", said, text=_quoted(text))
    if lacking := missing(text):
        if "\ufffd" in lacking:
            said = f"{_quoted(text)} has a damaged character. Type it again."
            raise _UnusableError("damaged", said, text=_quoted(text))
        named = ", ".join(map(_described, lacking[:_NAMED_CHARACTERS]))
        said = f"{_quoted(text)} has a character that the font lacks: {named}."
        signs = " ".join(lacking[:_NAMED_CHARACTERS])
        raise _UnusableError("font", said, text=_quoted(text), signs=signs)
    is_overlong = len(text) > limits.MOST_TASK_CHARACTERS
    if is_task and is_overlong:
        most = limits.MOST_TASK_CHARACTERS
        raise _too_long(text, f"{len(text)} characters, and a task may have {most}")
    if not is_task and (is_overlong or not fits_one_screen(text)):
        raise _too_long(text, "a phrase must fit one screen")


def _too_long(text: str, why: str) -> _UnusableError:
    return _UnusableError("long", f"{_quoted(text)} is too long: {why}.", text=_quoted(text))


def _points(cell: str, kind: int) -> int:
    if not (cell and cards.is_frame(kind)):
        return cards.USUAL_POINTS[kind]
    match = _POINTS.fullmatch(clean(cell).removeprefix("'"))
    if not match or not 1 <= int(match[2]) <= limits.MOST_POINTS:
        said = f"Points must be a whole number from 1 to {limits.MOST_POINTS}, not {_quoted(cell)}."
        raise _UnusableError("points", said, most=limits.MOST_POINTS)
    if kind == cards.PURPLE:
        return -int(match[2])
    if match[1] not in ("", "+"):
        said = f"Only a purple card takes points away, and this has {_quoted(cell)}."
        raise _UnusableError("points", said, most=limits.MOST_POINTS)
    return int(match[2])


@lru_cache(maxsize=256)
def _category(cell: str) -> str:
    """A category is only a caption, so it is trimmed to what can be shown and costs no card."""
    text = clean(cell[: limits.MOST_CELL_CHARACTERS])[: limits.MOST_CATEGORY_CHARACTERS]
    return clean(text.translate(dict.fromkeys(map(ord, missing(text)))))


def _notes_on_ignored_cells(entry: Entry, card: Card) -> Iterator[Note]:
    if card.category != clean(entry.category[: limits.MOST_CELL_CHARACTERS]):
        said = "Trimmed the category to what can be shown."
        yield Note(entry.line, Message("sheet.note.category", said), entry.category)
    if not cards.is_frame(card.kind) and entry.points not in ("", str(card.points)):
        said = "Ignored the points, which apply only to frames. A bonus card is worth 2."
        yield Note(entry.line, Message("sheet.note.points", said), entry.points)


def _as_spoken(text: str) -> str:
    return text.lower().lstrip("¿¡").rstrip(".!? ") or text


def _quoted(text: str) -> str:
    ending = "..." if len(text) > _QUOTED_CHARACTERS else ""
    return f'"{printable(text[:_QUOTED_CHARACTERS])}{ending}"'


def _described(char: str) -> str:
    return f"{printable(char)} (U+{ord(char):04X} {unicodedata.name(char, 'unnamed').lower()})"
