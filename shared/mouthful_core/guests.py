"""A guest, as the settings list them under "guests", and what makes two names one person."""

from . import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Collection, Sequence

    from .deck_choice import Wanted

MOST_NAME_CHARS = 16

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


class Guest:
    def __init__(self, name: str, team: str = "", language: str = "", cards: "Wanted" = "") -> None:
        """`team` is a letter. With no `language` or `cards`, they have the gadget's."""
        self.name = name
        self.team = team
        self.language = language
        self.cards = cards


def listing(guests: "Sequence[Guest]") -> str:
    """A line for each, with their name, a tab and their letter."""
    return "\n".join([guest.name + "\t" + guest.team for guest in guests])


def as_known(names: "Sequence[str]", known: "Collection[str]") -> "list[str]":
    """Each name as `known` spells it, if that has it in any letter case, and otherwise as it is."""
    # Changing the case is slow on the gadget, so only the names that do not match exactly have it.
    strays = [name for name in names if name not in known]
    spellings = {person_key(name): name for name in known if strays and name not in names}
    return [
        spellings.get(person_key(name), name) if spellings and name in strays else name
        for name in names
    ]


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
