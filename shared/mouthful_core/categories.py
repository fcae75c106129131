"""Which categories are in play. A bundled category is the same one in every language."""

from . import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .deckfile import DeckInfo


class Categories:
    def __init__(
        self,
        flashed: "Sequence[str]",
        ticks: "dict[str, bool]",
        translations: "Sequence[dict[str, str]]",
    ) -> None:
        """Each of the `translations` has one category's name by language."""
        self._translations = translations
        self._flashed = [self.identity(name) for name in flashed]
        self.ticks = {self.identity(name): ticks[name] for name in ticks}

    def name_in(self, language: str, category: str) -> str:
        for names in self._translations:
            if category in names.values():
                return names.get(language) or min(names.values())
        return category

    def identity(self, category: str) -> str:
        """The same for all of a category's names."""
        return self.name_in("en", category)

    def is_narrowed(self, deck: "DeckInfo") -> bool:
        """The flashed categories narrow only a deck that has one of them."""
        return any(self.identity(name) in self._flashed for name in deck.categories)

    def left_out(self, deck: "DeckInfo") -> "list[str]":
        """As the deck names them. What was ticked in set-up comes before what was flashed."""
        is_whole, left_out = not self.is_narrowed(deck), []
        for name in deck.categories:
            identity = self.identity(name)
            if not self.ticks.get(identity, is_whole or identity in self._flashed):
                left_out.append(name)
        return left_out

    def of(self, decks: "list[DeckInfo]") -> "tuple[list[str], list[str]]":
        """The identities of these decks' categories: those in play, and all of them."""
        every: list[str] = []
        out = []
        for deck in decks:
            every += [each for each in map(self.identity, deck.categories) if each not in every]
            out += [self.identity(name) for name in self.left_out(deck)]
        return [each for each in every if each not in out], every
