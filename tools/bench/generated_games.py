"""A history of any size, for timing the commands that read it."""

import random

from mouthful.decks.bundled import bundled_decks
from mouthful.history.analysis.notes import Notes
from mouthful.history.store.games import open_history
from mouthful.history.store.incoming_logs import Arrival, Intake
from mouthful_core import events, log
from mouthful_core.cards import face_of
from mouthful_core.options import Options
from mouthful_core.referee import new_game

_PEOPLE = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
_FIRST_GAME_S = 1_600_000_000


def fill_history(count: int) -> None:
    """Add games of Original with named players, each with about 48 guesses of Russian cards."""
    deck = next(deck for deck in bundled_decks() if deck.name == "original-ru")
    cards = [card.packed() for card in deck.cards]
    with open_history() as history:
        history.add([_game(serial, cards) for serial in range(count)], Intake())
        history.entries()


def _game(serial: int, cards: list[bytes]) -> Arrival:
    chance = random.Random(serial)
    game_id, started_s = f"{chance.getrandbits(48):012x}", _FIRST_GAME_S + serial * 3600
    game = new_game(Options("original", players=4, sides=2))
    origin = log.Origin("0123456789abcdef", serial, started_s, 0, serial, 0)
    party = log.Party([""] * game.options.players, serial // 5)
    data = [log.pack_header(log.Header(game_id, origin, game.options, "original-ru", party))]

    def play(code: int, argument: int, clock_ms: int) -> None:
        game.apply(code, argument, clock_ms)
        data.append(log.pack_event(code, argument, clock_ms))

    while not game.winners:
        play(events.START, 0, game.clock_ms)
        while True:
            card = chance.choice(cards)
            game.apply(events.DEAL, face_of(card), 0)
            data.append(log.pack_card(card))
            left_ms = game.clock_ms - chance.randrange(2_000, 16_500)
            if left_ms <= 0:
                break
            play(events.GUESS, game.side, left_ms)
        play(events.BUZZER, 0, 0)
        play(events.TIME_UP, 0, 0)
    data.append(log.pack_result(log.RESULT, game))
    seats = dict(zip(("A1", "A2", "B1", "B2"), chance.sample(_PEOPLE, 4), strict=True))
    notes = Notes(started_s).edited(seats, started_s * 1000)
    return Arrival(game_id, b"".join(data), notes)
