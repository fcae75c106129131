"""Noticing that a deck which the user asked for will not be dealt. The firmware's code decides."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from mouthful.history.summary import summarize
from mouthful.simulator.flash import SimulatedFlash
from mouthful_core import deckfile, paths
from mouthful_core.options import RULES
from mouthful_gadget.documents import Documents
from mouthful_gadget.settings import Settings


def _settings(files: dict[str, bytes]) -> Settings:
    return Settings(Documents(SimulatedFlash(files)))


def unusable(files: dict[str, bytes], own_names: Collection[str]) -> Iterator[str]:
    """A note on each of the user's decks, and the one in `cards`, that the game cannot use."""
    settings = _settings(files)
    line_up, wanted = settings.line_up(), settings.values["cards"]
    dealt = settings.deck_for(line_up)
    for deck in settings.decks:
        if dealt and deck.name in (wanted, *own_names) and not deck.usable(line_up):
            games = " or ".join(f'"{rules}"' for rules in RULES if _suits(deck, rules))
            yield (
                f'Note: "{line_up.rules}" for {line_up.players} players cannot use the deck '
                f'"{deck.name}", so it deals from "{dealt.name}". '
                f'"{deck.name}" is for rules = {games}, which you can also choose on the gadget.'
            )


def missing_from_resumed_game(flash: SimulatedFlash) -> Iterator[str]:
    """A note if the game in progress was begun with a deck that is no longer there."""
    names = [deck.name for deck in Settings(Documents(flash)).decks]
    for game_id, _ in flash.listing(paths.PLAYING):
        with suppress(ValueError):  # the firmware sets a damaged log aside
            game = summarize(flash.contents[f"{paths.PLAYING}/{game_id}"])
            if game.deck not in ("", *names) and not (game.ended or game.result.is_finished):
                yield (
                    f'Note: the unfinished game began with the deck "{game.deck}", which is '
                    "missing, so it deals other cards. To keep to that deck, stop with Ctrl-C and "
                    "run `mouthful sim` with its file."
                )


def _suits(deck: deckfile.DeckInfo, rules: str) -> bool:
    usual = _settings({})
    usual.values["rules"] = rules
    return deck.usable(usual.line_up()) > 0
