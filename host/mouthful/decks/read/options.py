"""What the user has said about how to read a deck's file."""

import re
import shlex
from collections.abc import Container
from typing import NamedTuple, Self

from mouthful.decks.read.vocabulary import folded
from mouthful.system.messages import Message

BLANK_LINE = "blank-line"
SEPARATOR_NAMES = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "colon": ":",
    "pipe": "|",
    "space": " ",
}
GRIDS = {
    "columns": Message("sheet.grid.columns", "every column, with the first row as categories"),
    "rows": Message("sheet.grid.rows", "every row, with its first cell as a category"),
    "cells": Message("sheet.grid.cells", "every cell"),
}


class ReadOptions(NamedTuple):
    """Each is the flag of its name. `separator` lies between cells, or is BLANK_LINE."""

    column: str | None = None
    separator: str | None = None
    encoding: str | None = None
    as_is: bool = False
    grid: str | None = None

    def split_part(self, parts: Container[str]) -> tuple[str, Self]:
        """Which of `parts` a --column like "Food!B" names, and the options without it."""
        part, mark, column = (self.column or "").rpartition("!")
        if mark and folded(part) in parts:
            return folded(part), self._replace(column=column or None)
        return "", self


NO_OPTIONS = ReadOptions()


def checked_separator(typed: str) -> str:
    """Raises a ValueError that gives the fix, as `checked_encoding` does."""
    if not typed or any(char in typed for char in '"\r\n'):
        raise ValueError(f"give the marks themselves, tab, space or {BLANK_LINE}.")
    names = SEPARATOR_NAMES | {"\\t": "\t", BLANK_LINE: BLANK_LINE, "blank line": BLANK_LINE}
    return names.get(typed.lower(), typed)


def checked_encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError) as error:
        raise ValueError("use one such as utf-8, cp1251, cp1252 or koi8-r.") from error
    return name


def checked_grid(typed: str) -> str:
    if typed.lower() not in GRIDS:
        raise ValueError(f"use one of {', '.join(GRIDS)}.")
    return typed.lower()


def is_position(column: str) -> bool:
    """Whether --column gives a letter or a number, and not a heading."""
    return bool(re.fullmatch(r"[A-Za-z]|[0-9]{1,3}", column))


def as_typed(flag: str, value: str) -> str:
    return f"--{flag} {quoted(value)}"


def quoted(value: str) -> str:
    """For a shell, in double quotes if those will do, since Windows has no others."""
    if re.search(r'["!$`\\]', value):
        return shlex.quote(value)
    return value if value.isalnum() else f'"{value}"'
