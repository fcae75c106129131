"""The decks that come with Mouthful: one for each game in each language."""

from pathlib import Path

from mouthful import places
from mouthful.decks.model import Deck
from mouthful.decks.reading import read_deck
from mouthful_core.defaults import LANGUAGES
from mouthful_core.options import RULES

_NAMES = [f"{rules}-{language}" for language in LANGUAGES for rules in RULES]


def bundled_decks() -> list[Deck]:
    return [_read(name) for name in _NAMES]


def named_deck(path: Path, column: str | None = None) -> Deck:
    """The deck in a file or, where there is no such file, the bundled deck of that name."""
    if str(path) in _NAMES and not path.is_file():
        return _read(str(path), column)
    return read_deck(path, column)


def _read(name: str, column: str | None = None) -> Deck:
    deck = read_deck(places.bundled("decks") / f"{name}.csv", column)
    deck.rules, deck.language = name.split("-")
    return deck
