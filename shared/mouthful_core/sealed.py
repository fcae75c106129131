"""Small JSON documents that know when they are damaged.

Each line is a CRC-32 in hex, a space and a JSON object whose "v" is its version.
Further lines are spare copies.
"""

import json
from binascii import crc32

from . import const
from .records import FormatError, NewerFormatError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

VERSION = 1
VERSION_2 = 2  # of the settings, the choices and the piles


def seal(document: "dict[str, Any]", copies: int = 1, version: int = VERSION) -> bytes:
    versioned = {"v": version}
    versioned.update(document)
    text = json.dumps(versioned, separators=(",", ":")).encode()
    # Two line ends, so that one flipped bit cannot join a copy to its spare.
    return b"\n".join([_check(text) + text + b"\n"] * copies)


def unseal(data: bytes, version: int = VERSION_2) -> "dict[str, Any]":
    for line in data.split(b"\n"):
        text = line[9:]
        if line[:9] == _check(text):
            document: dict[str, Any] = json.loads(text)
            if document.pop("v") > version:
                raise NewerFormatError("it is from a newer version")
            return document
    raise FormatError("it is damaged")


def _check(text: bytes) -> bytes:
    return ("%08x " % crc32(text)).encode()
