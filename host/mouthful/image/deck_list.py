"""The decks that a gadget gets, as its settings list them."""

import copy
from collections.abc import Callable, Sequence
from typing import Any

from mouthful.decks import names
from mouthful.decks.bundled import namesake
from mouthful.decks.compiler import CompiledDeck
from mouthful_core import defaults
from mouthful_core.deckfile import DeckInfo

_MOST_CATEGORIES = 32  # of one deck, since the gadget holds them on its heap

# The bundled decks of a gadget's languages.
Bundled = Callable[[list[str]], list[CompiledDeck]]


def languages_for(settings: dict[str, Any]) -> list[str]:
    """A further language costs room, so it is flashed only for those who name it."""
    readers = (settings, *settings.get("guests", ()))
    named = (reader["language"] for reader in readers if reader.get("language"))
    return list(dict.fromkeys([*defaults.LANGUAGES, *named]))


def placed(own: DeckInfo) -> DeckInfo:
    """A user's deck gets the language that its name ends in, and its bundled namesake's game."""
    info = copy.copy(own)
    info.name, info.rules = namesake(own.name) or (own.name, "")
    # A deck that was kept may be in a language that only another installation knows.
    info.language = names.language_of(own.name) or own.language
    return info


def in_order(own: Sequence[DeckInfo], bundled: Sequence[DeckInfo]) -> list[DeckInfo]:
    """The user's decks come first, but one with a bundled deck's name takes its place."""
    replacing = {deck.name: deck for deck in own if deck.rules}
    ours = [replacing.pop(deck.name, deck) for deck in bundled]
    return [*(deck for deck in own if not deck.rules), *ours, *replacing.values()]


def is_abridged(deck: DeckInfo) -> bool:
    """Whether the deck has so many categories that its entry lists only the chosen ones."""
    return len(deck.categories) > _MOST_CATEGORIES


def entry(deck: DeckInfo, chosen_categories: Sequence[str]) -> list[object]:
    """The arguments of a DeckInfo, for the gadget's settings."""
    return [
        deck.deck_id,
        deck.name,
        deck.count,
        deck.plain,
        deck.has_frames,
        deck.rules,
        deck.language,
        [name for name in deck.categories if name in chosen_categories or not is_abridged(deck)],
        deck.alphabet,
    ]


def category_names(bundled: Sequence[DeckInfo]) -> list[dict[str, str]]:
    """Each bundled category's name by language. A game's decks have them in the same order."""
    found: dict[tuple[str, int, int], dict[str, str]] = {}
    for deck in bundled:
        for place, category in enumerate(deck.categories):
            key = deck.rules, len(deck.categories), place
            found.setdefault(key, {})[deck.language] = category
    return [each for each in found.values() if len(each) > 1]
