"""Small JSON documents that know when they are damaged.

Each line is a CRC-32 in hex, a space and a JSON object whose "v" is its version.
Further lines are spare copies.
"""

import json
from binascii import crc32

from . import const, paths
from .records import FormatError, NewerFormatError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

LATEST_VERSION = 3  # of any file

_VERSIONS = {paths.SETTINGS: 3, paths.CHOICES: 3, paths.PILES: 3, paths.EVENING: 2}


def version_for(path: str) -> int:
    """The version in which a file is written."""
    return _VERSIONS.get(path, 1)


def seal(document: "dict[str, Any]", copies: int = 1, version: int = 1) -> bytes:
    versioned = {"v": version}
    versioned.update(document)
    return seal_json(json.dumps(versioned, separators=(",", ":")).encode(), copies)


def seal_json(text: bytes, copies: int) -> bytes:
    # Two line ends, so that one flipped bit cannot join a copy to its spare.
    return b"\n".join([_check(text) + text + b"\n"] * copies)


def unseal(data: bytes) -> "dict[str, Any]":
    return unseal_with_version(data, LATEST_VERSION)[0]


def unseal_with_version(data: bytes, latest: int) -> "tuple[dict[str, Any], int]":
    for line in data.split(b"\n"):
        text = line[9:]
        if line[:9] == _check(text):
            document: dict[str, Any] = json.loads(text)
            version = document.pop("v")
            if version > latest:
                raise NewerFormatError("it is from a newer version")
            return document, version
    raise FormatError("it is damaged")


def _check(text: bytes) -> bytes:
    return ("%08x " % crc32(text)).encode()
