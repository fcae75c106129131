"""Saving cards as a deck that is safe to open in a spreadsheet and reads back the same."""

import csv
from collections.abc import Sequence
from pathlib import Path

from mouthful.decks.model import Card
from mouthful.decks.read.markers import guarded
from mouthful.system import outputs
from mouthful_core import cards

# A spreadsheet saves a deck without these quotes, so one that was edited there does not match.
_OWN_FORM = rb'\xef\xbb\xbfkind,category,points,text[,text\d]*\r\n(?:".*"\r\n)*+\Z'


def write_deck(path: Path, deck_cards: Sequence[Card]) -> None:
    outputs.check_replaceable(path, _OWN_FORM, "a deck as Mouthful saved it")
    width = max((len(card.texts) for card in deck_cards), default=1)
    # Without a byte-order mark, Excel garbles Cyrillic.
    with (
        outputs.replacing(path) as draft,
        draft.open("w", encoding="utf-8-sig", newline="") as file,
    ):
        file.write(",".join(["kind", "category", "points", *_text_headings(width)]) + "\r\n")
        # Excel splits at semicolons in many countries, and quotes keep a text in one cell there.
        writer = csv.writer(file, quoting=csv.QUOTE_ALL)
        for card in deck_cards:
            points = abs(card.points) if cards.is_frame(card.kind) else ""
            texts = [*map(guarded, card.texts), *[""] * (width - len(card.texts))]
            writer.writerow([card.kind_name, guarded(card.category), points, *texts])


def _text_headings(width: int) -> list[str]:
    return ["text", *(f"text{number}" for number in range(2, width + 1))]
