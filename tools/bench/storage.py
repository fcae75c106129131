"""How many games the gadget holds, and what getting them and updating it cost."""

import contextlib
import os
import tempfile
from pathlib import Path
from unittest import mock

from click.testing import CliRunner
from mpremote.transport_serial import SerialTransport

from mouthful.cli import main
from mouthful.device.client import Link, connect
from mouthful.history.store.pull import pull_from
from mouthful.image import payload
from mouthful_core import paths, results
from tools.bench import gadgets, party
from tools.bench.presses import Figures
from tools.unix_port import runner
from tools.unix_port.gadget import running_gadget

_GAMES_PULLED = 50


def capacity() -> Figures:
    return [("Games of 48 Russian guesses held", _games_held(payload.data_files(gadgets.RUSSIAN)))]


def party_capacity() -> Figures:
    files = payload.data_files(gadgets.RUSSIAN | {"guests": party.guests("AB")})
    return [("The same with 20 names, in three languages", _games_held(files))]


def spanish_capacity() -> Figures:
    files = payload.data_files({"language": "es"})
    return [("The same in Spanish, with its decks flashed too", _games_held(files))]


def _games_held(flashed: dict[str, bytes]) -> str:
    """Real games on real littlefs, on the unix port, until the gadget says that it is full."""
    actions = runner.actions_of(gadgets.USUAL_GAME)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        _, files = runner.run(runner.ON_BOARD / "fill_flash.py", flashed, actions=actions)
    cut = results.logs_in(files.pop(f"{paths.GAMES}/{paths.RESULTS}"))
    sizes = [len(data) for path, data in files.items() if path.startswith(paths.GAMES)]
    return f"{len(sizes)}, the largest {max(sizes):,} bytes; then {len(cut)} results"


def pulling() -> Figures:
    games = gadgets.stored_games(_GAMES_PULLED)
    chip = gadgets.switch_on(payload.data_files(gadgets.RUSSIAN) | games)
    gadgets.wait_until_up(chip)
    chip.advance(2500)  # the chores of power-on are over
    port, start_ms = chip.open_port(), chip.now_ms
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, MOUTHFUL_HOME=home):
        link = Link(port, 60)
        link.set_time()
        pulled = len(pull_from(link).intake.new)
    ours_ms, start_ms = chip.now_ms - start_ms, chip.now_ms

    with mock.patch("serial.serial_for_url", return_value=port):
        transport = SerialTransport("emulated")
    # mpremote's own naps are left out, so that its figure is the chip's time alone.
    port.poll_ms = 0.02
    with mock.patch("time.sleep", lambda seconds: None):
        transport.enter_raw_repl()
        for path, data in games.items():
            # What `mpremote cp` does for each file.
            transport.fs_stat(path)
            if transport.fs_readfile(path) != data:
                raise RuntimeError(f"mpremote read {path} wrongly")
    theirs_ms = chip.now_ms - start_ms
    figure = (
        f"{ours_ms:.0f} ms; `mpremote cp` {theirs_ms:.0f} ms, {theirs_ms / ours_ms:.1f} times that"
    )
    return [(f"Pulling {pulled} games", figure)]


def idle_update() -> Figures:
    with tempfile.TemporaryDirectory() as folder, running_gadget(Path(folder)) as gadget:
        writes = []
        for _ in range(2):
            with contextlib.chdir(folder):
                result = CliRunner().invoke(main, ["flash", "--port", gadget.port])
            if result.exit_code:
                raise RuntimeError(result.output)
            # The firmware answers this only once it has saved the date that it was told.
            with connect(gadget.port) as link:
                link.list_logs()
            writes.append(gadget.writes)
    return [("`flash` again with nothing changed", f"{writes[1] - writes[0]} programs or erases")]
