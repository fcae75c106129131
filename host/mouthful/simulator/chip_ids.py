"""The id of a simulated chip, by which the history tells one simulator from another."""

import hashlib
import secrets
from contextlib import suppress
from pathlib import Path

from mouthful.system import safe_writes

# For a gadget that only draws pictures or runs a test. Its shuffles are salted with this.
DEFAULT = b"SIMULATE"
_PREFIX = b"SIM"
_SUFFIX_BYTES = 5
_FILE_NAME = "chip.id"  # with an ending, so that it is not taken for a file on the flash


def fresh() -> bytes:
    return _PREFIX + secrets.token_bytes(_SUFFIX_BYTES)


def for_seed(seed: int) -> bytes:
    """A seed has the same id on every computer, since its games' ids and shuffles depend on it."""
    return _PREFIX + hashlib.sha256(str(seed).encode()).digest()[:_SUFFIX_BYTES]


def kept_in(folder: Path) -> bytes:
    """Returns the id that a folder keeps, and gives it one the first time."""
    with suppress(FileNotFoundError):
        kept = (folder / _FILE_NAME).read_bytes()
        if len(kept) == len(_PREFIX) + _SUFFIX_BYTES and kept.startswith(_PREFIX):
            return kept
    safe_writes.write(folder / _FILE_NAME, made := fresh())
    return made
