"""From a file to a checked deck."""

import unicodedata
from collections.abc import Callable
from pathlib import Path

from mouthful.decks import checking
from mouthful.decks.model import Deck
from mouthful.decks.read import formats, layout, limits, tidying
from mouthful.decks.read.layout import doubts
from mouthful.decks.read.layout.doubts import Reading, UnclearLayoutError
from mouthful.decks.read.options import NO_OPTIONS, ReadOptions
from mouthful.decks.read.rows import UNLESS_AS_IS, Note
from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message

Ask = Callable[[Path, UnclearLayoutError], Reading | None]


class UnreadableDeckError(ProblemError):
    def __init__(self, path: Path, problem: ProblemError, guesses: list[Message]) -> None:
        super().__init__(f"Cannot use {path}. {problem.cause}", " ".join([problem.fix, *guesses]))
        self.guesses = guesses


def read_deck(
    path: Path, options: ReadOptions = NO_OPTIONS, data: bytes | None = None, ask: Ask | None = None
) -> Deck:
    """A deck that has a card or a problem, or both. With `data`, the path is only its name.

    Each line that was dropped, and each card changed beyond spaces and typography, is among its
    problems or its notes. `ask` may settle a layout that is unclear.
    """
    notes: list[Note] = []
    try:
        data = _contents(path) if data is None else data
        return _deck(path, data, options, notes)
    except ProblemError as problem:
        if ask and isinstance(problem, UnclearLayoutError) and (reading := ask(path, problem)):
            return read_deck(path, reading.added_to(options), data, ask)
        # The encoding, the sheet or the list that was chosen may be the real cause.
        guesses = [note.message for note in notes if note.line is None]
        raise UnreadableDeckError(path, problem, guesses) from problem


def _deck(path: Path, data: bytes, given: ReadOptions, notes: list[Note]) -> Deck:
    if len(data) > limits.MOST_FILE_BYTES:
        cause = f"It is larger than {limits.MOST_FILE_MB} MB, the most that a deck's file may be."
        raise ProblemError(
            Message("sheet.list.too_large", cause), "Save just the cards in a new file."
        )
    try:
        table, options = formats.read(data, path.suffix.lower(), given, notes)
    except RecursionError as error:
        raise ProblemError(
            Message("sheet.list.foreign", "It is nested too deeply."),
            "Save the cards as a flat list.",
        ) from error
    entries, is_loose = layout.entries_of(table, options, notes)
    entries = tidying.tidied(entries, is_loose, options.as_is, notes)
    if not entries:
        fix = "Write one phrase a line, and save it."
        if any(UNLESS_AS_IS in note.message for note in notes):
            fix += " If it has lines that are cards, add --as-is."
        raise ProblemError(Message("sheet.list.no_cards", "It has no cards."), fix)
    if is_loose and options.separator is None:
        notes += doubts.notes_on_list(
            table.rows, [text for entry in entries for text in entry.texts]
        )
    deck = checking.check(unicodedata.normalize("NFC", path.stem), entries, table.unit)
    deck.notes = sorted(dict.fromkeys(notes + deck.notes), key=lambda note: note.line or 0)
    deck.options = given
    return deck


def _contents(path: Path) -> bytes:
    if path.is_dir():
        raise ProblemError("It is a folder.", "Name the deck's file.")
    try:
        with path.open("rb") as file:
            return file.read(limits.MOST_FILE_BYTES + 1)
    except FileNotFoundError as error:
        raise ProblemError("There is no such file.", "Check its name and folder.") from error
    except OSError as error:
        raise ProblemError(
            f"{error.strerror}.", "Close any program that has it open, and check its permissions."
        ) from error
