"""A guest, as the settings list them under "guests"."""

from . import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .mixes import Wanted

MOST_NAME_CHARS = 16


class Guest:
    def __init__(self, name: str, team: str = "", language: str = "", cards: "Wanted" = "") -> None:
        """`team` is a letter. With no `language` or `cards`, they have the gadget's."""
        self.name = name
        self.team = team
        self.language = language
        self.cards = cards
