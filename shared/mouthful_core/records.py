"""Checksummed records, of which logs and decks are made.

A record is the payload's length (one byte, or two from 128), a code, the payload, and the
low 16 bits of the CRC-32 of all that.
"""

from binascii import crc32

from . import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Protocol

    # MicroPython cannot parse "/", so positional-only arguments are spelled the old way.
    class Readable(Protocol):
        def read(self, __size: int) -> bytes: ...
        def seek(self, __offset: int) -> int: ...


MOST_PAYLOAD_BYTES = 4095


class FormatError(ValueError):
    """Stored bytes are damaged, or are not what they were taken for."""


class NewerFormatError(FormatError):
    """Stored bytes come from a later version of Mouthful."""


def pack(code: int, payload: bytes) -> bytes:
    length = len(payload)
    if length > MOST_PAYLOAD_BYTES:
        raise ValueError("record too long")
    head = (length, code) if length < 128 else (128 | length >> 8, length & 255, code)
    record = bytes(head) + payload
    return record + (crc32(record) & 0xFFFF).to_bytes(2, "little")


def size(payload: bytes) -> int:
    return len(payload) + (4 if len(payload) < 128 else 5)


def read(stream: "Readable") -> "tuple[int, bytes] | None":
    """The next code and payload, or None at the end."""
    head = stream.read(2)
    if not head:
        return None
    length = head[0]
    if length >= 128:
        head += stream.read(1)
        if len(head) == 3:
            length = (length & 127) << 8 | head[1]
    if length > MOST_PAYLOAD_BYTES:
        raise FormatError("a record is damaged")
    payload = stream.read(length)
    check = stream.read(2)
    if len(check) < 2:
        raise FormatError("a record is cut short")
    if crc32(payload, crc32(head)) & 0xFFFF != check[0] | check[1] << 8:
        raise FormatError("a record is damaged")
    return head[-1], payload


def read_magic(stream: "Readable", magic: bytes) -> int:
    """Check a file's first four bytes: three letters and a version, which is returned."""
    found = stream.read(4)
    if len(found) < 4 or found[:3] != magic[:3] or found[3] == 0:
        raise FormatError("its first bytes are wrong")
    if found[3] > magic[3]:
        raise NewerFormatError("it has format version %d" % found[3])
    return found[3]
