"""What the user has said about how to read a deck's file."""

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
    """A flag and its value, in quotes that suit every shell if it needs any."""
    is_bare = value.removesuffix("!").isalnum()
    return f"--{flag} {value}" if is_bare else f'--{flag} "{value}"'
