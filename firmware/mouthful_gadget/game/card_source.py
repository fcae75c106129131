"""One deck on flash, and which of its cards a game may deal."""

from mouthful_core import const, deckfile, mixes, paths, records, textcode
from mouthful_core.bookmarks import Bookmarks
from mouthful_core.dealing import Pile

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from mouthful_core.options import Options

    from ..parts import Stream
    from ..storage import Storage
    from ..storage.dropped_cards import Dropped

_MOST_FAULTS_IN_A_ROW = const(5)
_PILE_NUMBERS = const(4)


class UnreadableError(Exception):
    """Its argument is the source."""


class CardSource:
    def __init__(
        self,
        storage: "Storage",
        deck: deckfile.DeckInfo,
        line_up: "Options",
        dropped: "Dropped",
        heeds_categories: bool,
    ) -> None:
        self.deck = deck
        self.packed = b""  # the card that `has` read last
        self._category = -1  # that card's
        self._storage = storage
        self._dropped = dropped
        self._path = paths.DECKS + "/" + deck.deck_id
        self._usable = deck.usable(line_up)
        settings = storage.settings
        left_out = settings.left_out(deck, line_up.rules) if heeds_categories else []
        self._categories = [textcode.encode(category) for category in deck.categories]
        self._are_in_play = [category not in left_out for category in deck.categories]
        # A deck with a great many categories lists only those that the settings name.
        self._has_others = not mixes.is_narrowed(deck, settings.values["categories"])
        self._stream: Stream | None = None
        self._faults = 0

    def take_pile(self, state: "list[int]") -> Pile:
        """To draw from with `has_unseen`. The `state` itself is left as it is."""
        self._pile = Pile(self.deck.count, *state[:_PILE_NUMBERS])
        self._bookmarks = Bookmarks(self._pile, state[_PILE_NUMBERS:], self._are_in_play)
        return self._pile

    def state_after_draw(self) -> "list[int]":
        places = self._bookmarks.close()
        return self._pile.state() + places

    def has_unseen(self, index: int) -> bool:
        return self.has(index) and self._bookmarks.is_unseen(self._category)

    def has(self, index: int) -> bool:
        """Whether that card may be dealt. The file stays open until `close`."""
        return (
            index < self._usable
            and self._read(index)
            and (not self._categories or self._is_in_play())
            and not self._dropped.has(self.packed)
        )

    def close(self) -> None:
        if self._stream:
            self._stream.close()
            self._stream = None

    def _is_in_play(self) -> bool:
        category = self.packed[2:].split(b"\n", 1)[0]
        if category not in self._categories:
            self._category = -1
            return self._has_others or not category
        self._category = self._categories.index(category)
        return self._are_in_play[self._category]

    def _read(self, index: int) -> bool:
        try:
            if not self._stream:
                self._stream = self._storage.files.open(self._path, "rb")
                records.read_magic(self._stream, deckfile.MAGIC)
            self.packed, self._faults = deckfile.read_card(self._stream, index), 0
            return True
        except (OSError, ValueError):
            self.close()
            self._storage.documents.report_damage(self._path)
        self._faults += 1
        if self._faults >= min(_MOST_FAULTS_IN_A_ROW, self._usable):
            raise UnreadableError(self)
        return False
