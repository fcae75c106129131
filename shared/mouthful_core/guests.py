"""A guest, as the settings list them under "guests", and what makes two names one person."""

from . import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterable

    from .deck_choice import Wanted

MOST_NAME_CHARS = 16

# The font's capitals beyond ASCII: a first and a last, the step between two, and the way to small.
_CAPITALS = (
    (0x410, 0x42F, 1, 32),
    (0x400, 0x40F, 1, 80),
    (0x490, 0x490, 1, 1),
    (0xC0, 0xD6, 1, 32),
    (0xD8, 0xDE, 1, 32),
    (0x100, 0x136, 2, 1),
    (0x139, 0x147, 2, 1),
    (0x14A, 0x176, 2, 1),
    (0x178, 0x178, 1, -121),
    (0x179, 0x17D, 2, 1),
)


class Guest:
    def __init__(self, name: str, team: str = "", language: str = "", cards: "Wanted" = "") -> None:
        """`team` is a letter. With no `language` or `cards`, they have the gadget's."""
        self.name = name
        self.team = team
        self.language = language
        self.cards = cards


def same_person(name: str, others: "Iterable[str]") -> "str | None":
    """Which of the others is this name, in any letter case. An exact match is found quickly."""
    if name in others:
        return name
    key = person_key(name)
    return next(iter([other for other in others if person_key(other) == key]), None)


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
