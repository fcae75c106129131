"""Every command as a whole process, on a small input and on a large one."""

import contextlib
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from mouthful.image import boards
from tools.bench import gadgets
from tools.bench.decks import english_words
from tools.bench.generated_games import fill_history
from tools.bench.presses import Figures
from tools.emulated_chip.stock_image import stock_image
from tools.running_command import MOUTHFUL
from tools.unix_port.gadget import running_gadget


class _Size(NamedTuple):
    guests: int
    cards: int
    games_in_history: int
    games_on_gadget: int  # and in the script


_SIZES = (_Size(4, 100, 10, 2), _Size(20, 16_000, 10_000, 100))
_RUNS = 3
# Each run fills in {run}, so that none finds its work done.
_WITHOUT_GADGET = (
    "--help",
    "init --out {run}.toml {guests}",
    "deck list",
    "deck check words.txt",
    "deck preview words.txt --out {run}.png",
    "deck print words.txt --out {run}.pdf",
    "image --out {run}.uf2 --micropython {micropython} words.txt",
    "sim --script games.txt words.txt",
    "history",
    "show last",
    "name last A=Zoe{run}",
    "rename Ann{previous} Ann{run}",
    "score last B={run}",
    "delete {run}",
    "restore {run}",
    "report",
    "report --out {run}-report.png",
    "export --out {run}.csv",
    "export --out {run}.json",
    "export --out {run}-folder",
    "export --out {run}.zip",
    "import {run}.zip",
)
_WITH_GADGET = ("doctor", "pull", "flash words.txt", "watch")
# These two run until they are stopped, so they are timed to the line that says they are ready.
_READY_AT = {"sim --no-browser": b"http://", "watch": b"\n"}


def measure() -> Figures:
    small, large = (dict(_measure(size)) for size in _SIZES)
    return [
        (f"`{label}`: small, large", f"{small[label]:.2f}, {large[label]:.2f} s") for label in small
    ]


def _measure(size: _Size) -> Iterator[tuple[str, float]]:
    micropython = stock_image(boards.RPI_PICO).resolve()
    with (
        tempfile.TemporaryDirectory() as scratch,
        contextlib.chdir(scratch),
        # `true` stands in for the browser that a bare `report` opens.
        patch.dict(os.environ, MOUTHFUL_HOME=str(Path(scratch, "home")), BROWSER="true"),
    ):
        Path("words.txt").write_text("\n".join(english_words(size.cards)), "utf-8")
        script = f"{gadgets.USUAL_GAME}, " * size.games_on_gadget
        Path("games.txt").write_text(script.replace(", ", "\n"), "utf-8")
        fill_history(size.games_in_history)
        guests = ",".join(f"Guest{number}" for number in range(size.guests))
        for command in _WITHOUT_GADGET:
            fields = {"guests": guests, "micropython": micropython}
            runs = (
                [word.format(run=run, previous=run - 1 or "", **fields) for word in command.split()]
                for run in range(1, _RUNS + 1)
            )
            label = command.format(run="N", previous="M", guests="NAMES", micropython="F.uf2")
            yield label, statistics.median(map(_seconds, runs))
        for command in ("sim --no-browser words.txt", "import 1.zip"):
            runs_s = [_seconds(command.split(), tempfile.mkdtemp(dir=".")) for _ in range(_RUNS)]
            yield f"{command}, on a new computer", statistics.median(runs_s)
        games = gadgets.stored_games(size.games_on_gadget)
        for command in _WITH_GADGET:
            yield command, statistics.median(_with_gadget(command, games) for _ in range(_RUNS))


def _with_gadget(command: str, games: dict[str, bytes]) -> float:
    with running_gadget(".", games) as gadget:
        return _seconds([*command.split(), "--port", gadget.port], tempfile.mkdtemp(dir="."))


def _seconds(words: list[str], home: str = "home") -> float:
    ready = next((_READY_AT[each] for each in _READY_AT if " ".join(words).startswith(each)), None)
    environment = os.environ | {"MOUTHFUL_HOME": str(Path(home).resolve())}
    began_s = time.perf_counter()
    with subprocess.Popen(
        [*MOUTHFUL, *words], env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        assert process.stdout
        lines = []
        for line in process.stdout:
            if ready is not None and ready in line:
                process.kill()
                return time.perf_counter() - began_s
            lines.append(line)
    if process.returncode or ready is not None:
        raise RuntimeError(f"mouthful {' '.join(words)} failed:\n{b''.join(lines).decode()}")
    return time.perf_counter() - began_s
