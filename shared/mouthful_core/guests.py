"""A guest, as the settings list them under "guests", and what makes two names one person."""

from . import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Collection, Sequence

    from .deck_choice import Wanted

MOST_NAME_CHARS = 16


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
    strays = [name for name in names if name not in known]
    unmatched = [name for name in known if name not in names] if strays else []
    if not unmatched:  # as is usual, which matters since changing the case is slow on the gadget
        return list(names)
    from .letter_case import person_key

    spellings = {person_key(name): name for name in unmatched}
    return [spellings.get(person_key(name), name) if name in strays else name for name in names]
