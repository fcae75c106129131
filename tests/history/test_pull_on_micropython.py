"""`mouthful pull` with real pyserial and mpremote, against real MicroPython behind a pty."""

import functools
import random

import pytest

from mouthful.device import client
from mouthful.device.repl import Repl
from mouthful.history.store.games import open_history
from mouthful.image.bytecode import program_files
from mouthful_core import paths, sealed
from tests.support.logs import GameLog, listed, mouthful, short_game
from tests.support.simulated import gadget_files, stored_files
from tests.support.terminal import at_terminal
from tools.unix_port.gadget import UnixGadget

FINISHED, IN_PLAY = short_game(1), GameLog(2).turn(("Пухлый пломбир", 5))
# Several frames long, and with every byte that a terminal might obey.
NEWER = b"MFL\x04" + bytes(range(256)) + random.Random(3).randbytes(13_000)
LOGS = {
    f"{paths.GAMES}/{FINISHED.game_id}": FINISHED.data,
    f"{paths.GAMES}/c00000000003": NEWER,
    f"{paths.PLAYING}/{IN_PLAY.game_id}": IN_PLAY.data,
}


@pytest.fixture(scope="module")
def firmware():
    return program_files() | gadget_files()


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(client, "Link", functools.partial(client.Link, patience_s=0.05))


def assert_all_pulled():
    assert [game["scores"] for game in listed()] == [[2, 1], [1, 0]]
    with open_history() as history:
        assert [history.log(path[-12:]) for path in LOGS] == list(LOGS.values())


def test_the_running_firmware_gives_up_its_games_once(tmp_path, firmware):
    crash = {paths.CRASH: sealed.seal({"text": "ValueError", "game": "", "count": 1})}
    with UnixGadget(tmp_path, firmware | LOGS | crash, prelude="import machine") as gadget:
        first, second = (mouthful("pull", "--port", gadget.port) for _ in range(2))
        assert len(gadget.files[paths.RECEIPTS].split()) == 3
    assert "Pulled 3 new games" in first.stdout and "did not answer" not in first.stderr
    assert "c00000000003 comes from a newer version" in first.stderr
    assert "mouthful doctor" in first.stderr
    assert second.stdout == "No new games; 3 already in the history.\n"
    assert_all_pulled()


def test_stopped_firmware_is_read_through_mpremote_and_restarted(tmp_path, firmware, monkeypatch):
    with UnixGadget(tmp_path, firmware | LOGS, prelude="import machine") as gadget:
        with monkeypatch.context() as patch:
            patch.setattr(Repl, "restart", lambda _: None)
            with Repl(gadget.port):
                pass  # as stock mpremote leaves it
        with monkeypatch.context() as patch:
            patch.setattr(client, "Link", functools.partial(client.Link, patience_s=0.05))
            assert "did not answer" in mouthful("pull", "--port", gadget.port).stderr
        with client.connect(gadget.port) as restarted:
            assert restarted.status()["game"]["id"] == IN_PLAY.game_id
    assert_all_pulled()


@pytest.mark.usefixtures("impatient")
def test_games_are_rescued_from_a_program_that_chatters(tmp_path):
    chatter = b"import time\nwhile True:\n print('MF1 hello')\n time.sleep_ms(5)"
    with UnixGadget(tmp_path, LOGS | {paths.MAIN: chatter}) as gadget:
        mouthful("pull", "--port", gadget.port)
    assert_all_pulled()


@pytest.mark.usefixtures("impatient")
def test_a_board_without_mouthful_is_explained(tmp_path):
    with UnixGadget(tmp_path) as gadget:
        assert "mouthful flash" in mouthful("pull", "--port", gadget.port, status=1).stderr


def test_a_missing_port_is_explained(tmp_path):
    assert "no port" in mouthful("pull", "--port", tmp_path / "gone", status=1).stderr


def test_at_a_terminal_pull_offers_names_and_a_date(tmp_path, firmware):
    files = firmware | {f"{paths.GAMES}/{FINISHED.game_id}": FINISHED.data}
    dialogue = {"now?": "y", "Team A": "Ann,Bob", "Team B": "Cy,Di", "The day": "2025-06-01"}
    with UnixGadget(tmp_path, files, prelude="import machine") as gadget:
        at_terminal("pull", "--port", gadget.port, dialogue=dialogue.items())
    [game] = listed()
    assert (game["names"], game["date"]) == ({"A": ["Ann", "Bob"], "B": ["Cy", "Di"]}, "2025-06-01")


@pytest.mark.parametrize("prelude", ["", "machine.board.grounded = {19, 20}"], ids=["link", "repl"])
@pytest.mark.usefixtures("impatient")
def test_a_file_of_results_is_pulled_as_its_games(tmp_path, firmware, prelude):
    with UnixGadget(
        tmp_path, firmware | stored_files("release-results"), prelude=prelude
    ) as gadget:
        assert "Pulled 3 new games" in mouthful("pull", "--port", gadget.port).stdout
    assert [game["result_only"] for game in listed()] == [True] * 3
