"""The product's words: one gettext file for each language. See docs/languages.md.

An entry's context is its key. en.po lists them all, and is what the others fall back on.
"""

import gettext
import io
from functools import cache
from pathlib import Path
from string import Formatter

import polib

ENGLISH = "en"
FOLDER = Path(__file__).parent


class Language:
    def __init__(self, code: str, translations: gettext.NullTranslations) -> None:
        self.code = code
        self._translations = translations

    def say(self, key: str, /, **fields: object) -> str:
        """The words for `key`, filled in. A field called `count` chooses among plurals."""
        count = fields.get("count")
        return self.pattern(key, count if isinstance(count, int) else 1).format(**fields)

    def pattern(self, key: str, count: int = 1) -> str:
        """The words with their {fields} still open."""
        source = sources()[key]
        if source.msgid_plural:
            return self._translations.npgettext(key, source.msgid, source.msgid_plural, count)
        return self._translations.pgettext(key, source.msgid)


def codes() -> list[str]:
    """Of the languages that have a file, English first."""
    return sorted((path.stem for path in FOLDER.glob("*.po")), key=lambda c: (c != ENGLISH, c))


@cache
def load(code: str) -> Language:
    """English stands in for a language with no file, and for each entry that cannot be used."""
    if code == ENGLISH or code not in codes():
        return Language(ENGLISH, gettext.NullTranslations())
    catalog = read(code)
    catalog[:] = [entry for entry in catalog if has_known_fields(entry)]
    return Language(code, gettext.GNUTranslations(io.BytesIO(catalog.to_binary())))


@cache
def sources() -> dict[str, polib.POEntry]:
    """The English entries, by key."""
    return {str(entry.msgctxt): entry for entry in read(ENGLISH)}


def read(code: str) -> polib.POFile:
    return polib.pofile(FOLDER / f"{code}.po")


def has_known_fields(entry: polib.POEntry) -> bool:
    """Whether a translation asks only for what the English is given."""
    try:
        asked = _fields(entry.msgstr, *entry.msgstr_plural.values())
        return asked <= _fields(entry.msgid, entry.msgid_plural)
    except ValueError:  # a brace is not closed
        return False


def _fields(*patterns: str) -> set[tuple[str | None, ...]]:
    pieces = (piece for pattern in patterns for piece in Formatter().parse(pattern))
    return {piece[1:] for piece in pieces if piece[1] is not None}
