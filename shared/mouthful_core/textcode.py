"""Card text in one byte a letter for English and Russian, where UTF-8 takes two for Russian.

0x00-0x7F are ASCII and 0x80-0xDF are U+0400-U+045F. Anything else takes three bytes:
0xE0 plus its top five bits, then two bytes of 0x80 plus seven bits.
"""

_CYRILLIC_SHIFT = 0x400 - 0x80


def encode(text: str) -> bytes:
    data = bytearray()
    for char in text:
        point = ord(char)
        if point < 0x80:
            data.append(point)
        elif 0x400 <= point < 0x460:
            data.append(point - _CYRILLIC_SHIFT)
        else:
            data.extend(bytes((0xE0 + (point >> 14), 0x80 | point >> 7 & 127, 0x80 | point & 127)))
    return bytes(data)


def decode(data: bytes) -> str:
    # By way of UTF-8, because making a str of each letter is slow on MicroPython.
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
