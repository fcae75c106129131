"""From a file to a checked deck. A file is known by its contents, since endings often lie."""

import unicodedata
from pathlib import Path

from mouthful.decks import checking
from mouthful.decks.model import Deck
from mouthful.decks.read import (
    anki,
    encoding,
    entries,
    foreign,
    jsonlist,
    limits,
    plaintext,
    workbook,
)
from mouthful.decks.read.table import Table
from mouthful.system.errors import ProblemError


def read_deck(path: Path, column: str | None = None) -> Deck:
    """A deck that has a card or a problem, or both. `column` names the column of text."""
    try:
        table, column = _table(_contents(path), path.suffix.lower(), column)
        found = entries.of_table(table, column)
        if not found:
            raise ProblemError("It has no cards.", "Write one phrase a line, and save it.")
        deck = checking.check(unicodedata.normalize("NFC", path.stem), found)
    except ProblemError as problem:
        raise ProblemError(f"Cannot use {path}. {problem.cause}", problem.cure) from problem
    deck.notes[:0] = table.notes
    return deck


def _contents(path: Path) -> bytes:
    if path.is_dir():
        raise ProblemError("It is a folder.", "Name the deck's file.")
    try:
        with path.open("rb") as file:
            data = file.read(limits.MOST_FILE_BYTES + 1)
    except FileNotFoundError as error:
        raise ProblemError("There is no such file.", "Check its name and folder.") from error
    except OSError as error:
        raise ProblemError(
            f"{error.strerror}.", "Close any program that has it open, and check its permissions."
        ) from error
    if len(data) > limits.MOST_FILE_BYTES:
        raise ProblemError(
            f"It is larger than {limits.MOST_FILE_MB} MB, the most that a deck's file may be.",
            "Save just the cards in a new file.",
        )
    return data


def _table(data: bytes, ending: str, column: str | None) -> tuple[Table, str | None]:
    """The file's rows, and what is left of `column` once it has chosen a sheet or a list."""
    foreign.refuse_foreign(data)
    if workbook.is_archive(data):
        return workbook.read(data, column)
    notes: list[str] = []
    text = encoding.decode(data, notes)
    if jsonlist.is_json(text, ending):
        table, column = jsonlist.read(text, column)
    elif anki.is_export(text):
        table = anki.read(text)
    else:
        table = plaintext.read(text, ending, column)
    table.notes[:0] = notes
    return table, column
