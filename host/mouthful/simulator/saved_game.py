"""The game in progress that a simulator's flash has kept from its last run."""

from collections.abc import Iterator
from contextlib import suppress

from mouthful.history.analysis.summary import summarize
from mouthful.simulator.flash import SimulatedFlash
from mouthful_core import deckfile, log, paths, sealed


def missing_deck_notes(flash: SimulatedFlash) -> Iterator[str]:
    """A note for each deck that the game was begun with, and that is no longer there."""
    flashed = sealed.unseal(flash.contents[paths.SETTINGS])
    names = [deckfile.DeckInfo(*entry).name for entry in flashed["decks"]]
    for game_id, _ in flash.listing(paths.PLAYING):
        with suppress(ValueError):  # the firmware sets a damaged log aside
            game = summarize(flash.contents[f"{paths.PLAYING}/{game_id}"])
            if game.ended or game.result.is_finished or game.deck in ("", *names):
                continue
            for deck in (deck for deck in game.deck.split(log.BETWEEN_DECKS) if deck not in names):
                yield (
                    f'Note: the unfinished game began with the deck "{deck}", which is '
                    "missing, so it deals other cards. To keep to that deck, stop with Ctrl-C and "
                    "run `mouthful sim` with its file."
                )
