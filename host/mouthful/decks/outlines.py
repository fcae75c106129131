"""What there is to know about a compiled deck, short of its cards."""

import copy
import io
from collections.abc import Sequence
from typing import NamedTuple

from mouthful.decks import alphabets
from mouthful_core import cards, deckfile


class Outline(NamedTuple):
    """`category_count` includes any that `info` leaves out, as it may if it came off a gadget."""

    info: deckfile.DeckInfo
    alphabets: list[str]
    category_count: int


def of_words(info: deckfile.DeckInfo, words: Sequence[Sequence[str]]) -> Outline:
    """`words` has, for each card, its category and then its texts."""
    filled = copy.copy(info)
    filled.categories = list(dict.fromkeys(card[0] for card in words if card[0]))
    needed = alphabets.needed_for(" ".join(card[1:]) for card in words)
    return Outline(filled, needed, len(filled.categories))


def of_file(info: deckfile.DeckInfo, data: bytes) -> Outline:
    file = io.BytesIO(data)
    packed = (deckfile.read_card(file, index) for index in range(info.count))
    return of_words(info, [cards.words_of(card) for card in packed])
