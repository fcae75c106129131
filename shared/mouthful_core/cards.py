"""Kinds of card, and the bytes that stand for one card in a deck or a log.

The first byte is the kind, plus 16 times the number of texts. The second is the points, which
purple subtracts. The rest is the category and each text in `textcode`, with line feeds between.
"""

from . import textcode

NORMAL, BONUS, FACEOFF, RED, GREEN, YELLOW, ORANGE, BLUE, PURPLE = range(9)
KIND_NAMES = ("normal", "bonus", "faceoff", "red", "green", "yellow", "orange", "blue", "purple")
USUAL_POINTS = (1, 2, 1, 2, 3, 1, 1, 1, -1)
MOST_TEXTS = 4


class Card:
    """What the rules know of a card. Its words stay on flash, at `place` in the game's log."""

    def __init__(self, face: int, place: int) -> None:
        self.kind = face & 15
        self.text_count = face >> 4 & 15
        self.points = -(face >> 8) if self.kind == PURPLE else face >> 8
        self.place = place


def is_frame(kind: int) -> bool:
    return kind >= RED


def pack(kind: int, points: int, category: str, texts: "tuple[str, ...]") -> bytes:
    words = textcode.encode("\n".join((category,) + texts))
    return bytes((kind | len(texts) << 4, abs(points))) + words


def face_of(packed: bytes) -> int:
    """Kind, number of texts and points as one small integer, which costs no heap."""
    if len(packed) < 4 or packed[0] & 15 > PURPLE or not 1 <= packed[0] >> 4 <= MOST_TEXTS:
        raise ValueError("not a card")
    return packed[0] | packed[1] << 8


def words_of(packed: bytes) -> "list[str]":
    """The category, which may be empty, and then each text."""
    words = textcode.decode(packed[2:]).split("\n")
    if len(words) != 1 + (packed[0] >> 4):
        raise ValueError("not a card")
    return words
