"""Noticing that a deck which the user asked for will not be dealt. The core decides."""

from collections.abc import Collection, Iterator
from typing import Any

from mouthful_core import deckfile, defaults, options


def notes(
    settings: dict[str, Any], decks: list[deckfile.DeckInfo], own_names: Collection[str]
) -> Iterator[str]:
    """One for each of the user's decks, and the one in `cards`, that is not for every game."""
    values = defaults.with_defaults(settings)
    line_up, wanted = options.line_up(values), values["cards"]
    dealt = deckfile.choose(decks, wanted, line_up, values["language"])
    for deck in decks:
        if dealt and deck.name in (wanted, *own_names) and not deck.usable(line_up):
            games = " or ".join(f'"{rules}"' for rules in options.RULES if _suits(deck, rules))
            yield (
                f'Note: "{line_up.rules}" for {line_up.players} players cannot use the deck '
                f'"{deck.name}", so it deals from "{dealt.name}". '
                f'"{deck.name}" is for rules = {games}, which you can also choose on the gadget.'
            )
        elif deck.rules and deck.name in own_names:
            yield (
                f'Note: "{deck.name}" replaces the bundled deck of that name, so it is for '
                f'rules = "{deck.rules}" and language = "{deck.language}". '
                "To have it dealt in every game, rename the file."
            )


def _suits(deck: deckfile.DeckInfo, rules: str) -> bool:
    return deck.usable(options.line_up(defaults.with_defaults({"rules": rules}))) > 0
