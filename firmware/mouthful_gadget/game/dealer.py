"""Dealing from a deck on flash, with no repeats across games and power cuts."""

from mouthful_core import deckfile, paths, records
from mouthful_core.dealing import Pile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mouthful_core.options import Options

    from ..storage import Storage

_MOST_RETURNABLE = 32


class Dealer:
    def __init__(self, storage: "Storage", deck: deckfile.DeckInfo, line_up: "Options") -> None:
        self._files = storage.files
        self._documents = storage.documents
        self._deck_id = deck.deck_id
        self._path = paths.DECKS + "/" + deck.deck_id
        self._usable = deck.usable(line_up)
        stored = self._documents.read(paths.PILES)
        flashed = [other.deck_id for other in storage.settings.decks]
        self._piles = {deck_id: stored[deck_id] for deck_id in stored if deck_id in flashed}
        state = self._piles.get(deck.deck_id) or [int(storage.origins.new_id()[:4], 16)]
        self._pile = Pile(deck.count, *state)
        self._dealt: list[int] = []
        self._returned: list[int] = []
        self._turns = 0

    def deal(self) -> "bytes | None":
        """The next packed card, or None if it is damaged."""
        pile = self._pile
        index = self._returned.pop() if self._returned else pile.draw(self._usable)
        self._piles[self._deck_id] = [pile.seed, pile.position, pile.latest]
        self._documents.write(paths.PILES, self._piles)
        try:
            with self._files.open(self._path, "rb") as stream:
                records.read_magic(stream, deckfile.MAGIC)
                packed = deckfile.read_card(stream, index)
        except (OSError, ValueError):
            self._documents.report_damage(self._path)
            return None
        self._dealt.append(index)
        del self._dealt[:-_MOST_RETURNABLE]
        return packed

    def take_back(self, count: int) -> None:
        """Put the latest cards back on top, for an undo."""
        for _ in range(min(count, len(self._dealt))):
            self._returned.append(self._dealt.pop())

    def note_turns(self, turns: int) -> None:
        """Once a turn is over its cards can be looked at, so none may come back."""
        if turns > self._turns:
            self._dealt = []
        self._turns = turns
