"""Bringing text to the characters that the gadget's font has, where that changes no word."""

import re
import unicodedata
from functools import cache

from mouthful_gadget.screen.font import has_glyph

_TYPOGRAPHY = str.maketrans(
    {
        **dict.fromkeys("‘’‚‛‹›ʼ′´", "'"),
        **dict.fromkeys("“”„‟″", '"'),
        **dict.fromkeys("‐‑‒–—―−", "-"),
        "⁄": "/",
        "…": "...",
    }
)
_PLAIN = re.compile("[\x00-\x7fА-яЁё]*")  # most cards, and nothing in them needs a stand-in
# Dictionaries mark the stress in Russian words.
_STRESS = re.compile("(?<=[аеёиоуыэюяАЕЁИОУЫЭЮЯ])[\u0300\u0301]")
_MIXED_NUMBER = re.compile(r"(?<=[0-9])(?=[⅐-⅞])")
_POWERS = "⁰⁴⁵⁶⁷⁸⁹"  # as plain digits they would make another number


def clean(text: str) -> str:
    """One line with single spaces. A character with no stand-in stays, for `missing` to find."""
    if not _PLAIN.fullmatch(text):
        text = unicodedata.normalize(
            "NFC", _STRESS.sub("", _MIXED_NUMBER.sub(" ", text))
        ).translate(_TYPOGRAPHY)
        text = "".join(map(_stand_in, text))
    return " ".join(text.split())


def missing(text: str) -> list[str]:
    """The characters of `text` that the font lacks, each once."""
    return [char for char in dict.fromkeys(text) if not _is_drawn(char)]


@cache
def _is_drawn(char: str) -> bool:
    return has_glyph(char)


@cache
def _stand_in(char: str) -> str:
    if unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f":
        return ""  # soft hyphens, joiners, direction marks and variation selectors
    if _is_drawn(char) or char in _POWERS:
        return char
    plain = unicodedata.normalize("NFKC", char).translate(_TYPOGRAPHY)
    return char if missing(plain) else plain
