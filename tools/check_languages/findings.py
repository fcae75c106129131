"""All that a translator should hear about one language."""

from collections.abc import Iterator
from typing import NamedTuple

from mouthful import languages
from mouthful.image import gadget_words
from mouthful.languages import ENGLISH, po_file
from mouthful_core.defaults import LANGUAGES
from mouthful_gadget.screen.font import has_glyph
from mouthful_gadget.screen.words import COUNTS
from tools.check_languages.fit import Sighting, sightings


class Finding(NamedTuple):
    key: str
    message: str
    is_fault: bool = True  # or else a note


def findings(code: str) -> list[Finding]:
    seen = sightings(code)
    of_entries = _keys_without_words(seen) if code == ENGLISH else _unusable_entries(code)
    return [*of_entries, *_letters_not_in_font(code), *_misfits(seen)]


def _keys_without_words(seen: list[Sighting]) -> Iterator[Finding]:
    """Such as the title of a game that is new in the table of rulebooks."""
    shown = {key for sighting in seen for key in sighting.keys}
    return (Finding(key, "is missing") for key in sorted(shown - set(gadget_words.keys())))


def _unusable_entries(code: str) -> Iterator[Finding]:
    catalog, sources = po_file.read(languages.path_of(code)), languages.sources()
    current = {entry.msgctxt: entry for entry in po_file.current(catalog, sources)}
    outdated = {entry.msgctxt for entry in catalog.translated_entries() + catalog.fuzzy_entries()}
    for key in sources:
        if key not in current:
            lack = "is fuzzy, or its English has changed" if key in outdated else "is missing"
            # A language that is on every gadget must be whole.
            yield Finding(key, lack, is_fault=code in LANGUAGES)
        elif fault := po_file.fault(current[key], catalog):
            yield Finding(key, fault)


def _letters_not_in_font(code: str) -> Iterator[Finding]:
    language, gadget_keys = languages.load(code), gadget_words.keys()
    for key in gadget_keys:
        letters = {char for count in range(COUNTS) for char in language.pattern(key, count)}
        if lacking := sorted(char for char in letters - {"\n"} if not has_glyph(char)):
            yield Finding(key, f"has what the screen's font lacks: {', '.join(map(repr, lacking))}")


def _misfits(seen: list[Sighting]) -> Iterator[Finding]:
    """Of the screens that a key overflows, the one with the most text."""
    worst: dict[tuple[str, ...], str] = {}
    for keys, misfit in seen:
        worst[keys] = max(worst.get(keys, ""), misfit, key=len)
    return (Finding(" + ".join(keys), misfit) for keys, misfit in worst.items() if misfit)
