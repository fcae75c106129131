"""Markdown. The cards are the items of its lists, the rows of its tables or its quotations."""

import re
from collections import defaultdict
from typing import NamedTuple

from markdown_it import MarkdownIt

from mouthful.decks.read import limits
from mouthful.decks.read.formats import delimited
from mouthful.decks.read.options import ReadOptions
from mouthful.decks.read.rows import Note, Row, Table, unless_as_is

_FRONT_MATTER = re.compile(r"\A\s*(---|\+\+\+)\n[\w-]+ ?[:=].*?\n\1 *$", re.DOTALL | re.MULTILINE)
_INLINE_MARKUP = re.compile(r"[*_`~\[<&\\]")
# An entry in a table of contents, or an item that only introduces others.
_NO_CARD = re.compile(r"\[[^\]]*\]\(#[^)]*\)|[^\n]*:")
_HTML = re.compile(r"<(/|!|\w+\s|(\w{1,3}|strong|span|mark|code|small|center|blockquote)/?>)", re.I)
_ITEM, _ROW, _QUOTE, _PROSE = "list_item_open", "tr_open", "blockquote_open", ""
_FEWEST_AMID_PROSE = 3
_LEFT_OUT = unless_as_is("no_card", "Left out, being no part of the list.")
_UNMARKED = unless_as_is("tidied", "Took off the Markdown.")
_JOINED = unless_as_is("joined", "Joined to the card above it.")
_BLOCKS = MarkdownIt().enable("table").disable("inline")
_INLINE = MarkdownIt().enable("strikethrough")


class _Block(NamedTuple):
    """An item, a row or a paragraph: its lines, from 0, and its paragraphs or cells."""

    lines: set[int]
    texts: list[str]


def read(text: str, options: ReadOptions, notes: list[Note]) -> Table:
    limits.check_markup_size(text, "Markdown")
    body = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    lines, (found, heading_lines) = limits.lines_of(body), _blocks(body)
    holder = max(_ITEM, _ROW, _QUOTE, key=lambda each: len(found[each]))
    blocks = found[holder]
    # Sentences are prose. Bare lines may be the cards, and so may any lines beside a stray bullet.
    prose = sum(len(each.lines) for each in found[_PROSE])
    bare = sum(len(each.lines) for each in found[_PROSE] if each.texts[0][-1:].isalnum())
    is_stray = len(blocks) < min(_FEWEST_AMID_PROSE, prose / 4)
    if is_stray or len(blocks) < max(bare, 2 if holder == _QUOTE else 1):
        # With no list to speak of, it is a text file whose lines are the cards.
        shown = [
            "" if at in heading_lines else _plain(line.rstrip("\\"))
            for at, line in enumerate(lines)
        ]
        table = delimited.read("\n".join(shown), False, options, notes)
        used = {at for at, line in enumerate(shown) if line}
        changed = {at for at in used if shown[at] != lines[at].strip()}
    else:
        used = changed = {at for block in blocks for at in block.lines}
        if holder == _ROW:
            rows = (Row(min(each.lines) + 1, list(map(_plain, each.texts))) for each in blocks)
            table = Table(limits.limited(filter(Row.filled, rows)), is_sheet=True)
        else:
            texts = ((min(each.lines) + 1, _plain("\n".join(each.texts))) for each in blocks)
            table = delimited.of_texts(texts, options)
    firsts = {row.line - 1 for row in table.rows}
    for at, line in enumerate(text.split("\n")):
        if at in changed or (at not in used and line.strip(" \t>")):
            done = _LEFT_OUT if at not in used else _UNMARKED if at in firsts else _JOINED
            notes.append(Note.quoting(at + 1, done, line))
    return table


def _blocks(text: str) -> tuple[dict[str, list[_Block]], set[int]]:
    """By what holds them. Also the lines of headings."""
    found: dict[str, list[_Block]] = defaultdict(list)
    holders: list[tuple[str, _Block]] = []
    heading_lines: set[int] = set()
    for token in _BLOCKS.parse(text):
        lines = range(*token.map or (0, 0))
        if token.type in (_ITEM, _ROW, _QUOTE):
            holders.append((token.type, _Block(set(), [])))
        elif token.type.replace("_close", "_open") in (_ITEM, _ROW, _QUOTE):
            holders.pop()
        elif token.type == "heading_open" and not holders and token.markup != "-":
            heading_lines.update(lines)
        elif token.type == "inline" and heading_lines.isdisjoint(lines):
            holder, block = holders[-1] if holders else (_PROSE, _Block(set(), []))
            block = _Block(set(), []) if holder == _QUOTE else block
            if holder == _ROW or block.lines or not _NO_CARD.fullmatch(token.content):
                if not block.lines:
                    found[holder].append(block)
                block.lines.update(lines)
                block.texts.append(token.content)
    return found, heading_lines


def _plain(markup: str) -> str:
    if not _INLINE_MARKUP.search(markup):
        return markup.replace("\n", " ").strip()
    parts = []
    for token in _INLINE.parseInline(markup)[0].children or ():
        if token.type in ("text", "code_inline"):
            parts.append(token.content)
        elif token.tag == "br" or token.content.lower().startswith("<br"):
            parts.append(" ")
        elif token.type == "html_inline" and not _HTML.match(token.content):
            parts.append(token.content)  # as in "Say <name> twice"
    return "".join(parts).strip()
