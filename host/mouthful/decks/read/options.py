"""What the user has said about how to read a deck's file."""

import re
import shlex
from typing import NamedTuple

BLANK_LINE = "blank-line"
SEPARATOR_NAMES = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "colon": ":",
    "pipe": "|",
    "space": " ",
}


class ReadOptions(NamedTuple):
    """Each is the flag of its name. `separator` lies between cells, or is BLANK_LINE."""

    column: str | None = None
    separator: str | None = None
    encoding: str | None = None
    as_is: bool = False


NO_OPTIONS = ReadOptions()


def as_typed(flag: str, value: str) -> str:
    """A flag and its value, in double quotes if those will do, since Windows has no others."""
    if re.search(r'["!$`\\]', value):
        return f"--{flag} {shlex.quote(value)}"
    return f"--{flag} {value}" if value.isalnum() else f'--{flag} "{value}"'
