"""Saving cards as a deck that is safe to open in a spreadsheet and reads back the same."""

import csv
import hashlib
import io
from collections.abc import Sequence
from pathlib import Path

from mouthful.decks.model import Card
from mouthful.decks.read.apostrophe import guarded
from mouthful.system import outputs, places
from mouthful.system.errors import ProblemError
from mouthful_core import cards

# An empty file is kept here under the hash of each deck that was saved. A deck that is not among
# them has been edited, or is someone else's.
_SAVED_DECKS = "saved-decks"


def write_deck(path: Path, deck_cards: Sequence[Card]) -> None:
    """It replaces a file only if that loses nothing that a person typed."""
    data, saved = as_csv(deck_cards), places.made_data_folder(_SAVED_DECKS)
    fresh = hashlib.sha256(data).hexdigest()
    if path.is_file() and path.stat().st_size:
        there = _hash_of(path)
        if there != fresh and not (saved / there).exists():
            raise ProblemError(
                f"{path} exists, and may have been typed or edited by hand.",
                "Choose another name, or delete it first.",
            )
    outputs.write(saved / fresh, b"")
    outputs.write(path, data)


def _hash_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise ProblemError(
            f"Cannot read {path}: {error.strerror}.", "Choose another name."
        ) from error


def as_csv(deck_cards: Sequence[Card]) -> bytes:
    width = max((len(card.texts) for card in deck_cards), default=1)
    text = io.StringIO()
    text.write(",".join(["kind", "category", "points", *_text_headings(width)]) + "\r\n")
    # Excel splits at semicolons in many countries, and quotes keep a text in one cell there.
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    for card in deck_cards:
        points = abs(card.points) if cards.is_frame(card.kind) else ""
        texts = [*map(guarded, card.texts), *[""] * (width - len(card.texts))]
        writer.writerow([card.kind_name, guarded(card.category), points, *texts])
    # Without a byte-order mark, Excel garbles Cyrillic.
    return text.getvalue().encode("utf-8-sig")


def _text_headings(width: int) -> list[str]:
    return ["text", *(f"text{number}" for number in range(2, width + 1))]
