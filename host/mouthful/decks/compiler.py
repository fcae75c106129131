"""Writing a deck in the form that mouthful_core.deckfile reads."""

import hashlib
from typing import NamedTuple

from mouthful.decks import outlines
from mouthful.decks.model import Deck
from mouthful.system.errors import ProblemError
from mouthful_core import cards, deckfile, events, records

_ID_DIGITS = 12


class CompiledDeck(NamedTuple):
    outline: outlines.Outline
    data: bytes

    @property
    def info(self) -> deckfile.DeckInfo:
        return self.outline.info


def compile_deck(deck: Deck) -> CompiledDeck:
    plain = [card for card in deck.cards if card.kind != cards.FACEOFF]
    faceoffs = [card for card in deck.cards if card.kind == cards.FACEOFF]
    bodies = [records.pack(events.DEAL, card.packed()) for card in plain + faceoffs]

    table = bytearray(deckfile.MAGIC)
    offset = len(table) + len(bodies) * deckfile.OFFSET_BYTES
    for body in bodies:
        if offset >> 8 * deckfile.OFFSET_BYTES:
            raise ProblemError(f"{deck.name} is far too large for a gadget.", "Split the deck.")
        table += offset.to_bytes(deckfile.OFFSET_BYTES, "little")
        offset += len(body)
    data = bytes(table) + b"".join(bodies)

    info = deckfile.DeckInfo(
        deck_id=hashlib.sha256(data).hexdigest()[:_ID_DIGITS],
        name=deck.name,
        count=len(bodies),
        plain=len(plain),
        has_frames=any(cards.is_frame(card.kind) for card in plain),
        rules=deck.rules,
        language=deck.language,
    )
    words = [(card.category, *card.texts) for card in plain + faceoffs]
    return CompiledDeck(outlines.of_words(info, words), data)
