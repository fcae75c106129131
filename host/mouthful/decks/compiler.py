"""Writing a deck in the form that mouthful_core.deckfile reads."""

import dataclasses
import hashlib
import io
from typing import NamedTuple

from mouthful.decks import alphabets, names
from mouthful.decks.model import Card, Deck
from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message
from mouthful_core import cards, deckfile, events, records

_ID_DIGITS = 12


class CompiledDeck(NamedTuple):
    info: deckfile.DeckInfo
    data: bytes


def compile_own(deck: Deck) -> list[CompiledDeck]:
    """A user's deck has a file for each alphabet, unless its name says whom it is for."""
    if names.language_of(deck.name):
        return [compile_deck(deck)]
    parts: dict[str, list[Card]] = {}
    for card, alphabet in zip(deck.cards, _alphabets(deck), strict=True):
        parts.setdefault(alphabet, []).append(card)
    return [compile_deck(dataclasses.replace(deck, cards=part)) for part in parts.values()]


def compile_deck(deck: Deck) -> CompiledDeck:
    plain = [card for card in deck.cards if card.kind != cards.FACEOFF]
    ordered = plain + [card for card in deck.cards if card.kind == cards.FACEOFF]
    bodies = [records.pack(events.DEAL, card.packed()) for card in ordered]

    table = bytearray(deckfile.MAGIC)
    offset = len(table) + len(bodies) * deckfile.OFFSET_BYTES
    for body in bodies:
        if offset >> 8 * deckfile.OFFSET_BYTES:
            cause = Message("sheet.too_much", f"{deck.name} is far too large for a gadget.")
            raise ProblemError(cause, "Split the deck.")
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
        categories=list(dict.fromkeys(card.category for card in ordered if card.category)),
        alphabet=alphabets.commonest(_alphabets(deck)),
    )
    return CompiledDeck(info, data)


def decompile(info: deckfile.DeckInfo, data: bytes) -> Deck:
    """The deck that a file on a gadget was compiled from."""
    file = io.BytesIO(data)
    packed = (deckfile.read_card(file, index) for index in range(info.count))
    return Deck(info.name, list(map(Card.unpacked, packed)), language=info.language)


def _alphabets(deck: Deck) -> list[str]:
    return alphabets.of_each(" ".join(card.texts) for card in deck.cards)
