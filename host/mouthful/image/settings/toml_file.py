"""A TOML file, however an editor saved it."""

import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mouthful.image.settings.values import GUEST_FIX
from mouthful.system import text_files
from mouthful.system.errors import ProblemError

_MOST_BYTES = 100_000
_MOST_DEPTH = 20
# tomllib takes memory by the square of the number of parts in a dotted key.
_MOST_DOTS_A_LINE = 100
_DOT_BETWEEN_KEYS = re.compile(r"""\.[ \t]*+[\w"'-]""")
_EXAMPLE = 'Write one setting a line under its table, such as rules = "original" under [game].'


def read_toml(
    path: Path, encoding: str | None, warn: Callable[[str], object], data: bytes | None = None
) -> tuple[dict[str, Any], list[str]]:
    """What it says, and its lines. With `data`, the path is only its name."""
    data = _contents(path) if data is None else data
    if len(data) > _MOST_BYTES:
        raise ProblemError(f"{path} is too big to be settings.", "Give --config a .toml file.")
    # Text pasted from a web page brings no-break spaces along.
    lines = _text(path, data, encoding, warn).replace("\xa0", " ").split("\n")
    _check_dots(path, lines)
    try:
        document = tomllib.loads("\n".join(lines) + "\n")
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        line = lines[int(place[1]) - 1].strip() if place and int(place[1]) <= len(lines) else ""
        quoted = f": {line[:60]}" if line else ""
        raise ProblemError(
            f"{path} is not valid TOML: {error}{quoted}.", _fix(line, str(error))
        ) from error
    _check_values(path, document)
    return document, lines


def _check_values(path: Path, document: dict[str, Any]) -> None:
    """A refusal could not even quote a value that is nested too deeply, or has endless digits."""
    level: list[Any] = [document]
    for _ in range(_MOST_DEPTH):
        holders = [each for each in level if isinstance(each, dict | list)]
        level = [
            value
            for each in holders
            for value in (each.values() if isinstance(each, dict) else each)
        ]
        if any(isinstance(value, int) and value.bit_length() > 64 for value in level):
            raise ProblemError(f"{path} has a number far too large for any setting.", _EXAMPLE)
    if level:
        raise ProblemError(f"{path} has a value nested too deeply for any setting.", _EXAMPLE)


def _check_dots(path: Path, lines: list[str]) -> None:
    for number, line in enumerate(lines, 1):
        is_comment = line.lstrip().startswith("#")
        if not is_comment and len(_DOT_BETWEEN_KEYS.findall(line)) > _MOST_DOTS_A_LINE:
            cause = f"{path}, line {number}: no setting has over {_MOST_DOTS_A_LINE} dots in it."
            raise ProblemError(cause, _EXAMPLE)


def _contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise ProblemError(
            f"Cannot read the settings in {path}: {error.strerror}.",
            "Check the path given to --config.",
        ) from error


def _text(path: Path, data: bytes, encoding: str | None, warn: Callable[[str], object]) -> str:
    try:
        decoded = text_files.decode(data)
        # --encoding may be there for a deck's sake, so it leaves Unicode settings alone.
        if not decoded.is_unicode:
            if encoding:
                decoded = text_files.decode(data, encoding)
            warn(f"{path}: {decoded.caveat()}")
    except ProblemError as problem:
        raise ProblemError(f"{path}: {problem.cause}", "Save it as UTF-8 text.") from problem
    return decoded.text


def _fix(line: str, complaint: str) -> str:
    key, equals, value = (part.strip() for part in line.partition("#")[0].partition("="))
    if re.match(r"\[+\s*guest", key, re.IGNORECASE):
        return f"{GUEST_FIX} The brackets are double, each time."
    if "overwrite" in complaint and key in ("name", "team"):
        return f"A guest has one {key}. {GUEST_FIX}"
    if not equals and re.match(r'[{"“«]', key):
        return 'In a list, put straight quotes (") round each text, and a comma after each item.'
    if re.search("[“”„«»‘’]", value):
        return 'Use straight quotes ("), not curly ones.'
    if value in ("true", "false"):
        return _EXAMPLE
    if value.lower() in ("true", "false", "yes", "no", "on", "off"):
        return "Write true or false, in small letters."
    if re.fullmatch(r"[^\W\d][\w .'-]*", value):
        return f'Put quotes round text: "{value}".'
    if re.search(r"^\[|,", value):
        return 'Write a list in brackets, with quotes and commas: ["one", "two"].'
    if key in ("name", "team") or (not equals and re.fullmatch(r"[^\W\d][\w ,.'-]*", key)):
        return f"{_EXAMPLE} {GUEST_FIX}"
    return _EXAMPLE
