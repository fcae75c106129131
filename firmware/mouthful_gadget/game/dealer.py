"""Dealing each Reader their cards: the core's rules for that, joined to the decks on flash."""

from mouthful_core import const, dealing, deckfile

from ..storage.dropped_cards import Dropped
from .card_source import CardSource, UnreadableError

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from mouthful_core.categories import Categories
    from mouthful_core.game import Game

    from ..storage import Storage

_MOST_RETURNABLE = const(32)
_CARDS_AT_ONCE = const(5)  # when passing over seen ones, so that no press or buzzer waits long
_SEED_KEY = dealing.key_of(b"seed")  # so that no two gadgets shuffle alike


class Dealer:
    def __init__(
        self, storage: "Storage", people: "list[str]", languages: "list[str]", wanted: str = ""
    ) -> None:
        """The two lists grow as people join. A `wanted` deck replaces the game's cards."""
        self._storage = storage
        self._people, self._languages = people, languages
        self._wanted = wanted
        self._seen = seen = storage.seen_cards()
        self._seed = seen.recall(_SEED_KEY)
        seen.close()
        if not self._seed:
            self._seed = storage.identity.new_seed() + 1
            seen.remember({_SEED_KEY: self._seed})
        self.dropped = Dropped(storage.documents)
        self._dealt: list[tuple[str, int]] = []  # each a deck's id, and a card's index
        self._returned: list[tuple[str, int]] = []
        self._turns = self._latest_key = 0
        self._person = -1  # whom the next five are for
        self._reader = ""
        self._sources: list[CardSource] = []
        self._spare_decks: list[deckfile.DeckInfo] = []
        self._shoe: dealing.Shoe | None = None
        self._next: dealing.Draw | None = None

    def has_looked_ahead(self) -> bool:
        return bool(self._next) or (self._person >= 0 and not self._sources)

    def look_ahead(self, game: "Game") -> None:
        """A short piece of the search for the next card."""
        if game.person_reading() != self._person:
            self._turn_to(game)
            return
        sources = self._sources
        try:
            self._next = self._draw_returned() or self._draw(game)
        except UnreadableError as error:
            self._shoe = None
            self._sources = [source for source in sources if source is not error.args[0]]
        self._seen.close()
        for source in sources:
            source.close()

    def next_card(self, game: "Game") -> "dealing.Draw | None":
        """What `deal` will give, or None if nothing can be read."""
        while game.person_reading() != self._person or not self.has_looked_ahead():
            self.look_ahead(game)
        return self._next

    def deal(self, game: "Game") -> "dealing.Draw | None":
        draw, self._next = self.next_card(game), None
        if draw:
            self._seen.remember(draw.changes)
            card, self._latest_key = (draw.source.deck_id, draw.index), draw.key
            if card in self._returned:
                self._returned.remove(card)
            self._dealt.append(card)
            del self._dealt[:-_MOST_RETURNABLE]
        return draw

    def take_back(self, count: int) -> None:
        """Put the latest cards back on top, for an undo."""
        for _ in range(min(count, len(self._dealt))):
            self._returned.insert(0, self._dealt.pop())
        del self._returned[_MOST_RETURNABLE:]
        self._shoe = self._next = None

    def note_turns(self, turns: int) -> None:
        """Once a turn is over its cards can be looked at, so none may come back."""
        if turns > self._turns:
            self._dealt = []
            self.look_again()
        self._turns = turns

    def look_again(self) -> None:
        """Forget the next card, because what may be dealt has changed."""
        self._person, self._sources, self._shoe, self._next = -1, [], None, None

    def _turn_to(self, game: "Game") -> None:
        settings, rules, person = self._storage.settings, game.options.rules, game.person_reading()
        language, own = self._languages[person], settings.guest(self._people[person]).cards
        self._person = person
        self._reader = language + " " + (own if isinstance(own, str) else " ".join(own))
        chooser = settings.chooser(game.options, self._languages)
        cards = (self._wanted, "") if self._wanted else settings.cards_of(rules)
        # Paper can only have been flashed since the game began.
        decks = chooser.decks_for(language, own, *cards) or chooser.decks_for(language, own, "")
        self._spare_decks = chooser.bundled(language)
        is_narrowed = settings.may_leave_out_categories(rules)
        self._use_decks(decks, game, settings.categories(rules) if is_narrowed else None)

    def _use_decks(
        self, decks: "list[deckfile.DeckInfo]", game: "Game", categories: "Categories | None"
    ) -> None:
        self._sources, self._shoe, self._next = [], None, None
        for deck in decks:
            count = deck.count if game.has_faceoffs() else deck.plain
            self._sources.append(CardSource(self._storage, deck, count, self.dropped, categories))

    def _draw_returned(self) -> "dealing.Draw | None":
        for deck_id, index in self._returned:
            for source in self._sources:
                key = source.deck_id == deck_id and index < source.count and source.key_at(index)
                if key:
                    return dealing.Draw(source, index, key)
        return None

    def _draw(self, game: "Game") -> "dealing.Draw | None":
        if not self._shoe:
            self._shoe = dealing.Shoe(self._sources, self._reader, self._seen.recall, self._seed)
        draw = self._shoe.draw(self._latest_key, _CARDS_AT_ONCE)
        if self._shoe.is_empty:  # all are dropped or left out
            self._use_decks(self._spare_decks, game, None)
            self._spare_decks = []
        return draw
