"""Which decks a Reader is dealt from. See docs/reference/teams-and-cards.md."""

from . import const
from .deckfile import AUTO, MIX, PAPER
from .options import RULES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .deckfile import DeckInfo
    from .options import Options

    Wanted = str | Sequence[str]  # a `cards` setting: a word, a deck's name, or several names

FEWEST_OWN_CARDS = 50  # with fewer, "auto" mixes in the bundled deck


class DeckChooser:
    def __init__(
        self,
        decks: "list[DeckInfo]",
        options: "Options",
        alphabets: "dict[str, str]",
        languages: "Sequence[str]",
    ) -> None:
        """`alphabets` has each language's. The `languages` are those that the party reads."""
        self.usable = [deck for deck in decks if deck.usable(options)]
        self._options = options
        self._alphabets = alphabets
        self._party_alphabets = [alphabets.get(language) for language in languages]

    def decks_for(
        self, language: str, guests_cards: "Wanted", games_cards: "Wanted", chosen: str = ""
    ) -> "list[DeckInfo]":
        """The decks of the first setting that gives this Reader any. On paper there are none.

        What was `chosen` in set-up takes the place of the game's cards. It never names a deck in
        full, so each Reader gets it only in their own language.
        """
        if (chosen or games_cards) == PAPER:
            return []
        return (
            self._named(language, guests_cards, True)
            or self._named(language, chosen or games_cards, not chosen)
            or self._named(language, AUTO, False)
        )

    def bundled(self, language: str) -> "list[DeckInfo]":
        """The game's own deck. A game or a language that has none borrows the nearest."""
        alphabet, rules = self._alphabets.get(language), self._options.rules
        decks = [deck for deck in self.usable if deck.rules in RULES]

        def nearness(deck: "DeckInfo") -> "tuple[bool, ...]":
            return deck.language == language, deck.alphabet == alphabet, deck.rules == rules

        return [max(decks, key=nearness)] if decks else []

    def _named(self, language: str, wanted: "Wanted", may_be_in_full: bool) -> "list[DeckInfo]":
        if wanted in (AUTO, MIX):
            own = [deck for deck in self.usable if not deck.rules and self.suits(deck, language)]
            counts = {deck.deck_id: deck.usable(self._options) for deck in own}
            is_enough = wanted == AUTO and sum(counts.values()) >= FEWEST_OWN_CARDS
            return own if is_enough else own + self.bundled(language)
        if not wanted:
            return []
        names = (wanted,) if isinstance(wanted, str) else wanted
        in_full = [deck.name for deck in self.usable if may_be_in_full and deck.name in names]
        short = [name for name in names if name not in in_full]
        return [
            deck
            for deck in self.usable
            if deck.name in in_full or (deck.short_name() in short and self.suits(deck, language))
        ]

    def suits(self, deck: "DeckInfo", language: str) -> bool:
        if deck.language:
            return deck.language == language
        if deck.alphabet == self._alphabets.get(language):
            return True
        # Of a file in two alphabets, the larger part says whether the party can read it.
        parts = [part for part in self.usable if part.name == deck.name]
        return not max((part.count, part.alphabet in self._party_alphabets) for part in parts)[1]
