"""Dealing each Reader their cards, with no repeats across games and power cuts."""

from mouthful_core import deckfile, mixes, paths

from ..storage.dropped import Dropped
from .supply import Supply, UnreadableError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mouthful_core.options import Options

    from ..storage import Storage

_MOST_RETURNABLE = 32


class Draw:
    """The next card. Nothing has changed until it is dealt."""

    def __init__(
        self, supply: Supply, index: int, piles: "dict[str, list[int]]", is_reshuffled: bool
    ) -> None:
        self.packed = supply.packed
        self.card = (supply.deck.deck_id, index)
        self.piles = piles
        self.is_reshuffled = is_reshuffled


class Dealer:
    def __init__(self, storage: "Storage", line_up: "Options", reader: str, wanted: str) -> None:
        """`wanted`, unless it is empty, takes the place of the cards in the settings."""
        self._storage = storage
        self._line_up = line_up
        self._wanted = wanted
        self.dropped = Dropped(storage.documents)
        stored = storage.documents.read(paths.PILES)
        flashed = [deck.deck_id for deck in storage.settings.decks]
        self._piles = {deck_id: stored[deck_id] for deck_id in stored if deck_id in flashed}
        self._dealt: list[tuple[str, int]] = []
        self._returned: list[tuple[str, int]] = []
        self._turns = 0
        self._reader: str | None = None  # whom the next three are for
        self._supplies: list[Supply] = []
        self._spare_decks: list[deckfile.DeckInfo] = []
        self._next: Draw | None = None
        self._turn_to(reader)

    def look_ahead(self, reader: str) -> "Draw | None":
        """What `deal` will give, or None if nothing can be read. Only the first look is slow."""
        if reader != self._reader:
            self._turn_to(reader)
        while self._supplies and not self._next:
            supplies = self._supplies
            try:
                self._next = self._draw_returned() or self._draw()
                if not self._next:  # all are dropped or left out
                    self._supply(self._spare_decks, heeds_categories=False)
                    self._spare_decks = []
            except UnreadableError as error:
                self._supplies = [supply for supply in supplies if supply is not error.args[0]]
            for supply in supplies:
                supply.close()
        return self._next

    def deal(self, reader: str) -> "Draw | None":
        draw, self._next = self.look_ahead(reader), None
        if draw:
            self._piles.update(draw.piles)
            self._storage.documents.write(paths.PILES, self._piles)
            if draw.card in self._returned:
                self._returned.remove(draw.card)
            self._dealt.append(draw.card)
            del self._dealt[:-_MOST_RETURNABLE]
        return draw

    def take_back(self, count: int) -> None:
        """Put the latest cards back on top, for an undo."""
        for _ in range(min(count, len(self._dealt))):
            self._returned.insert(0, self._dealt.pop())
        del self._returned[_MOST_RETURNABLE:]
        self._next = None

    def note_turns(self, turns: int) -> None:
        """Once a turn is over its cards can be looked at, so none may come back."""
        if turns > self._turns:
            self._dealt = []
            self.look_again()
        self._turns = turns

    def look_again(self) -> None:
        """What may be dealt has changed. Until the next look, it need take no heap."""
        self._reader, self._supplies, self._next = None, [], None

    def _turn_to(self, reader: str) -> None:
        settings, line_up = self._storage.settings, self._line_up
        guest = settings.guest(reader)
        self._reader = reader
        self._spare_decks = mixes.bundled_for(settings.decks, line_up, settings.language_of(guest))
        # Paper can only have been flashed since the game began.
        decks = settings.decks_for(line_up, guest, self._wanted)
        self._supply(decks or settings.decks_for(line_up, guest, deckfile.AUTO))

    def _supply(self, decks: "list[deckfile.DeckInfo]", heeds_categories: bool = True) -> None:
        self._next = None
        ids = [deck.deck_id for deck in decks]  # two copies of a deck have one pile
        decks = [deck for at, deck in enumerate(decks) if deck.deck_id not in ids[:at]]
        self._supplies = [
            Supply(self._storage, deck, self._line_up, self.dropped, heeds_categories)
            for deck in decks
        ]
        for deck in decks:
            if deck.deck_id not in self._piles:
                self._piles[deck.deck_id] = [self._storage.origins.new_seed()]

    def _draw_returned(self) -> "Draw | None":
        for deck_id, index in self._returned:
            for supply in self._supplies:
                if supply.deck.deck_id == deck_id and supply.has(index):
                    return Draw(supply, index, {}, False)
        return None

    def _draw(self) -> "Draw | None":
        supplies = self._supplies
        piles = [supply.take_pile(self._piles[supply.deck.deck_id]) for supply in supplies]
        are_own = [not supply.deck.rules for supply in supplies]
        drawn = mixes.draw(piles, are_own, [supply.has_unseen for supply in supplies])
        if not drawn:
            return None
        states = {supply.deck.deck_id: supply.state_after_draw() for supply in supplies}
        return Draw(supplies[drawn[0]], drawn[1], states, drawn[2])
