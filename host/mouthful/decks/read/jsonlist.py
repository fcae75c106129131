"""Reading JSON: a list of strings, of objects or of rows, alone or somewhere in an object."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from mouthful.decks.read import limits
from mouthful.decks.read.table import Row, Table
from mouthful.decks.read.vocabulary import Role, folded, heading_of
from mouthful.system.errors import ProblemError

_ENDINGS = (".json", ".jsonl", ".ndjson")
_OPENING = re.compile(r'\s*(\[\s*["\[{]|\{\s*")')
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"')
_ABOUT_THE_LIST = re.compile("tags|authors|sources?|credits|keywords|meta(data)?|problems")
# An object of this many short lists maps words to clues, and not categories to words.
_FEWEST_WORD_KEYS = 20
_MOST_CLUES = 8
# An object of this many objects is a list of cards by their keys.
_FEWEST_RECORDS = 3


class _Group(NamedTuple):
    name: str
    items: list[Any]


def is_json(text: str, ending: str) -> bool:
    return ending in _ENDINGS or bool(_OPENING.match(text))


def read(text: str, column: str | None) -> tuple[Table, str | None]:
    """The cards, and `column` unless it was used up in naming one of several lists."""
    try:
        document = _parse(text)
        groups = limits.limited(_groups("", document))
    except RecursionError as error:
        raise ProblemError("It is nested too deeply.", "Save the cards as a flat list.") from error

    named = [group for group in groups if column and folded(group.name) == folded(column)]
    if named:
        groups, column = named, None
    if isinstance(document, dict) and _is_keyed_by_word(groups):
        groups = [_Group("", [group.name for group in groups])]
    elif isinstance(document, dict) and all(map(_as_text, document.values())):
        groups = [_Group("", [list(pair) for pair in document.items()])]
    groups = [group for group in groups if _is_text_key(group.name)] or groups

    notes = []
    if len(groups) > 1:
        notes.append(f"Joined {len(groups)} lists. For just one, use --column with its key.")
    table = _table(groups)
    table.rows, table.notes = _with_lines(table.rows, text), notes
    return table, column


def _parse(text: str) -> Any:
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)
    try:
        return decoder.decode(text)
    except json.JSONDecodeError as error:
        try:
            lines = limits.limited(line for line in text.split("\n") if line.strip())
            return [decoder.decode(line) for line in lines]
        except json.JSONDecodeError:
            raise ProblemError(
                f"Its JSON breaks at line {error.lineno}, column {error.colno}: {error.msg}.",
                "Mend it there, or list the phrases in a .txt file, one a line.",
            ) from error


def _groups(name: str, value: Any) -> Iterator[_Group]:
    """Every list that may be one of cards, under the key or name that it goes by."""
    if isinstance(value, list) and value:
        if all(map(_holds_lists, value)):
            for holder in value:
                yield from _groups_in(holder)
        else:
            yield _Group(name, value)
    elif isinstance(value, dict):
        if len(value) >= _FEWEST_RECORDS and all(map(_is_record, value.values())):
            yield _Group(name, [{"name": key} | record for key, record in value.items()])
            return
        for key, inner in value.items():
            if not _ABOUT_THE_LIST.fullmatch(folded(key)):
                yield from _groups(key, inner)


def _groups_in(holder: dict[str, Any]) -> list[_Group]:
    groups = list(_groups("", holder))
    title = next(filter(None, map(_as_text, map(holder.get, ("category", "name", "title")))), "")
    return [_Group(title, group.items) for group in groups if _is_text_key(group.name)] or groups


def _holds_lists(item: Any) -> bool:
    """Whether an item is like {"name": "Animals", "words": [...]}, or {"Animals": [...]}."""
    if not isinstance(item, dict) or "texts" in item or "kind" in item:
        return False
    lists = [key for key, value in item.items() if isinstance(value, list)]
    return len(lists) == len(item) or any(map(_is_text_key, lists))


def _is_record(item: Any) -> bool:
    return isinstance(item, dict) and any(map(_as_text, item.values())) and not _holds_lists(item)


def _is_text_key(key: str) -> bool:
    heading = heading_of(key)
    return heading is not None and heading.role is Role.TEXT and heading.rank < 3


def _is_keyed_by_word(groups: list[_Group]) -> bool:
    items = sum(len(group.items) for group in groups)
    return len(groups) >= _FEWEST_WORD_KEYS and items <= len(groups) * _MOST_CLUES


def _table(groups: list[_Group]) -> Table:
    items = limits.limited((group.name, item) for group in groups for item in group.items)
    if any(isinstance(item, list) for _, item in items):
        lists = [item if isinstance(item, list) else [item] for _, item in items]
        rows = [Row(0, list(map(_as_text, cells[: limits.MOST_COLUMNS]))) for cells in lists]
        return Table([row for row in rows if row.filled()])

    keys = dict.fromkeys(key for _, item in items if isinstance(item, dict) for key in item)
    text_key = next(filter(_is_text_key, keys), "text")
    records = [_flat(item if isinstance(item, dict) else {text_key: item}) for _, item in items]
    if len(groups) > 1:
        for (name, _), record in zip(items, records, strict=True):
            record.setdefault("category", "" if _is_text_key(name) else name)
    names = list(dict.fromkeys(key for record in records for key in record))[: limits.MOST_COLUMNS]
    rows = [Row(0, [record.get(name, "") for name in names]) for record in records]
    return Table(rows, headings=names)


def _flat(item: dict[str, Any]) -> dict[str, str]:
    """An object as cells, with "texts": [...] spread over "texts 1", "texts 2" and so on."""
    record: dict[str, str] = {}
    for key, value in item.items():
        if isinstance(value, list) and _is_text_key(key):
            record |= {f"{key} {number}": _as_text(text) for number, text in enumerate(value, 1)}
        elif isinstance(value, dict):
            record |= {f"{key}.{part}": _as_text(inner) for part, inner in value.items()}
        else:
            record[key] = _as_text(value)
    return record


def _as_text(value: Any) -> str:
    return str(value) if isinstance(value, str | bool) else ""


def _with_lines(rows: list[Row], text: str) -> list[Row]:
    """The json module keeps no positions, so each row is sought among the file's strings."""
    starts: dict[str, list[int]] = {}
    for string in _STRING.finditer(text):
        value = json.loads(string[0], strict=False) if "\\" in string[0] else string[0][1:-1]
        starts.setdefault(value, []).append(string.start())
    for positions in starts.values():
        positions.reverse()

    placed = []
    position, line = -1, 1
    for row in rows:
        # The rarest cell is the one least likely to be found in some other row.
        found = min((starts[cell] for cell in row.cells if starts.get(cell)), key=len, default=[])
        while found and found[-1] <= position:
            found.pop()
        if found:
            line += text.count("\n", max(position, 0), found[-1])
            position = found.pop()
        placed.append(row._replace(line=line))
    return placed
