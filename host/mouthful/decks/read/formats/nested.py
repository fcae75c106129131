"""JSON and YAML. The cards are a list of strings, objects or rows, at any depth."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import count
from math import inf
from typing import Any, NamedTuple

from mouthful.decks.read import limits
from mouthful.decks.read.options import ReadOptions
from mouthful.decks.read.rows import Note, Row, Table, listed
from mouthful.decks.read.vocabulary import folded, heading_of, names_cards
from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message

_MOST_PARTS = limits.MOST_CARDS * 20
# What is copied from a chat or a web page comes between lines of backticks.
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_NUMBER_SIGN = re.compile(r" +#\d.*")
_SPACE = re.compile(r"\s*")
_FIX = "Mend it there, or list the phrases in a .txt file, one a line."
_ABOUT_THE_CARDS = re.compile("tags|authors|sources?|credits|keywords|meta(data)?")
_KEYS = "keys"
# A name with a longer list is a category. An object of many shorter ones maps words to clues.
_MOST_CLUES = 10
_FEWEST_WORD_KEYS = 20
# So many objects side by side are cards by their keys, and so many lists are categories.
_FEWEST_ALIKE = 3


def parse_json(text: str) -> Any:
    """Several documents in a row make a list."""
    if sum(map(text.count, ",:[{")) > _MOST_PARTS:
        raise limits.TooLargeError(_MOST_PARTS, "keys and values")
    decoder = json.JSONDecoder(
        parse_int=str, parse_float=str, strict=False, object_pairs_hook=_dict
    )
    text, documents, end = _FENCE.sub("", text), [], 0
    try:
        while (space := _SPACE.match(text, end)) and space.end() < len(text):
            document, end = decoder.raw_decode(text, space.end())
            documents.append(document)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        cause = f"Its JSON breaks at {place}: {error.msg}."
        raise ProblemError(_broken(cause, "JSON", error.lineno), _FIX) from error
    return documents[0] if len(documents) == 1 else documents


def parse_yaml(text: str) -> Any:
    import yaml

    text, parts = _FENCE.sub("", text), count()

    def plain(node: yaml.Node) -> Any:
        if next(parts) > _MOST_PARTS:  # An alias repeats a part, so a small file can hold billions.
            raise limits.TooLargeError(_MOST_PARTS, "keys and values")
        if isinstance(node, yaml.MappingNode):
            return _dict((str(plain(key)), plain(value)) for key, value in node.value)
        if isinstance(node, yaml.SequenceNode):
            return _with_colons_kept(list(map(plain, node.value)))
        # "!Hola amigo" has no tag, and "We're #1 fans" no comment.
        typed = text[node.start_mark.index : node.end_mark.index]
        number = _NUMBER_SIGN.match(text, node.end_mark.index)
        is_cut = typed.startswith(("!", "&")) and not typed.startswith("!!")
        return (typed if is_cut else node.value) + (number[0] if number else "")

    limits.check_markup_size(text, "YAML")
    try:
        documents = list(map(plain, yaml.compose_all(text, yaml.BaseLoader)))
    except yaml.YAMLError as error:
        mark, cause = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        place = f" at line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        fix = f"{_FIX} If its lines are the cards, add --as-is."
        broken = _broken(f"Its YAML breaks{place}: {cause}.", "YAML", mark.line + 1 if mark else 1)
        raise ProblemError(broken, fix) from error
    return documents[0] if len(documents) == 1 else documents


def _broken(cause: str, syntax: str, line: int) -> Message:
    return Message("sheet.list.syntax", cause, syntax=syntax, line=line)


def _dict(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """A key that comes twice is numbered, since a dict would lose its first value."""
    kept: dict[str, Any] = {}
    for key, value in pairs:
        kept[f"{key} ({len(kept) + 1})" if key in kept else key] = value
    return kept


def _with_colons_kept(items: list[Any]) -> list[Any]:
    """Among strings, "- Beware: wet floor" is a card, though YAML makes a dict of it."""
    if any(isinstance(item, str) for item in items):
        for at, item in enumerate(items):
            if isinstance(item, dict) and len(item) == 1:
                ((key, value),) = item.items()
                if isinstance(value, str) and key != "text":
                    items[at] = f"{key}: {value}"
    return items


class _List(NamedTuple):
    """`labels` are the keys on the way to it, and the words that stand beside it."""

    name: str
    items: list[Any]
    labels: tuple[str, ...] = ()


def read(document: Any, options: ReadOptions, notes: list[Note]) -> tuple[Table, ReadOptions]:
    """The cards, and `options` without the list that --column names, with a "!" or without."""
    wanted = folded((options.column or "").partition("!")[0])
    found = list(_lists("", document, (), wanted))
    keys = (
        [each.name for each in found] if found[1:] or not isinstance(document, dict) else document
    )
    named = {_KEYS: [_List(_KEYS, list(keys))]}
    for each in found if options.column else ():
        for label in set(map(folded, each.labels)):
            named.setdefault(label, []).append(each)
    if folded(options.column or "") in named:
        options = options._replace(column=f"{options.column}!")
    part, options = options.split_part(named)
    chosen = named[part] if part else found if options.as_is else _likely(found, document)
    if found[1:] and not part:
        names = [each.name for each in found]
        done = f"Read {len(chosen):,} of them" if chosen else "Took their names"
        fix = f"--column names one, --column {_KEYS} takes their names, and --as-is joins them all."
        said = f"It has {len(found):,} lists: {listed(names)}. {done}. {fix}"
        notes.append(Note(None, Message("sheet.note.lists", said, names=listed(names, "…"))))
    table = _table(chosen or named[_KEYS][: len(found)])
    used = {"", *(cell for row in table.rows for cell in row.cells)}
    if unread := [(key, text) for key, text in _texts("", document) if text not in used]:
        under, texts = (list(dict.fromkeys(each)) for each in zip(*unread, strict=True))
        said = f"Left out what is under {listed(under)}: {listed(texts)}."
        notes.append(Note(None, Message("sheet.note.unread", said, texts=listed(texts, "…"))))
    return table._replace(part=part and f"{part}!", unit="item"), options


def _lists(name: str, value: Any, labels: tuple[str, ...], wanted: str) -> Iterator[_List]:
    """Every list that may be one of cards, under the key or name that it goes by."""
    if isinstance(value, list) and _are_categories(value, wanted):
        for each in value:
            title = next(
                filter(None, (_text(each.get(k)) for k in ("category", "name", "title"))), ""
            )
            found = list(_lists("", each, (*labels, title, _text(each.get("id"))), wanted))
            found = [inner for inner in found if names_cards(inner.name)] or found
            yield from (inner._replace(name=title or inner.name) for inner in found)
    elif isinstance(value, list) and value:
        yield _List(name, value, labels)
    elif isinstance(value, dict):
        if all(map(_text, value.values())) and len(value) > (_MOST_CLUES if labels else 0):
            yield _List(name, [list(pair) for pair in value.items()], labels)
        elif len(value) >= _FEWEST_ALIKE and all(map(_is_record, value.values())):
            records = [{"key" if "name" in r else "name": key} | r for key, r in value.items()]
            yield _List(name, records, labels)
        else:
            for key, inner in value.items():
                yield from _lists(key, inner, (*labels, key), wanted)


def _are_categories(items: list[Any], wanted: str = "") -> bool:
    """Whether they are like {"name": "Animals", "words": [...]}, or {"Animals": [...]}."""
    has_cards = False
    for item in items:
        if not isinstance(item, dict) or "texts" in item or "kind" in item:
            return False
        lists = [key for key, value in item.items() if isinstance(value, list)]
        if not lists or any(names_cards(key) for key, value in item.items() if _text(value)):
            return False
        has_cards |= len(lists) == len(item) or wanted in map(folded, lists)
        has_cards |= any(names_cards(key) or len(item[key]) > _MOST_CLUES for key in lists)
    return has_cards


def _is_record(item: Any) -> bool:
    is_small = isinstance(item, dict) and (len(item) <= _MOST_CLUES or any(map(heading_of, item)))
    return is_small and any(map(_text, item.values())) and not _are_categories([item])


def _likely(found: list[_List], document: Any) -> list[_List]:
    """Those lists that seem to hold cards, or none if their names do."""
    if not isinstance(document, dict):
        return found
    keys = len({each.name for each in found})
    if keys >= _FEWEST_WORD_KEYS and sum(len(each.items) for each in found) <= keys * _MOST_CLUES:
        return []
    if len(found) < _FEWEST_ALIKE or any(map(_text, document.values())):
        found = [e for e in found if not any(map(_ABOUT_THE_CARDS.fullmatch, e.labels))] or found
    if sum(isinstance(each.items[0], str) for each in found) >= _FEWEST_ALIKE:
        return found
    # "truth" goes with "dare", but a few "players" do not go with many "phrases".
    named = [each for each in found if names_cards(each.name)] or found
    fewest = {e.labels[:-1]: len(e.items) / 2 for e in named if isinstance(e.items[0], str)}
    return [
        each
        for each in found
        if names_cards(each.name)
        or named is found
        or (isinstance(each.items[0], str) and len(each.items) > fewest.get(each.labels[:-1], inf))
    ]


def _table(chosen: list[_List]) -> Table:
    """Items are numbered straight through the lists. An object's keys are its headings."""
    items = limits.limited((each.name, item) for each in chosen for item in each.items)
    if any(isinstance(item, list) for _, item in items):
        lists = (item if isinstance(item, list) else [item] for _, item in items)
        rows = (Row(at, list(map(_text, cells))) for at, cells in enumerate(lists, 1))
        return Table([row for row in rows if any(row.cells)])
    keys = dict.fromkeys(key for _, item in items if isinstance(item, dict) for key in item)
    text_key = next(filter(names_cards, keys), "text")
    records = [_flat(item if isinstance(item, dict) else {text_key: item}) for _, item in items]
    if chosen[1:] and not all(names_cards(each.name) for each in chosen):
        for (name, _), record in zip(items, records, strict=True):
            record.setdefault("category", name.strip())
    names = list(dict.fromkeys(key for record in records for key in record))[: limits.MOST_COLUMNS]
    cells = ([record.get(name, "") for name in names] for record in records)
    return Table([Row(at, each) for at, each in enumerate(cells, 1)], names)


def _flat(item: dict[str, Any]) -> dict[str, str]:
    """An object as cells, with "texts": [...] spread over "texts 1", "texts 2" and so on."""
    record: dict[str, str] = {}
    for key, value in item.items():
        if isinstance(value, list) and names_cards(key):
            record |= {f"{key} {number}": _text(text) for number, text in enumerate(value, 1)}
        elif isinstance(value, dict):
            record |= {f"{key}.{part}": _text(inner) for part, inner in value.items()}
        else:
            record[key] = _text(value)
    return record


def _text(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return value.strip() if isinstance(value, str) else ""


def _texts(key: str, value: Any) -> Iterator[tuple[str, str]]:
    """Every text in a document, with the nearest key above it."""
    if isinstance(value, dict):
        for pair in value.items():
            yield from _texts(*pair)
    elif isinstance(value, list):
        for item in value:
            yield from _texts(key, item)
    else:
        yield key, _text(value)
