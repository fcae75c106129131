"""The decks that come with Mouthful, each named for its game and language, as free-en.csv is."""

from collections.abc import Iterable
from pathlib import Path

from mouthful.decks.loader import read_deck
from mouthful.decks.model import Deck
from mouthful.system import places
from mouthful_core.defaults import LANGUAGES
from mouthful_core.options import RULES


def bundled_decks(languages: Iterable[str] = LANGUAGES) -> list[Deck]:
    """A game or a language need not have one."""
    paths = _paths()
    names = (f"{rules}-{language}" for language in languages for rules in RULES)
    return [_read(paths[name]) for name in names if name in paths]


def named_deck(path: Path, column: str | None = None) -> Deck:
    """The deck in a file or, where there is no such file, the bundled deck of that name."""
    if not path.is_file() and (bundled := _paths().get(str(path))):
        return _read(bundled, column)
    return read_deck(path, column)


def _paths() -> dict[str, Path]:
    return {path.stem: path for path in places.bundled("decks").glob("*.csv")}


def _read(path: Path, column: str | None = None) -> Deck:
    deck = read_deck(path, column)
    deck.rules, deck.language = path.stem.split("-", 1)
    return deck
