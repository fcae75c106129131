"""One deck on flash, and which of its cards a game may deal."""

from mouthful_core import const, dealing, deckfile, paths, records, textcode

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from mouthful_core.categories import Categories

    from ..parts import Stream
    from ..storage import Storage
    from ..storage.dropped_cards import Dropped

_MOST_FAULTS_IN_A_ROW = const(5)


class UnreadableError(Exception):
    """Its argument is the source."""


class CardSource:
    """A `dealing.Source` of the first `count` cards. Without `categories`, all are in play."""

    def __init__(
        self,
        storage: "Storage",
        deck: deckfile.DeckInfo,
        count: int,
        dropped: "Dropped",
        categories: "Categories | None",
    ) -> None:
        self.deck_id, self.name, self.count = deck.deck_id, deck.name, count
        self.is_own = not deck.rules
        self.packed = b""  # the card that `key_at` read last
        self._storage = storage
        self._dropped = dropped
        self._path = paths.DECKS + "/" + deck.deck_id
        left_out = categories.left_out(deck) if categories else []
        # A deck with a great many categories lists only those that the settings name.
        self._lists_those_in = bool(categories and categories.is_narrowed(deck))
        listed = [name for name in deck.categories if (name in left_out) != self._lists_those_in]
        self._listed = [textcode.encode(name) for name in listed]
        self.selection = "%s %d %d %s" % (
            deck.deck_id,
            count,
            self._lists_those_in,
            "\n".join(listed),
        )
        self._stream: Stream | None = None
        self._faults = 0

    def key_at(self, index: int) -> int:
        """The file stays open until `close`."""
        may_deal = self._read(index) and self._is_in_play() and not self._dropped.has(self.packed)
        return dealing.card_key(self.packed) if may_deal else 0

    def close(self) -> None:
        if self._stream:
            self._stream.close()
            self._stream = None

    def _is_in_play(self) -> bool:
        category = self.packed[2 : self.packed.find(b"\n", 2)]
        return not category or (category in self._listed) == self._lists_those_in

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
        if self._faults >= min(_MOST_FAULTS_IN_A_ROW, self.count):
            raise UnreadableError(self)
        return False
