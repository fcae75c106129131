"""Dealing each Reader their cards, with no repeats across games and power cuts."""

from mouthful_core import const, deckfile, mixes, paths

from ..storage.dropped_cards import Dropped
from .card_source import CardSource, UnreadableError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from mouthful_core.options import Options

    from ..storage import Storage

_MOST_RETURNABLE = const(32)


class Draw:
    """The next card. Nothing has changed until it is dealt."""

    def __init__(
        self, source: CardSource, index: int, piles: "dict[str, list[int]]", is_reshuffled: bool
    ) -> None:
        self.packed = source.packed
        self.card = (source.deck.deck_id, index)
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
        self._sources: list[CardSource] = []
        self._spare_decks: list[deckfile.DeckInfo] = []
        self._next: Draw | None = None
        self._turn_to(reader)

    def look_ahead(self, reader: str) -> "Draw | None":
        """What `deal` will give, or None if nothing can be read. Only the first look is slow."""
        if reader != self._reader:
            self._turn_to(reader)
        while self._sources and not self._next:
            sources = self._sources
            try:
                self._next = self._draw_returned() or self._draw()
                if not self._next:  # all are dropped or left out
                    self._use_decks(self._spare_decks, heeds_categories=False)
                    self._spare_decks = []
            except UnreadableError as error:
                self._sources = [source for source in sources if source is not error.args[0]]
            for source in sources:
                source.close()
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
        """Forget the next card, because what may be dealt has changed."""
        self._reader, self._sources, self._next = None, [], None

    def _turn_to(self, reader: str) -> None:
        settings, line_up = self._storage.settings, self._line_up
        guest = settings.guest(reader)
        self._reader = reader
        self._spare_decks = mixes.bundled_for(settings.decks, line_up, settings.language_of(guest))
        # Paper can only have been flashed since the game began.
        decks = settings.decks_for(line_up, guest, self._wanted)
        self._use_decks(decks or settings.decks_for(line_up, guest, deckfile.AUTO))

    def _use_decks(self, decks: "list[deckfile.DeckInfo]", heeds_categories: bool = True) -> None:
        self._next = None
        ids = [deck.deck_id for deck in decks]  # two copies of a deck have one pile
        decks = [deck for at, deck in enumerate(decks) if deck.deck_id not in ids[:at]]
        self._sources = [
            CardSource(self._storage, deck, self._line_up, self.dropped, heeds_categories)
            for deck in decks
        ]
        for deck in decks:
            if deck.deck_id not in self._piles:
                self._piles[deck.deck_id] = [self._storage.identity.new_seed()]

    def _draw_returned(self) -> "Draw | None":
        for deck_id, index in self._returned:
            for source in self._sources:
                if source.deck.deck_id == deck_id and source.has(index):
                    return Draw(source, index, {}, False)
        return None

    def _draw(self) -> "Draw | None":
        sources = self._sources
        piles = [source.take_pile(self._piles[source.deck.deck_id]) for source in sources]
        are_own = [not source.deck.rules for source in sources]
        drawn = mixes.draw(piles, are_own, [source.has_unseen for source in sources])
        if not drawn:
            return None
        states = {source.deck.deck_id: source.state_after_draw() for source in sources}
        return Draw(sources[drawn[0]], drawn[1], states, drawn[2])
