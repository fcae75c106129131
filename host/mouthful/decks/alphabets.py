"""What a deck's letters tell of its language."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from mouthful import languages

LATIN, CYRILLIC = "Latin", "Cyrillic"

_LATIN = re.compile("[a-zà-öø-ž]")
_CYRILLIC = re.compile("[а-џґ]")
_NOT_ENGLISH = re.compile("[ß-èê-öø-ž]")  # é is in café
_NOT_RUSSIAN = re.compile("[ђ-џґ]")
_SPANISH = re.compile("[áíóú¿¡]")  # ñ is in piñata
_NOT_SPANISH = re.compile("[ßàâ-èê-ìî-ðòô-öø-ùûý-ž]")
_UKRAINIAN = frozenset("ієїґ")
# A borrowed word or name does not make another language.
_MOST_BORROWED_SHARE = 0.05


class Alphabets(NamedTuple):
    """How many texts use each alphabet, and which letters of other languages are common."""

    texts: int
    latin: int
    cyrillic: int
    not_english: frozenset[str]
    not_russian: frozenset[str]
    is_spanish: bool

    @property
    def is_russian(self) -> bool:
        return self.cyrillic * 2 > self.texts and not self.not_russian

    @property
    def has_ukrainian(self) -> bool:
        return bool(self.not_russian) and self.not_russian <= _UKRAINIAN


def of(texts: Iterable[str]) -> Alphabets:
    small = [text.lower() for text in texts]
    latin, cyrillic = (list(filter(script.search, small)) for script in (_LATIN, _CYRILLIC))
    return Alphabets(
        len(small),
        len(latin),
        len(cyrillic),
        _common_letters(_NOT_ENGLISH, latin),
        _common_letters(_NOT_RUSSIAN, cyrillic),
        bool(_common_letters(_SPANISH, latin)) and not _common_letters(_NOT_SPANISH, latin),
    )


def of_each(texts: Iterable[str]) -> list[str]:
    """One Cyrillic letter makes a text Cyrillic. A text with no letters goes with the most."""
    found = [
        CYRILLIC if _CYRILLIC.search(text) else LATIN if _LATIN.search(text) else ""
        for text in map(str.lower, texts)
    ]
    usual = commonest(found)
    return [alphabet or usual for alphabet in found]


def commonest(alphabets: list[str]) -> str:
    return max(LATIN, CYRILLIC, key=alphabets.count)


@cache
def of_language(code: str) -> str:
    """Judged by its own words, not by the English that fills the gaps in a translation."""
    language, english = languages.load(code), languages.load(languages.ENGLISH)
    words = of(
        text
        for key in languages.sources()
        if (text := language.pattern(key)) != english.pattern(key)
    )
    return CYRILLIC if words.cyrillic * 2 > words.texts else LATIN


def _common_letters(letter: re.Pattern[str], texts: list[str]) -> frozenset[str]:
    found = list(filter(letter.search, texts))
    is_common = len(found) > len(texts) * _MOST_BORROWED_SHARE
    return frozenset(filter(letter.match, set("".join(found)))) if is_common else frozenset()
