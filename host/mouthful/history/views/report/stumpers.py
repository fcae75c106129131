"""The cards that stumped everyone, as a deck."""

from collections.abc import Sequence
from pathlib import Path

from mouthful.decks.csv_writer import as_csv
from mouthful.decks.model import Card
from mouthful.decks.read.limits import MOST_CARDS
from mouthful.history.analysis.statistics import Stumper
from mouthful.system import overwrite_guard
from mouthful.system.errors import ProblemError
from mouthful_core.cards import USUAL_POINTS


def save_stumpers(stumpers: Sequence[Stumper], path: Path, force: bool) -> int:
    """Returns the number of cards written."""
    if path.suffix.lower() != ".csv":
        raise ProblemError(f"{path} would not be read as a CSV deck.", "End its name with .csv.")
    if not stumpers:
        raise ProblemError(
            "No dealt card has stumped everyone, so there is no deck to write.",
            "Play more games with dealt cards, and pull them.",
        )
    deck = [
        Card(card.kind, (card.text,), USUAL_POINTS[card.kind], card.category)
        for card in (stumper.card for stumper in stumpers[:MOST_CARDS])
    ]
    overwrite_guard.write_deck(path, as_csv(deck), force)
    return len(deck)
