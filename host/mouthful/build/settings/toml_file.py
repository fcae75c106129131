"""A TOML file, however an editor saved it."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any

from mouthful.system.errors import ProblemError

_MOST_BYTES = 100_000
_EXAMPLE = 'Write one setting a line under its table, such as rules = "original" under [game].'


def read_toml(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise ProblemError(
            f"Cannot read the settings in {path}: {error.strerror}.",
            "Check the path given to --config.",
        ) from error
    if len(data) > _MOST_BYTES:
        raise ProblemError(f"{path} is too big to be settings.", "Give --config a .toml file.")
    # Text pasted from a web page brings no-break spaces along.
    lines = re.split(r"\r*\n|\r", _decode(data).replace("\xa0", " ").rstrip("\x1a\0"))
    try:
        return tomllib.loads("\n".join(lines) + "\n")
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        line = lines[int(place[1]) - 1].strip() if place and int(place[1]) <= len(lines) else ""
        quoted = f": {line[:60]}" if line else ""
        raise ProblemError(f"{path} is not valid TOML: {error}{quoted}.", _cure(line)) from error


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    try:
        return data.decode("utf-8").replace("\ufeff", "")
    except UnicodeDecodeError:
        # Only comments and a deck's name can be other than ASCII. A name read in the wrong
        # code page matches no deck, so the mistake cannot pass unseen.
        is_cyrillic = re.search(rb"[\xc0-\xff]{3}", data)
        return data.decode("cp1251" if is_cyrillic else "cp1252", "replace")


def _cure(line: str) -> str:
    value = line.partition("=")[2].partition("#")[0].strip()
    if re.search("[“”„«»‘’]", value):
        return 'Use straight quotes ("), not curly ones.'
    if value in ("true", "false"):
        return _EXAMPLE
    if value.lower() in ("true", "false", "yes", "no", "on", "off"):
        return "Write true or false, in small letters."
    if re.fullmatch(r"[^\W\d][\w .-]*", value):
        return f'Put quotes round text: "{value}".'
    return _EXAMPLE
