"""The UF2 file format, as the RP2040's boot ROM takes it."""

import struct

PAGE_BYTES = 256
_SECTOR_BYTES = 4096
_FLASH = range(0x10000000, 0x11000000)

_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000
_RP2040_FAMILY = 0xE48BFF56

Pages = dict[int, bytes]


class Uf2Error(ValueError):
    """The message completes a sentence that begins with the file's name."""


def unpack(data: bytes) -> Pages:
    """Flash contents by address."""
    if not data.startswith(b"UF2\n"):
        raise Uf2Error("is not a UF2 file")
    if len(data) % _BLOCK.size:
        raise Uf2Error("is cut short")
    pages = {}
    for first, second, _, address, size, _, total, family, body, last in _BLOCK.iter_unpack(data):
        if (first, second, last) != _MAGIC:
            raise Uf2Error("is damaged")
        if family != _RP2040_FAMILY:
            raise Uf2Error("is for another chip than the RP2040, such as that of the Pico 2")
        if size != PAGE_BYTES or address % PAGE_BYTES or address not in _FLASH:
            raise Uf2Error("is not a program for the flash")
        if total * _BLOCK.size > len(data):
            raise Uf2Error("is cut short")
        pages[address] = body[:size]
    return pages


def pages_of(address: int, data: bytes) -> Pages:
    return {
        address + offset: data[offset : offset + PAGE_BYTES].ljust(PAGE_BYTES, b"\xff")
        for offset in range(0, len(data), PAGE_BYTES)
    }


def pack(pages: Pages) -> bytes:
    # The boot ROM miswrites a partly filled sector unless it is the last (erratum RP2040-E14).
    addresses = [
        sector + offset
        for sector in sorted({address - address % _SECTOR_BYTES for address in pages})
        for offset in range(0, _SECTOR_BYTES, PAGE_BYTES)
    ]
    blank = b"\xff" * PAGE_BYTES
    return b"".join(
        _block(address, pages.get(address, blank), number, len(addresses))
        for number, address in enumerate(addresses)
    )


def _block(address: int, page: bytes, number: int, total: int) -> bytes:
    first, second, last = _MAGIC
    return _BLOCK.pack(
        first, second, _HAS_FAMILY, address, PAGE_BYTES, number, total, _RP2040_FAMILY, page, last
    )
