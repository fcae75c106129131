"""Reading JSON: a list of strings, of objects or of rows, alone or somewhere in an object."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from mouthful.decks.read import json_values, limits
from mouthful.decks.read.json_values import Word
from mouthful.decks.read.options import ReadOptions, as_typed
from mouthful.decks.read.table import Note, Row, Table
from mouthful.decks.read.vocabulary import folded, names_cards
from mouthful.system.errors import ProblemError

_ENDINGS = (".json", ".jsonl", ".ndjson")
# What is copied from a chat or a web page comes between lines of backticks.
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_OPENING = re.compile(r'\s*+(?:```\w*\s*+)?(\[\s*+["\[{]|\{\s*+")')
_ABOUT_THE_CARDS = re.compile("tags|authors|sources?|credits|keywords|meta(data)?")
_KEYS = "keys"
# An object of this many short lists maps words to clues, and not categories to words.
_FEWEST_WORD_KEYS = 20
_MOST_CLUES = 8
# An object of this many objects is a list of cards by their keys.
_FEWEST_RECORDS = 3
_FEWEST_CATEGORIES = 3
_MOST_LISTED = 8


class _List(NamedTuple):
    """`labels` are the keys on the way to it, and the words that stand beside it."""

    name: str
    items: list[Any]
    labels: tuple[str, ...] = ()


def is_json(text: str, ending: str, options: ReadOptions) -> bool:
    return ending in _ENDINGS or (not options.as_is and bool(_OPENING.match(text)))


def read(text: str, options: ReadOptions) -> tuple[Table, ReadOptions]:
    """The cards, and `options` without --column if that was used up in choosing a list."""
    try:
        document, words = json_values.parse(_FENCE.sub("", text))
        found = list(_lists("", document, ()))
    except RecursionError as error:
        raise ProblemError("It is nested too deeply.", "Save the cards as a flat list.") from error

    wanted = folded(options.column or "")
    if wanted and (chosen := _named(found, wanted)):
        options = options._replace(column=None)
    elif wanted == _KEYS and (found[1:] or isinstance(document, dict)):
        chosen = [_names_of(found) if found[1:] else _List(_KEYS, list(document))]
        options = options._replace(column=None)
    elif isinstance(document, dict) and all(map(_as_text, document.values())):
        chosen = [_List("", [list(pair) for pair in document.items()])]
    else:
        chosen = found if options.as_is else _likely(found, document)

    is_choice_made = bool(wanted) and options.column is None
    table = _table(chosen)
    if len(found) > 1 and not is_choice_made:
        table.notes.append(_note_on_choice(found, chosen))
    table.notes += _notes_on_unread(words, table)
    return table, options


def _lists(name: str, value: Any, labels: tuple[str, ...]) -> Iterator[_List]:
    """Every list that may be one of cards, under the key or name that it goes by."""
    if isinstance(value, list) and value:
        if all(map(_holds_lists, value)):
            for holder in value:
                yield from _lists_in(holder, labels)
        else:
            yield _List(name, value, labels)
    elif isinstance(value, dict):
        if len(value) >= _FEWEST_RECORDS and all(map(_is_record, value.values())):
            records = [{"key" if "name" in r else "name": key} | r for key, r in value.items()]
            yield _List(name, records, labels)
            return
        for key, inner in value.items():
            if isinstance(inner, list | dict):
                yield from _lists(key, inner, (*labels[-_MOST_LISTED:], key))


def _lists_in(holder: dict[str, Any], labels: tuple[str, ...]) -> list[_List]:
    beside = list(filter(None, map(_as_text, holder.values())))[:_MOST_LISTED]
    found = list(_lists("", holder, (*labels, *beside)))
    title = _title_of(holder)
    return [each._replace(name=title) for each in found if names_cards(each.name)] or found


def _title_of(holder: dict[str, Any]) -> str:
    return next(filter(None, map(_as_text, map(holder.get, ("category", "name", "title")))), "")


def _holds_lists(item: Any) -> bool:
    """Whether an item is like {"name": "Animals", "words": [...]}, or {"Animals": [...]}."""
    if not isinstance(item, dict) or "texts" in item or "kind" in item:
        return False
    lists = [key for key, value in item.items() if isinstance(value, list)]
    has_own_text = any(names_cards(key) for key, value in item.items() if _as_text(value))
    return len(lists) == len(item) or (any(map(names_cards, lists)) and not has_own_text)


def _is_record(item: Any) -> bool:
    return isinstance(item, dict) and any(map(_as_text, item.values())) and not _holds_lists(item)


def _named(found: list[_List], wanted: str) -> list[_List]:
    """The lists that go by a name, or else those that records hold under it."""
    return [each for each in found if wanted in map(folded, each.labels)] or [
        _List(_title_of(item), value)
        for each in found
        for item in each.items
        if isinstance(item, dict)
        for key, value in item.items()
        if isinstance(value, list) and folded(key) == wanted and not names_cards(key)
    ]


def _likely(found: list[_List], document: Any) -> list[_List]:
    """Those lists that seem to hold cards. Three lists of words are categories, by any names."""
    if not isinstance(document, dict):
        return found
    items = sum(len(each.items) for each in found)
    keys = len({each.name for each in found})
    if keys >= _FEWEST_WORD_KEYS and items <= keys * _MOST_CLUES:
        return [_names_of(found)]
    if len(found) < _FEWEST_CATEGORIES or any(map(_as_text, document.values())):
        found = [e for e in found if not any(map(_ABOUT_THE_CARDS.fullmatch, e.labels))] or found
    if sum(isinstance(each.items[0], str) for each in found) >= _FEWEST_CATEGORIES:
        return found
    return [each for each in found if names_cards(each.name)] or found


def _names_of(found: list[_List]) -> _List:
    return _List(_KEYS, [each.name for each in found])


def _table(chosen: list[_List]) -> Table:
    items = [(each.name, item) for each in chosen for item in each.items]
    if len(items) > limits.MOST_ROWS:
        raise limits.TooLargeError
    if any(isinstance(item, list) for _, item in items):
        lists = [item if isinstance(item, list) else [item] for _, item in items]
        rows = [_row(list(map(_as_text, cells[: limits.MOST_COLUMNS]))) for cells in lists]
        return Table([row for row in rows if row.filled()])

    keys = dict.fromkeys(key for _, item in items if isinstance(item, dict) for key in item)
    text_key = next(filter(names_cards, keys), "text")
    records = [_flat(item if isinstance(item, dict) else {text_key: item}) for _, item in items]
    if len(chosen) > 1 and not all(names_cards(each.name) for each in chosen):
        for (name, _), record in zip(items, records, strict=True):
            record.setdefault("category", name)
    names = list(dict.fromkeys(key for record in records for key in record))[: limits.MOST_COLUMNS]
    rows = [_row([each.get(name, "") for name in names], each.get(text_key)) for each in records]
    return Table([row for row in rows if row.line], headings=names)


def _row(cells: list[str], text: str | None = None) -> Row:
    """It is on the line of its text, or else of its first word."""
    return Row(next((cell.line for cell in (text, *cells) if isinstance(cell, Word)), 0), cells)


def _flat(item: dict[str, Any]) -> dict[str, str]:
    """An object as cells, with "texts": [...] spread over "texts 1", "texts 2" and so on."""
    record: dict[str, str] = {}
    for key, value in item.items():
        if isinstance(value, list) and names_cards(key):
            record |= {f"{key} {number}": _as_text(text) for number, text in enumerate(value, 1)}
        elif isinstance(value, dict):
            record |= {f"{key}.{part}": _as_text(inner) for part, inner in value.items()}
        else:
            record[key] = _as_text(value)
    return record


def _as_text(value: Any) -> str:
    return value if isinstance(value, Word) else ""


def _note_on_choice(found: list[_List], chosen: list[_List]) -> Note:
    names = [each.name for each in found if each.name]
    listing = ", ".join(f'"{name[:30]}"' for name in names[:_MOST_LISTED])
    listing += " and more" if len(names) > _MOST_LISTED else ""
    if chosen[0].name is _KEYS:
        done = "Took their names for the cards; --as-is joins the lists instead."
    elif len(chosen) == len(found):
        done = f"Joined them; --column {_KEYS} takes their names for the cards instead."
    else:
        done = f"Read {len(chosen)} of them; --as-is joins them all."
    one = f" For one, name it, as in {as_typed('column', names[-1][:30])}." if names else ""
    return Note(None, f"It has {len(found):,} lists: {listing or 'unnamed'}. {done}{one}")


def _notes_on_unread(words: list[Word], table: Table) -> list[Note]:
    """One for each line that has a word which is in no row."""
    read = {id(cell) for row in table.rows for cell in row.cells}
    unread = {word.line: word for word in reversed(words) if id(word) not in read and word.strip()}
    message = (
        "Left out, being no part of a card. If it is in a list of cards, give --column its key."
    )
    return [Note(line, message, str(word)) for line, word in reversed(unread.items())]
