"""The decks that come with Mouthful, read once."""

from collections import Counter
from functools import cache

from mouthful.decks.bundled import bundled_decks

CODES = ("en", "ru", "es")
USES = ("original", "ultimate", "challenge", "free", "easy")  # a variant need not have a deck
NAMES = [f"{use}-{code}" for use in USES for code in CODES]


@cache
def decks():
    return {deck.name: deck for deck in bundled_decks(CODES)}


def kinds(deck):
    return Counter(card.kind_name for card in deck.cards)
