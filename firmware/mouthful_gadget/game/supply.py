"""One deck on flash, and which of its cards a game may deal."""

from mouthful_core import deckfile, mixes, paths, records, textcode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mouthful_core.options import Options

    from ..parts import Stream
    from ..storage import Storage
    from ..storage.dropped import Dropped

_MOST_FAULTS_IN_A_ROW = 5


class UnreadableError(Exception):
    """Its argument is the supply."""


class Supply:
    def __init__(
        self, storage: "Storage", deck: deckfile.DeckInfo, line_up: "Options", dropped: "Dropped"
    ) -> None:
        self.deck = deck
        self.packed = b""  # the card that `has` read last
        self._storage = storage
        self._dropped = dropped
        self._path = paths.DECKS + "/" + deck.deck_id
        self._usable = deck.usable(line_up)
        kept = mixes.categories_in_play(deck, storage.settings.of_game("categories", line_up.rules))
        self._categories = [textcode.encode(category) for category in kept]
        self._stream: Stream | None = None
        self._faults = 0

    def has(self, index: int) -> bool:
        """Whether that card may be dealt. The file stays open until `close`."""
        if index >= self._usable or not self._read(index):
            return False
        if self._categories:
            category = self.packed[2:].split(b"\n", 1)[0]
            if category and category not in self._categories:
                return False
        return not self._dropped.has(self.packed)

    def close(self) -> None:
        if self._stream:
            self._stream.close()
            self._stream = None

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
