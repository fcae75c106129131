"""Parsing JSON so that every word knows its line, which the json module does not keep."""

import json
import re
from collections.abc import Iterator
from typing import Any

from mouthful.decks.read import limits
from mouthful.system.errors import ProblemError

_MOST_PARTS = limits.MOST_CARDS * 20
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_WORD = re.compile(rf"({_STRING}|-?\d[\d.eE+-]*|true|false)(?=(\s*+:)?)", re.DOTALL)
_SPACE = re.compile(r"\s*")


class Word(str):
    """A string, a number, a truth value or a key, as it was written."""

    __slots__ = ("line",)
    line: int


def parse(text: str) -> tuple[Any, list[Word]]:
    """The document, and its words but for the keys. Several documents in a row make a list."""
    if sum(map(text.count, ",:[{")) > _MOST_PARTS:
        raise limits.TooLargeError(_MOST_PARTS, "keys and values")
    try:
        _decode(text, json.JSONDecoder(parse_int=str, parse_float=str, strict=False))
    except json.JSONDecodeError as error:
        raise ProblemError(
            f"Its JSON breaks at line {error.lineno}, column {error.colno}: {error.msg}.",
            "Mend it there, or list the phrases in a .txt file, one a line.",
        ) from error

    words: list[Word] = []
    values: list[Word] = []
    position, line = 0, 1

    def numbered(match: re.Match[str]) -> str:
        nonlocal position, line
        written, is_key = match[1], match[2]
        word = Word(json.loads(written, strict=False) if "\\" in written else written.strip('"'))
        line += text.count("\n", position, match.start())
        word.line, position = line, match.start()
        words.append(word)
        if is_key:
            return f'"{len(words) - 1}"'
        values.append(word)
        return str(len(words) - 1)

    # The same document, with each word's number in its place.
    decoder = json.JSONDecoder(
        parse_int=lambda number: words[int(number)],
        object_pairs_hook=lambda pairs: {words[int(key)]: value for key, value in pairs},
    )
    return _decode(_WORD.sub(numbered, text), decoder), values


def _decode(text: str, decoder: json.JSONDecoder) -> Any:
    documents = list(_documents(text, decoder))
    return documents[0] if len(documents) == 1 else documents


def _documents(text: str, decoder: json.JSONDecoder) -> Iterator[Any]:
    end = count = 0
    while (space := _SPACE.match(text, end)) and space.end() < len(text):
        document, end = decoder.raw_decode(text, space.end())
        if (count := count + 1) > limits.MOST_ROWS:
            raise limits.TooLargeError
        yield document
