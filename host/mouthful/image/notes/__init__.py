"""What the settings and decks will do that their author may not expect. The core decides."""

from collections.abc import Collection, Iterator
from typing import Any

from mouthful.image.deck_list import DeckList
from mouthful.image.notes import dealt_decks, seats, unused_decks
from mouthful.image.notes.first_game import FirstGame
from mouthful_core import defaults


def about(settings: dict[str, Any], decks: DeckList, new_names: Collection[str]) -> list[str]:
    """`settings` spell names exactly. `new_names` are of the decks whose files were given."""
    game = FirstGame(settings, decks.infos)
    found = (
        *seats.notes(game, settings),
        *unused_decks.notes(game, decks, new_names),
        *dealt_decks.notes(game, decks),
        *_battery_notes(settings),
    )
    return [f"Note: {note}" for note in dict.fromkeys(found)]


def _battery_notes(settings: dict[str, Any]) -> Iterator[str]:
    complete = defaults.with_defaults(settings)
    is_chosen = complete["low_battery_mv"] not in (0, defaults.HARDWARE["low_battery_mv"])
    if is_chosen and not complete["battery_sense"]:
        yield (
            "low_battery_mv has no effect, as the battery is not measured. "
            "If GP29 sees a third of the supply, set battery_sense = true."
        )
