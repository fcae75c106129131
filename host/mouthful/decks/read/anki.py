"""Reading Anki's "Notes in Plain Text" export. A card is the first field of a note."""

import html
import re

from mouthful.decks.read import limits
from mouthful.decks.read.cells import split
from mouthful.decks.read.table import Table

_HEADER = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column)"
    r":(.*)\n?",
    re.IGNORECASE,
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
# Old versions write no headers, and are known only by their markup.
_OLD_EXPORT = re.compile(r"<br ?/?>|<div>|&nbsp;|\[sound:|\{\{c1::")
_SAMPLE_CHARACTERS = 20_000

_CLOZE = re.compile(r"\{\{c\d+::([^{}]*)\}\}")
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_STYLE = re.compile(r"<style[^<>]*>[^<]*</style>", re.IGNORECASE)
_BREAK = re.compile(r"</?(br|div|p|li|tr|td|hr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z!][^<>]*>")


def is_export(text: str) -> bool:
    head = text[:_SAMPLE_CHARACTERS].lstrip()
    has_fields = "\t" in head.partition("\n")[0]
    return bool(_HEADER.match(head) or (has_fields and _OLD_EXPORT.search(head)))


def read(text: str) -> Table:
    header = {}
    start = len(text) - len(text.lstrip())
    while match := _HEADER.match(text, start):
        header[match[1].lower()] = match[2]
        start = match.end()
    named = header.get("separator", "tab").strip()
    separator = _SEPARATORS.get(named.lower(), named[:1] or "\t")
    is_html = header.get("html", "true").strip().lower() != "false"

    body = "\n" * text.count("\n", 0, start) + text[start:]
    rows = [
        row._replace(cells=[_plain(cell, is_html) for cell in row.cells[: limits.MOST_COLUMNS]])
        for row in limits.limited(split(body, separator))
    ]
    if not header:
        return Table([row for row in rows if row.filled()], text_column=0)
    reserved = {value.strip() for key, value in header.items() if key.endswith(" column")}
    first_field = next(index for index in range(5) if str(index + 1) not in reserved)
    names = header["columns"].split(separator) if "columns" in header else []
    return Table(rows, headings=names, text_column=first_field)


def _plain(field: str, is_html: bool) -> str:
    field = _SOUND.sub("", _CLOZE.sub(lambda cloze: cloze[1].partition("::")[0], field))
    if is_html:
        field = html.unescape(_TAG.sub("", _BREAK.sub(" ", _STYLE.sub("", field))))
    return field
