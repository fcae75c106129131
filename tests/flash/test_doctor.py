import re
from pathlib import Path

import pytest

from mouthful.device import ports
from mouthful.device.client import Link
from mouthful.device.doctor import running_firmware
from mouthful.image import bytecode, payload
from mouthful.image.bytecode import program_files
from mouthful_core import paths, sealed
from tests.support.simulated import play
from tools.running_command import simulator
from tools.unix_port.gadget import UnixGadget, running_gadget

CRASH = {"text": "Traceback\n  ValueError: \x1b[2J", "game": "abc", "count": 1}


def test_with_no_board(mouthful):
    Path("mouthful.toml").write_text("[game]\nrounds = 0")
    said = mouthful("doctor", status=1)
    assert "fault Settings mouthful.toml, line 2: rounds cannot be 0" in said
    assert "fault Port No board was found" in said


def test_a_healthy_gadget(mouthful, tmp_path):
    with running_gadget(tmp_path) as gadget:
        said = mouthful("doctor", "--port", gadget.port)
    for words in ("ok Screen SSD1306", "ok Power 4.7 V, from USB", "free-ru (", "No faults"):
        assert words in said
    assert "note" not in said


@pytest.mark.parametrize("path", [paths.MAIN, paths.PROGRAM + "/1.pack", paths.WORDS + "ru"])
def test_other_firmware_of_the_same_version_is_not_passed_as_current(mouthful, tmp_path, path):
    ours = bytecode.program_files() | payload.data_files({})
    with running_gadget(tmp_path, {path: ours[path] + b"\n"}) as gadget:
        said = mouthful("doctor", "--port", gadget.port)
        assert f"differs from this computer's in {path}. `mouthful flash`" in said
        mouthful("flash", "--port", gadget.port)
        assert "ok Firmware" in mouthful("doctor", "--port", gadget.port)


def test_a_gadget_with_a_party(mouthful, tmp_path):
    Path("mouthful.toml").write_text('[game]\nguests = ["Ann", "Bob", "Mia"]')
    party = {"cards": ["original", "free"], "guests": [{"name": "Ann"}], "teams": 2}
    with running_gadget(tmp_path, settings=party) as gadget:
        said = mouthful("doctor", "--port", gadget.port)
    assert "ok Settings mouthful.toml is valid" in said
    assert "No faults" in said


def test_the_simulator(mouthful, tmp_path):
    with simulator(tmp_path) as served:
        assert "ok Firmware" in mouthful("doctor", "--port", served.port)


def test_faults_that_the_firmware_reports(mouthful, tmp_path):
    wiring = "machine.board.grounded = {12}\nmachine.board.has_screen = False"
    files = {paths.CRASH: sealed.seal(CRASH)}
    with running_gadget(tmp_path, files, settings={"screen": "sh1106"}, prelude=wiring) as gadget:
        said = mouthful("doctor", "--port", gadget.port, status=1)
    assert "C reads as pressed. If nobody is holding it, GP12" in said
    assert "SDA to GP4" in said
    assert r"in game abc: Traceback ValueError: \x1b[2J" in said


@pytest.mark.parametrize(
    ("change", "level", "fix"),
    [
        ({"version": "0.0.1"}, "note", "mouthful flash"),
        ({"board": "Raspberry Pi Pico W with RP2040"}, "note", "with the plain build"),
        ({"screen": None}, "note", "SDA to GP4"),
        ({"battery_mv": 3000, "battery_low": True}, "fault", "Charge"),
        ({"games_that_fit": 19}, "note", "mouthful pull"),
        ({"games_that_fit": 0}, "fault", "mouthful pull"),
        ({"decks": [{"name": "pets", "count": 3, "ok": False}]}, "fault", "naming the deck"),
        ({"damaged": [paths.FONT]}, "fault", "mouthful flash"),
        ({"damaged": [paths.GAMES + "/abc"]}, "note", "mouthful pull"),
        ({"newer": [paths.PILES]}, "note", "Upgrade Mouthful"),
    ],
)
def test_each_symptom_has_a_fix(change, level, fix):
    gadget = Link(play().open_port())
    findings = running_firmware.examine(
        gadget.hello() | change, gadget.health() | change, gadget.checksums(), program_files
    )
    (finding,) = [finding for finding in findings if finding.level != "ok"]
    assert finding.level == level
    assert fix in finding.fix


@pytest.mark.parametrize(
    ("files", "prelude", "words"),
    [
        ({paths.UPDATING: b"", paths.CRASH: sealed.seal(CRASH)}, "", "broken off.*ValueError"),
        ({"/mouthful/1.pack": b"junk"}, "", "damaged.*/mouthful/1.pack"),
        ({paths.MAIN: b"print('blink')"}, "", "another program"),
        ({}, "machine.board.grounded = {19, 20}", "BACK and NEXT both read as pressed"),
        ({}, "del machine.PWM", "stops as it starts.*ImportError"),
    ],
)
def test_why_the_firmware_is_silent(mouthful, tmp_path, impatient, files, prelude, words):
    with running_gadget(tmp_path, files, prelude=prelude) as gadget:
        said = mouthful("doctor", "--port", gadget.port, status=1)
        assert gadget.writes == 0
    assert re.search(words, said), said


def test_a_board_without_mouthful(mouthful, tmp_path, impatient):
    with UnixGadget(tmp_path, release="1.19.1") as gadget:
        said = mouthful("doctor", "--port", gadget.port, status=1)
    assert "cannot run on 1.19.1" in said
    assert "not installed" in said


def test_another_boards_old_micropython_is_not_ours_to_replace(mouthful, tmp_path, impatient):
    with UnixGadget(tmp_path, machine="Acme with RP2350", release="1.19.1") as gadget:
        said = mouthful("doctor", "--port", gadget.port, status=1)
    assert "ok Board Acme with RP2350" in said
    assert "Install the board's own" in said


def test_a_stopped_gadget_is_restarted(mouthful, tmp_path, impatient):
    with running_gadget(tmp_path) as gadget:
        with ports.open_port(gadget.port) as port:
            port.write(b"\x03")
        assert "has now been restarted" in mouthful("doctor", "--port", gadget.port)


def test_settings_that_suit_only_another_board(mouthful):
    Path("mouthful.toml").write_text("[hardware]\ngo_pin = 10")
    said = mouthful("doctor", status=1)
    assert "note Settings They suit only another board." in said
    assert "go_pin and button A in team_pins are both GP10" in said
