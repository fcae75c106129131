"""The game in progress that a simulator's flash has kept from its last run."""

from collections.abc import Iterator
from contextlib import suppress

from mouthful.history.analysis.summary import summarize
from mouthful.simulator.flash import SimulatedFlash
from mouthful_core import deckfile, paths, sealed


def missing_deck_notes(flash: SimulatedFlash) -> Iterator[str]:
    """A note if the game was begun with a deck that is no longer there."""
    flashed = sealed.unseal(flash.contents[paths.SETTINGS])
    names = [deckfile.DeckInfo(*entry).name for entry in flashed["decks"]]
    for game_id, _ in flash.listing(paths.PLAYING):
        with suppress(ValueError):  # the firmware sets a damaged log aside
            game = summarize(flash.contents[f"{paths.PLAYING}/{game_id}"])
            if game.deck not in ("", *names) and not (game.ended or game.result.is_finished):
                yield (
                    f'Note: the unfinished game began with the deck "{game.deck}", which is '
                    "missing, so it deals other cards. To keep to that deck, stop with Ctrl-C and "
                    "run `mouthful sim` with its file."
                )
