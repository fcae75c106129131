"""Anki's "Notes in Plain Text" export. A card is the first field of a note."""

import html
import re

from mouthful.decks.read import limits
from mouthful.decks.read.formats import delimited
from mouthful.decks.read.options import SEPARATOR_NAMES, ReadOptions
from mouthful.decks.read.rows import Note, Row, Table, unless_as_is
from mouthful.system.messages import Message

_HEADER = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column)"
    r":(.*)",
    re.IGNORECASE,
)
# Old versions write no headers, and are known only by their markup.
_OLD_EXPORT = re.compile(r"<br ?/?>|<div>|&nbsp;|\[sound:|\{\{c1::")
_MOST_HEADER_LINES = 50
_MOST_MARKUP = 500_000

_UNMARKED = unless_as_is("tidied", "Took off Anki's markup.")
_MARKUP = re.compile(r"[<&{\[]")
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*)\}\}")
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_STYLE = re.compile(r"<style[^<>]*>[^<]*</style>", re.IGNORECASE)
_BREAK = re.compile(r"</?(br|div|p|li|tr|td|hr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z!][^<>]*>")


def is_export(head: str, options: ReadOptions) -> bool:
    head = re.sub(r"^\s*(```\w*\s*)?", "", head)
    has_fields = "\t" in head.partition("\n")[0]
    return bool(
        _HEADER.match(head) or (has_fields and not options.as_is and _OLD_EXPORT.search(head))
    )


def read(text: str, options: ReadOptions, notes: list[Note]) -> Table:
    if sum(map(text.count, "<&{[")) > _MOST_MARKUP:
        raise limits.TooLargeError(_MOST_MARKUP, "pieces of markup")
    lines, header = limits.lines_of(text), {}
    for index, line in enumerate(lines[:_MOST_HEADER_LINES]):
        if match := _HEADER.match(line.lstrip()):
            header[match[1].lower()], lines[index] = match[2], ""
            notes.append(
                Note(
                    index + 1,
                    Message("sheet.note.no_card", "Read as a setting of Anki's, not as a card."),
                    line,
                )
            )
        elif line.strip() and not line.startswith("```"):
            break
    named = header.get("separator", "tab").strip()
    separator = options.separator or SEPARATOR_NAMES.get(named.lower(), named[:1] or "\t")
    is_html = header.get("html", "true").strip().lower() != "false"

    rows = delimited.read("\n".join(lines), True, options._replace(separator=separator), notes).rows
    rows = [row if options.as_is else _as_shown(row, is_html) for row in rows]
    reserved = {value.strip() for key, value in header.items() if key.endswith(" column")}
    first_field = next(index for index in range(5) if str(index + 1) not in reserved)
    headings = header["columns"].split(separator) if "columns" in header else []
    return Table(rows, headings if header else None, text_column=first_field)


def _as_shown(row: Row, is_html: bool) -> Row:
    cells = [_plain(cell, is_html) if _MARKUP.search(cell) else cell for cell in row.cells]
    changed = [at for at, cell in enumerate(cells) if cell != row.cells[at]]
    if not any(cells):
        return row._replace(
            fault=Message("sheet.card.empty", "The note has only pictures or sounds.")
        )
    return row._replace(cells=cells, remarks=dict.fromkeys(changed, _UNMARKED))


def _plain(field: str, is_html: bool) -> str:
    field = _SOUND.sub("", _CLOZE.sub(lambda cloze: cloze[1].partition("::")[0], field))
    if is_html:
        field = html.unescape(_TAG.sub("", _BREAK.sub(" ", _STYLE.sub("", field))))
    return field.strip()
