"""A compiled deck, read one card at a time, and the choice of deck for a game.

The file is MAGIC, a table of three-byte offsets, and one card record for each offset.
Head-to-Head cards come last, so a game that leaves them out deals from the front.
"""

from . import cards, const, events, records
from .options import RULES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .options import Options
    from .records import Readable

MAGIC = b"MFD\x01"
OFFSET_BYTES = 3

AUTO = "auto"
PAPER = "paper"
MIX = "mix"


class DeckInfo:
    """A deck's entry in the gadget's settings, which store these arguments as a list.

    `deck_id` is a hash of the file, and its name on the gadget. `plain` counts the cards that
    are not Head-to-Head. Only a bundled deck, or one in its place, has the `rules` that it is
    meant for. A deck with no `language` is for everyone.
    """

    def __init__(
        self,
        deck_id: str,
        name: str,
        count: int,
        plain: int,
        has_frames: bool,
        rules: str = "",
        language: str = "",
        categories: "Sequence[str]" = (),
    ) -> None:
        self.deck_id = deck_id
        self.name = name
        self.count = count
        self.plain = plain
        self.has_frames = has_frames
        self.rules = rules
        self.language = language
        self.categories = categories

    def usable(self, options: "Options") -> int:
        """How many cards, from the front, a game can deal."""
        if self.has_frames != options.rulebook.has_tasks:
            return 0
        return self.count if options.has_faceoffs else self.plain

    def is_own_for(self, language: str) -> bool:
        """Whether it is one of the user's, and suits a Reader of this language."""
        return not self.rules and self.language in ("", language)

    def short_name(self) -> str:
        """Without its language."""
        return self.name[: -len(self.language) - 1] if self.language else self.name


def choose(decks: "list[DeckInfo]", options: "Options", language: str) -> "DeckInfo | None":
    """The user's first deck that suits the game and the language, or else the game's bundled one.

    A game or a language with no deck of its own borrows the nearest.
    """
    fitting = [deck for deck in decks if deck.usable(options)]
    ranked = (
        [deck for deck in fitting if deck.is_own_for(language)]
        + [deck for deck in fitting if (deck.rules, deck.language) == (options.rules, language)]
        + [deck for deck in fitting if deck.language == language and deck.rules in RULES]
        + [deck for deck in fitting if deck.rules == options.rules]
        + [deck for deck in fitting if deck.rules in RULES]
        + fitting
    )
    return ranked[0] if ranked else None


def read_card(stream: "Readable", index: int) -> bytes:
    """One packed card, from a file whose magic has been checked."""
    stream.seek(len(MAGIC) + index * OFFSET_BYTES)
    stream.seek(int.from_bytes(stream.read(OFFSET_BYTES), "little"))
    record = records.read(stream)
    if record is None or record[0] != events.DEAL:
        raise records.FormatError("a card is missing")
    cards.face_of(record[1])
    return record[1]
