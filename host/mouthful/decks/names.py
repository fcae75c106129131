"""What a deck's name says: whose language it is in, and whether it may be called so."""

import unicodedata
from collections.abc import Iterable

from mouthful import languages
from mouthful_core.deckfile import RESERVED_NAMES


def folded(name: str) -> str:
    """A name as it is compared. macOS spells the accents in file names its own way."""
    return unicodedata.normalize("NFC", name).casefold()


def language_of(name: str) -> str:
    """The language that a deck's name ends in, if Mouthful knows it."""
    stem, _, ending = folded(name).rpartition("-")
    return next((code for code in languages.codes() if stem and folded(code) == ending), "")


def is_reserved(name: str) -> bool:
    """Whether `cards` would take this deck's name for one of its own words."""
    return _short(name) in RESERVED_NAMES


def permitted(name: str, others: Iterable[str]) -> str:
    """The name, or for a reserved one a new name, such as "my-mix", that no other deck has."""
    if not is_reserved(name):
        return name
    taken = {*RESERVED_NAMES, *map(_short, others)}
    while _short(name) in taken:
        name = f"my-{name}"
    return name


def _short(name: str) -> str:
    return folded(name.rpartition("-")[0] if language_of(name) else name)
