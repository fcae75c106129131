"""Names in small letters, for the gadget to compare."""

# The font's capitals beyond ASCII: a first and a last, the step between two, and the way to small.
_CAPITALS = (
    (0x410, 0x42F, 1, 32),
    (0x400, 0x40F, 1, 80),
    (0xC0, 0xD6, 1, 32),
    (0xD8, 0xDE, 1, 32),
    (0x100, 0x136, 2, 1),
    (0x139, 0x147, 2, 1),
    (0x14A, 0x176, 2, 1),
    (0x178, 0x178, 1, -121),
    (0x179, 0x17D, 2, 1),
    (0x391, 0x3AB, 1, 32),
    (0x386, 0x386, 1, 38),
    (0x388, 0x38A, 1, 37),
    (0x38C, 0x38C, 1, 64),
    (0x38E, 0x38F, 1, 63),
    (0x3C2, 0x3C2, 1, 1),  # the sigma that ends a word
    (0x490, 0x490, 1, 1),
    (0x218, 0x21A, 2, 1),
)


def person_key(name: str) -> str:
    """The name in small letters. MicroPython's own `lower` knows only ASCII."""
    name = name.lower()
    return name if len(name) == len(name.encode()) else "".join(map(_small, name))


def _small(letter: str) -> str:
    point = ord(letter)
    for first, last, step, shift in _CAPITALS:
        if first <= point <= last and (point - first) % step == 0:
            return chr(point + shift)
    return letter
