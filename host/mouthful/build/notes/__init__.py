"""What the settings and decks will do that their author may not expect. The core decides."""

from collections.abc import Collection
from typing import Any

from mouthful.build.deck_list import DeckList
from mouthful.build.notes import dealt_decks, seats, unused_decks
from mouthful.build.notes.first_game import FirstGame


def about(settings: dict[str, Any], decks: DeckList, new_names: Collection[str]) -> list[str]:
    """`settings` spell names exactly. `new_names` are of the decks whose files were given."""
    game = FirstGame(settings, decks.infos)
    found = (
        *seats.notes(game, settings),
        *unused_decks.notes(game, decks, new_names),
        *dealt_decks.notes(game, decks),
    )
    return [f"Note: {note}" for note in dict.fromkeys(found)]
