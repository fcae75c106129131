"""From a file to a checked deck."""

import csv
from pathlib import Path

from mouthful.decks.model import Card, Deck
from mouthful_core import cards


def read_deck(path: Path, column: str | None = None) -> Deck:
    lines = path.read_text(encoding="utf-8-sig").splitlines()
    if lines and "text" in lines[0].split(","):
        rows = list(csv.DictReader(lines))
    else:
        rows = [{"text": line} for line in lines if line]
    deck = Deck(path.stem, [])
    for row in rows:
        kind = cards.KIND_NAMES.index(row.get("kind") or "normal")
        texts = tuple(row[key] for key in ("text", "text2", "text3", "text4") if row.get(key))
        points = int(row.get("points") or cards.USUAL_POINTS[kind])
        deck.cards.append(Card(kind, texts, points, row.get("category") or ""))
    return deck
