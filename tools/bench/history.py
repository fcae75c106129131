"""How `history` and `report` grow with the number of games. Each is timed as a whole process."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from mouthful.decks.bundled import bundled_decks
from mouthful.history.analysis.notes import Notes
from mouthful.history.store.games import open_history
from mouthful.history.store.incoming_logs import Arrival, Intake
from mouthful_core import events, log
from mouthful_core.cards import face_of
from mouthful_core.options import Options
from mouthful_core.referee import new_game

_SIZES = (1_000, 10_000)
_RUNS = 3
_PEOPLE = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
_FIRST_GAME_S = 1_600_000_000
_MOUTHFUL = (sys.executable, "-c", "from mouthful.cli import main; main()")


def measure() -> list[tuple[str, str]]:
    """Games are named Original ones with about 48 guesses of dealt Russian cards each."""
    deck = next(
        deck for deck in bundled_decks() if (deck.rules, deck.language) == ("original", "ru")
    )
    cards = [card.packed() for card in deck.cards]
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, MOUTHFUL_HOME=home):
        figures = [("`mouthful --help`", _timed("--help"))]
        page, stored = Path(home) / "report.html", 0
        for size in _SIZES:
            with open_history() as history:
                history.add([_game(serial, cards) for serial in range(stored, size)], Intake())
            stored = size
            report = _timed("report", "--out", str(page))
            figures += [
                (f"`history`, {size:,} games", _timed("history")),
                (f"`report`, {size:,} games", f"{report}, {page.stat().st_size // 1000} kB"),
            ]
    return figures


def _timed(*arguments: str) -> str:
    took_s = []
    for _ in range(_RUNS):
        began_s = time.perf_counter()
        subprocess.run([*_MOUTHFUL, *arguments], check=True, capture_output=True)
        took_s.append(time.perf_counter() - began_s)
    return f"{statistics.median(took_s):.2f} s"


def _game(serial: int, cards: list[bytes]) -> Arrival:
    chance = random.Random(serial)
    game_id, started_s = f"{chance.getrandbits(48):012x}", _FIRST_GAME_S + serial * 3600
    game = new_game(Options("original", players=4, sides=2))
    origin = log.Origin("0123456789abcdef", serial, started_s, 0, serial, 0)
    party = log.Party([""] * game.options.players)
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
    people = chance.sample(_PEOPLE, 4)
    notes = Notes(started_s, names={"A": people[:2], "B": people[2:]})
    return Arrival(game_id, b"".join(data), notes)


if __name__ == "__main__":
    for label, figure in measure():
        print(f"{label}: {figure}")
