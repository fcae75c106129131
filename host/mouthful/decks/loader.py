"""From a file to a checked deck. A file is known by its contents, since endings often lie."""

import unicodedata
from pathlib import Path

from mouthful.decks import checking
from mouthful.decks.model import Deck
from mouthful.decks.read import anki, entries, foreign, jsonlist, limits, plaintext
from mouthful.decks.read.options import NO_OPTIONS, ReadOptions
from mouthful.decks.read.table import UNLESS_AS_IS, Note, Table
from mouthful.system import text_files
from mouthful.system.errors import ProblemError

_ARCHIVE_STARTS = (b"PK\x03\x04", b"PK\x05\x06")


def read_deck(path: Path, options: ReadOptions = NO_OPTIONS, data: bytes | None = None) -> Deck:
    """A deck that has a card or a problem, or both. With `data`, the path is only its name.

    Each line that was dropped, and each card changed beyond spaces and typography, is among its
    problems or its notes.
    """
    notes: list[Note] = []
    try:
        data = _contents(path) if data is None else data
        table, options = _table(data, path.suffix.lower(), options, notes)
        notes += table.notes
        table.notes = notes  # one list, so that a refusal below sees every note
        found = entries.of_table(table, options)
        if not found:
            fix = "Write one phrase a line, and save it."
            if any(UNLESS_AS_IS in note.message for note in notes):
                fix += " If it has lines that are cards, add --as-is."
            raise ProblemError("It has no cards.", fix)
        deck = checking.check(unicodedata.normalize("NFC", path.stem), found)
    except ProblemError as problem:
        # The encoding, the sheet or the list that was chosen may be the real cause.
        fix = " ".join([problem.fix, *(note.message for note in notes if note.line is None)])
        raise ProblemError(f"Cannot use {path}. {problem.cause}", fix) from problem
    deck.notes = sorted(dict.fromkeys(notes + deck.notes), key=lambda note: note.line or 0)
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


def _table(
    data: bytes, ending: str, options: ReadOptions, notes: list[Note]
) -> tuple[Table, ReadOptions]:
    """The file's rows, and what is left of `options` once they have chosen a sheet or a list."""
    if len(data) > limits.MOST_FILE_BYTES:
        raise ProblemError(
            f"It is larger than {limits.MOST_FILE_MB} MB, the most that a deck's file may be.",
            "Save just the cards in a new file.",
        )
    foreign.refuse_foreign(data)
    if data.startswith(_ARCHIVE_STARTS):
        from mouthful.decks.read import workbook  # its library is slow to import

        return workbook.read(data, options, notes)
    decoded = text_files.decode(data, options.encoding)
    if not decoded.is_unicode:
        notes.append(Note(None, decoded.caveat()))
    if jsonlist.is_json(decoded.text, ending, options):
        return jsonlist.read(decoded.text, options)
    if anki.is_export(decoded.text, options):
        return anki.read(decoded.text, options), options
    if not options.as_is and options.separator is None:
        foreign.refuse_yaml_records(decoded.text, ending)
    return plaintext.read(decoded.text, ending, options), options
