"""The product's words: one gettext file for each language. See docs/internals/languages.md.

An entry's context is its key. en.po lists them all, and is what the others fall back on.
"""

import gettext
from functools import cache
from pathlib import Path

from polib import POEntry

from mouthful.languages import po_file

ENGLISH = "en"
FOLDER = Path(__file__).parent


class Language:
    def __init__(self, code: str, translations: gettext.NullTranslations) -> None:
        self.code = code
        self.tag = code.replace("_", "-")  # as HTML spells pt_BR
        self._translations = translations

    def say(self, key: str, /, count: int = 1, **fields: object) -> str:
        """The words for `key`, filled in. `count` chooses among plurals, and is a field too."""
        return self.pattern(key, count).format(count=self.number(count), **fields)

    def pattern(self, key: str, count: int = 1) -> str:
        """The words with their {fields} still open."""
        source = sources()[key]
        if source.msgid_plural:
            return self._translations.npgettext(key, source.msgid, source.msgid_plural, count)
        return self._translations.pgettext(key, source.msgid)

    def number(self, value: float, decimals: int = 0) -> str:
        whole, point, fraction = f"{value:,.{decimals}f}".partition(".")
        grouped = whole.replace(",", self.pattern("number.thousands"))
        return grouped + self.pattern("number.point") + fraction if point else grouped

    def game_title(self, rules: str) -> str:
        """A game that has no words yet goes by its name in the table of rulebooks."""
        key = f"game.{rules}"
        return self.say(key) if key in sources() else rules


def codes() -> list[str]:
    """Of the languages that have a file, English first."""
    # Not every *.po: macOS leaves a ._ru.po beside a file that it has copied.
    found = (path.stem for path in FOLDER.glob("[a-z]*.po"))
    return sorted(found, key=lambda code: (code != ENGLISH, code))


def path_of(code: str) -> Path:
    return FOLDER / f"{code}.po"


@cache
def load(code: str) -> Language:
    """English stands in for a language with no file, and for each entry that cannot be used."""
    if code == ENGLISH or code not in codes():
        return Language(ENGLISH, gettext.NullTranslations())
    return Language(code, po_file.translations(path_of(code), sources()))


@cache
def sources() -> dict[str, POEntry]:
    """The English entries, by key."""
    return {str(entry.msgctxt): entry for entry in po_file.read(path_of(ENGLISH))}
