"""The id of a simulated chip, by which the history tells one simulator from another."""

import secrets
from contextlib import suppress
from pathlib import Path

from mouthful.history.analysis import simulators
from mouthful.system import outputs

SHARED = bytes.fromhex(simulators.SHARED_ID)
_PREFIX = bytes.fromhex(simulators.PREFIX)
_FILE_NAME = "chip.id"  # with an ending, so that it is not taken for a file on the flash


def fresh() -> bytes:
    return _PREFIX + secrets.token_bytes(len(SHARED) - len(_PREFIX))


def kept_in(folder: Path) -> bytes:
    """The same each time, for as long as the folder lasts."""
    with suppress(FileNotFoundError):
        kept = (folder / _FILE_NAME).read_bytes()
        if len(kept) == len(SHARED) and kept.startswith(_PREFIX):
            return kept
    outputs.write(folder / _FILE_NAME, made := fresh())
    return made
