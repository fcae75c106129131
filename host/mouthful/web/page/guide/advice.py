"""What the guide says at one moment."""

from collections.abc import Iterable
from typing import NamedTuple

from mouthful.languages import Language
from mouthful_core.options import LETTERS

Situation = tuple[str, str, str]  # the title, corner and text of an Advice


class Press(NamedTuple):
    buttons: str  # any one of them, as in "GO" or "B C D"
    meaning: str
    is_hold: bool = False


class Advice(NamedTuple):
    title: str
    corner: str
    text: str
    presses: list[Press]  # the usual one first


def letters(sides: Iterable[int], between: str = " ") -> str:
    return between.join(LETTERS[side] for side in sides)


def lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def sentences(language: Language, *keys: str) -> str:
    return " ".join(language.say(f"guide.{key}") for key in keys)
