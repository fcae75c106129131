"""Made-up languages, as the text of a .po file."""

import polib

from mouthful import languages

THREE_FORMS = "nplurals=3; plural=(n == 1 ? 0 : n == 2 ? 1 : 2);"


def po_text(words, plural_rule=THREE_FORMS, fuzzy=()):
    """`words` has a text for each key, or a list of them for a plural."""
    catalog = polib.POFile()
    catalog.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": plural_rule}
    for key, text in words.items():
        source = languages.sources()[key]
        entry = polib.POEntry(msgctxt=key, msgid=source.msgid, msgid_plural=source.msgid_plural)
        if source.msgid_plural:
            entry.msgstr_plural = dict(enumerate(text))
        else:
            entry.msgstr = text
        entry.fuzzy = key in fuzzy
        catalog.append(entry)
    return str(catalog)


def add_language(folder, words, code="xx", **options):
    (folder / f"{code}.po").write_text(po_text(words, **options), "utf-8")
