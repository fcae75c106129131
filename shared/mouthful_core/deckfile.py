"""A compiled deck, read one card at a time.

The file is MAGIC, a table of three-byte offsets, and one card record for each offset.
Head-to-Head cards come last, so a game that leaves them out deals from the front.
"""

from . import cards, const, events, records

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
RESERVED_NAMES = (AUTO, PAPER, MIX)


class DeckInfo:
    """A deck's entry in the gadget's settings, which store these arguments as a list.

    `deck_id` is a hash of the file, and its name on the gadget. `plain` counts the cards that
    are not Head-to-Head. Only a bundled deck, or one in its place, has the `rules` that it is
    meant for. `language` is the one that its name ends in. A file of the user's that has cards in
    two alphabets becomes two decks of one name, so each deck has one `alphabet`.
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
        alphabet: str = "",
    ) -> None:
        self.deck_id = deck_id
        self.name = name
        self.count = count
        self.plain = plain
        self.has_frames = has_frames
        self.rules = rules
        self.language = language
        self.categories = categories or ()  # an empty list would take heap
        self.alphabet = alphabet

    def usable(self, options: "Options") -> int:
        """How many cards, from the front, a game can deal."""
        if self.has_frames != options.rulebook.has_tasks:
            return 0
        return self.count if options.has_faceoffs else self.plain

    def short_name(self) -> str:
        """Without its language."""
        return self.name[: -len(self.language) - 1] if self.language else self.name


def read_card(stream: "Readable", index: int) -> bytes:
    """One packed card, from a file whose magic has been checked."""
    stream.seek(len(MAGIC) + index * OFFSET_BYTES)
    stream.seek(int.from_bytes(stream.read(OFFSET_BYTES), "little"))
    record = records.read(stream)
    if record is None or record[0] != events.DEAL:
        raise records.FormatError("a card is missing")
    cards.face_of(record[1])
    return record[1]
