"""Card text in one byte a letter for English and Russian, where UTF-8 takes two for Russian.

0x00-0x7F are ASCII and 0x80-0xDF are U+0400-U+045F. Anything else takes three bytes:
0xE0 plus its top five bits, then two bytes of 0x80 plus seven bits.
"""

from . import const

_CYRILLIC_SHIFT = const(0x400 - 0x80)


def encode(text: str) -> bytes:
    # By way of UTF-8, here and below, because making a str of each letter is slow on MicroPython.
    data = bytearray()
    point = awaited = 0
    for byte in text.encode():
        if byte < 0x80:
            data.append(byte)
        elif not awaited:
            awaited = 1 if byte < 0xE0 else 2 if byte < 0xF0 else 3
            point = byte & 63 >> awaited
        else:
            point, awaited = point << 6 | byte & 63, awaited - 1
            if awaited:
                continue
            if 0x400 <= point < 0x460:
                data.append(point - _CYRILLIC_SHIFT)
            else:
                data.append(0xE0 + (point >> 14))
                data.append(0x80 | point >> 7 & 127)
                data.append(0x80 | point & 127)
    return bytes(data)


def decode(data: bytes) -> str:
    utf8 = bytearray()
    point = awaited = 0
    for byte in data:
        if awaited:
            point = point << 7 | byte & 127
            awaited -= 1
            if not awaited:
                utf8.extend(b"?" if 0xD800 <= point < 0xE000 else chr(point).encode())
        elif byte < 0x80:
            utf8.append(byte)
        elif byte < 0xE0:
            point = byte + _CYRILLIC_SHIFT
            utf8.append(0xC0 | point >> 6)
            utf8.append(0x80 | point & 63)
        else:
            point, awaited = byte - 0xE0, 2
    return utf8.decode()
