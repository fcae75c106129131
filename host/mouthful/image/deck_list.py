"""The decks that a gadget gets, and whom each is for."""

import copy
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Self

from mouthful.decks import alphabets
from mouthful.decks.bundled import compile_bundled, game_of
from mouthful.decks.compiler import CompiledDeck
from mouthful.decks.outlines import Outline
from mouthful.image.name_matching import folded
from mouthful_core import defaults
from mouthful_core.deckfile import DeckInfo

MOST_CATEGORIES = 32  # of one deck, since the gadget holds them on its heap

# The bundled decks of a gadget's languages.
Bundled = Callable[[list[str]], list[CompiledDeck]]


class DeckList(NamedTuple):
    own: list[Outline]
    bundled: list[CompiledDeck]

    @classmethod
    def gather(
        cls,
        settings: dict[str, Any],
        new: Sequence[CompiledDeck],
        kept: Sequence[Outline],
        bundled: Bundled = compile_bundled,
    ) -> Self:
        """The user's decks come first, and one with a bundled deck's name takes its place."""
        given = (*(deck.outline for deck in new), *kept)
        codes = languages_for(settings)
        own = [deck._replace(info=_placed(deck.info, codes)) for deck in given]
        taken = {folded(deck.info.name) for deck in own}
        return cls(own, [deck for deck in bundled(codes) if folded(deck.info.name) not in taken])

    @property
    def outlines(self) -> list[Outline]:
        return self.own + [deck.outline for deck in self.bundled]

    @property
    def infos(self) -> list[DeckInfo]:
        return [deck.info for deck in self.outlines]


def languages_for(settings: dict[str, Any]) -> list[str]:
    """A further language costs room, so it is flashed only for those who name it."""
    readers = (settings, *settings.get("guests", ()))
    named = (reader["language"] for reader in readers if reader.get("language"))
    return list(dict.fromkeys([*defaults.LANGUAGES, *named]))


def entry(deck: Outline, chosen_categories: Sequence[str]) -> list[object]:
    """The arguments of a DeckInfo, for the gadget's settings."""
    info, categories = deck.info, list(deck.info.categories)
    if deck.category_count > MOST_CATEGORIES:
        categories = [name for name in categories if name in chosen_categories]
    return [
        info.deck_id,
        info.name,
        info.count,
        info.plain,
        info.has_frames,
        info.rules,
        info.language,
        categories,
        alphabets.CYRILLIC if alphabets.CYRILLIC in deck.alphabets else alphabets.LATIN,
    ]


def category_names(bundled: Sequence[DeckInfo]) -> list[dict[str, str]]:
    """Each bundled category's name by language. A game's decks have them in the same order."""
    names: dict[tuple[str, int, int], dict[str, str]] = {}
    for deck in bundled:
        for place, category in enumerate(deck.categories):
            key = deck.rules, len(deck.categories), place
            names.setdefault(key, {})[deck.language] = category
    return [each for each in names.values() if len(each) > 1]


def ending_of(name: str, codes: Iterable[str]) -> str:
    """Which of these languages a deck's name ends in, if any."""
    stem, _, ending = folded(name).rpartition("-")
    return next((code for code in codes if stem and folded(code) == ending), "")


def _placed(info: DeckInfo, codes: list[str]) -> DeckInfo:
    """A deck that replaces a game's bundled one is for that game and language, and no other.

    A new bundled language, or a new deck for no game, must not change who is dealt the user's
    decks. So an ending counts only on a gadget that has its language, or had it for this deck, and
    a deck of the user's called easy-en is still one of their own.
    """
    placed = copy.copy(info)
    placed.language = ending_of(info.name, [*codes, info.language])
    placed.rules = game_of(folded(info.name)) if placed.language else ""
    return placed
