"""A deck as the host knows it, after reading and checking."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from mouthful.decks import alphabets
from mouthful.decks.read.options import NO_OPTIONS, ReadOptions
from mouthful.decks.read.rows import Note
from mouthful.system.messages import Message
from mouthful_core import cards


class Card(NamedTuple):
    """`kind` is a constant of mouthful_core.cards; `line` is where its file has the card."""

    kind: int
    texts: tuple[str, ...]
    points: int
    category: str = ""
    line: int = 0

    @classmethod
    def unpacked(cls, packed: bytes) -> Self:
        face = cards.Card(cards.face_of(packed), place=0)
        category, *texts = cards.words_of(packed)
        return cls(face.kind, tuple(texts), face.points, category)

    @property
    def kind_name(self) -> str:
        return cards.KIND_NAMES[self.kind]

    def packed(self) -> bytes:
        return cards.pack(self.kind, self.points, self.category, self.texts)

    def as_json(self) -> dict[str, object]:
        return {
            "kind": self.kind_name,
            "texts": list(self.texts),
            "points": self.points,
            "category": self.category,
        }


class Problem(NamedTuple):
    """Why the card on a line was left out."""

    line: int
    message: Message


@dataclass
class Deck:
    """`notes` are in the order of their lines. Only a bundled deck has `rules` and `language`.

    `unit` is what the lines of its cards count, and `options` are those that it was read with.
    """

    name: str
    cards: list[Card]
    problems: list[Problem] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    rules: str = ""
    language: str = ""
    unit: str = "line"
    options: ReadOptions = NO_OPTIONS

    def as_json(self) -> dict[str, object]:
        return {
            "cards": [card.as_json() for card in self.cards],
            "problems": [problem._asdict() for problem in self.problems],
            "notes": [note._asdict() for note in self.notes],
        }

    def written_in(self) -> str:
        """Which of the gadget's languages goes best with these cards."""
        if self.language:
            return self.language
        letters = alphabets.of(card.texts[0] for card in self.cards)
        if letters.is_russian:
            return "ru"
        # Spanish that was typed without accents has only its name to go by.
        return "es" if letters.is_spanish or self.name.lower().endswith("-es") else "en"
