"""The decks that come with Mouthful: one for each game in each language."""

from mouthful import places
from mouthful.decks.model import Deck
from mouthful.decks.reading import read_deck
from mouthful_core.defaults import LANGUAGES

_GAMES = ("original", "ultimate", "challenge", "free")


def bundled_decks() -> list[Deck]:
    return [_read(rules, language) for language in LANGUAGES for rules in _GAMES]


def _read(rules: str, language: str) -> Deck:
    deck = read_deck(places.bundled("decks") / f"{rules}-{language}.csv")
    deck.rules, deck.language = rules, language
    return deck
