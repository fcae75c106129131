"""Mending a gadget's own settings, which nobody can edit, when what they name has gone."""

import copy
from collections.abc import Callable, Collection, Sequence
from typing import Any

from mouthful.image import name_matching
from mouthful.image.name_matching import folded
from mouthful_core.deckfile import DeckInfo


def removed_from(
    settings: dict[str, Any],
    decks: Sequence[DeckInfo],
    gone_decks: Collection[str],
    say: Callable[[str], object],
) -> dict[str, Any]:
    """The settings, naming only what `decks` have."""
    mended = copy.deepcopy(settings)
    # A name goes with its deck, rather than come to mean the mix or a bundled deck.
    lapsed = set(map(folded, gone_decks)) - {folded(deck.short_name()) for deck in decks}
    names = name_matching.deck_names(decks).keys() - lapsed
    categories = name_matching.category_names(decks)
    for table, key, known, title, otherwise in (
        (mended, "cards", names, "the game's cards", 'they are now "auto"'),
        (mended, "categories", categories, "the categories", "all are now in play"),
        *(
            (guest, "cards", names, f"the cards for {guest['name']}", "they are now the game's")
            for guest in mended.get("guests", ())
        ),
    ):
        named = name_matching.as_list(table.get(key, ()))
        if lost := [name for name in named if folded(name) not in known]:
            table[key] = [name for name in named if name not in lost]
            taken = "Taking " + ", ".join(f'"{name}"' for name in lost) + f" out of {title}"
            say(f"{taken}." if table[key] else f"{taken}, so {otherwise}.")
            if not table[key]:
                del table[key]
    return mended
