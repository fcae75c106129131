"""How the history's commands grow with the number of games. Each runs as a whole process."""

import os
import random
import re
import shutil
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
# Linux gives a process's peak memory in this file. Its `getrusage` would count the parent's too.
_PROGRAM = """
import pathlib, sys
from mouthful.cli import main
main(standalone_mode=False)
status = pathlib.Path("/proc/self/status")
print(status.exists() and status.read_text(), file=sys.stderr)
"""
_MOUTHFUL = (sys.executable, "-c", _PROGRAM)
_COMMANDS = (
    *("history", "show last", "name last A=Zoe", "report --out report.html"),
    *("export --out folder", "export --out backup.zip", "import folder"),
)


def measure() -> list[tuple[str, str]]:
    """Games are named Original ones with about 48 guesses of dealt Russian cards each."""
    deck = next(
        deck for deck in bundled_decks() if (deck.rules, deck.language) == ("original", "ru")
    )
    cards = [card.packed() for card in deck.cards]
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, MOUTHFUL_HOME=home):
        figures, stored = [("`mouthful --help`", _timed("--help", Path(home)))], 0
        for size in _SIZES:
            with open_history() as history:
                history.add([_game(serial, cards) for serial in range(stored, size)], Intake())
                history.entries()
            stored = size
            for command in _COMMANDS:
                figures.append((f"`{command}`, {size:,} games", _timed(command, Path(home))))
            fresh = _timed("import backup.zip", Path(home), is_new_computer=True)
            figures.append((f"`import backup.zip` on a new computer, {size:,} games", fresh))
    return figures


def _timed(command: str, folder: Path, is_new_computer: bool = False) -> str:
    """The median time, and the most memory."""
    took_s, most_kb = [], 0
    for _ in range(_RUNS):
        home = tempfile.mkdtemp(dir=folder) if is_new_computer else str(folder)
        if command.startswith("export"):  # or it would find its work done
            shutil.rmtree(folder / command.split()[-1], ignore_errors=True)
            (folder / command.split()[-1]).unlink(missing_ok=True)
        began_s = time.perf_counter()
        done = subprocess.run(
            [*_MOUTHFUL, *command.split()],
            check=True,
            capture_output=True,
            cwd=folder,
            env=os.environ | {"MOUTHFUL_HOME": home},
        )
        took_s.append(time.perf_counter() - began_s)
        most_kb = max([most_kb, *map(int, re.findall(rb"VmHWM:\s*(\d+)", done.stderr))])
    return f"{statistics.median(took_s):.2f} s" + (f", {most_kb // 1024} MB" if most_kb else "")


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


if __name__ == "__main__":
    for label, figure in measure():
        print(f"{label}: {figure}")
