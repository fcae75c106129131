"""Which board a running gadget is taken for, and what that does to its pins."""

from pathlib import Path

import pytest

from mouthful.device import client
from mouthful.image import boards, payload
from mouthful.image.settings import wiring
from mouthful_core import defaults, paths
from tests.flash.fake_usb import make_drive, naming_no_board, settings_on
from tests.support.fake_uf2 import fake_build
from tools.unix_port.gadget import UnixGadget, running_gadget

FEATHER = "Adafruit Feather RP2040 with RP2040"


def pins_in(values):
    complete = defaults.with_defaults(values)
    in_use = (key for key, _, _ in wiring.pins_in_use(complete))
    return {key: complete[key] for key in (*in_use, "team_buttons")}


@pytest.mark.parametrize(
    ("machine", "option", "go_pin", "senses_battery"),
    [
        ("Raspberry Pi Pico2 with RP2350", "pico2", 18, True),
        ("Waveshare RP2040-Zero with RP2040", "rp2040_zero", 6, False),
        (FEATHER, "other", 18, False),
        ("Raspberry Pi Pico2 with RP2350-RISCV", "other", 18, False),
    ],
)
def test_a_board_is_known_by_its_micropython(
    mouthful, tmp_path, machine, option, go_pin, senses_battery
):
    program_only = {paths.SETTINGS: b""}
    with running_gadget(tmp_path, program_only, machine=machine) as gadget:
        assert "Treating it as" in mouthful("flash", "--port", gadget.port)
        assert settings_on(gadget)["board"] == option
        with client.connect(gadget.port) as running:
            health = running.health()
    assert defaults.with_defaults(health["settings"])["go_pin"] == go_pin
    assert bool(health["battery_mv"]) == senses_battery


def test_another_board_has_the_pins_and_the_room_that_it_is_said_to(mouthful, tmp_path):
    Path("mouthful.toml").write_text("[hardware]\ngo_pin = 24\nback_pin = 25")
    large = boards.RPI_PICO._replace(filesystem_blocks=1792)
    with running_gadget(tmp_path, {paths.SETTINGS: b""}, build=large, machine=FEATHER) as gadget:
        said = mouthful("flash", "--port", gadget.port)
        assert settings_on(gadget)["values"]["go_pin"] == 24
    assert "another RP2040 board" in said
    assert int(said.partition("room for ")[2].split()[0]) > 1500


def test_the_unix_port_is_another_board(mouthful, tmp_path):
    with UnixGadget(tmp_path, prelude="import os\ndel os.uname") as gadget:
        assert "another RP2040 board" in mouthful("flash", "--port", gadget.port)


def test_the_board_is_remembered_and_only_its_own_pins_go_with_it(mouthful, tmp_path):
    mine = {"players": 6, "ring_pin": 2}
    with running_gadget(tmp_path, settings=mine) as gadget:
        flash = ("flash", "--port", gadget.port)
        assert "move to the Seeed XIAO" in mouthful(*flash, "--board", "xiao_rp2040")
        assert "XIAO RP2040, as at its last flash" in mouthful(*flash)
        assert settings_on(gadget)["values"] == {**boards.XIAO_RP2040.defaults, **mine}
        assert "move to the Pico's" in mouthful(*flash, "--board", "pico")
        assert settings_on(gadget)["values"] == mine


@pytest.mark.parametrize(
    ("build", "flags", "option"),
    [
        (boards.WAVESHARE_ZERO, [], "rp2040_zero"),
        (boards.SEEED_XIAO, [], "xiao_rp2040"),
        (boards.RPI_PICO, ["--board", "rp2040_zero"], "rp2040_zero"),
    ],
)
def test_pins_stay_if_the_settings_name_no_board(mouthful, tmp_path, build, flags, option):
    mine = {"go_pin": 3}
    with running_gadget(tmp_path, naming_no_board(mine), build=build) as gadget:
        assert "keeps them" in mouthful("flash", "--port", gadget.port, *flags)
        assert pins_in(settings_on(gadget)["values"]) == pins_in(mine)

        Path("mouthful.toml").write_text("[game]\nplayers = 6\n[hardware]\ngo_pin = 3")
        mouthful("flash", "--port", gadget.port)
        document = settings_on(gadget)
    assert pins_in(document["values"]) == pins_in(mine)
    assert (document["board"], document["values"]["battery_sense"]) == (option, False)


def test_a_gadget_with_a_picos_pins_gains_no_pin_that_its_board_lacks(mouthful, tmp_path):
    Path("mouthful.toml").write_text("[hardware]\npiezo_pin = 21\ngo_pin = 22")
    stored = naming_no_board({"piezo_pin": 21})
    with UnixGadget(tmp_path, stored, build=boards.SEEED_XIAO) as gadget:
        said = mouthful("flash", "--port", gadget.port, status=1)
    assert "go_pin names GP22, which is not a free pin on the Seeed XIAO" in said


def test_an_update_keeps_the_boards_micropython(mouthful, tmp_path):
    Path("plain.uf2").write_bytes(fake_build(boards.RPI_PICO))
    with running_gadget(tmp_path, build=boards.SEEED_XIAO) as gadget:
        said = mouthful("flash", "--port", gadget.port, "--micropython", "plain.uf2")
    assert "Keeping the board's MicroPython" in said


@pytest.mark.parametrize(
    ("machine", "flags", "words"),
    [
        (None, ["--board", "pico2"], "has an RP2350, but this board has an RP2040. Leave out"),
        (None, ["--board", "xiao_rp2040"], "To replace the gadget's settings, give yours"),
        (None, ["--config", "led.toml"], "line 2: ring_pin names GP24"),
        ("Generic ESP32 module with ESP32", [], "is for the RP2040 and RP2350"),
    ],
)
def test_a_refusal_changes_nothing(mouthful, tmp_path, machine, flags, words):
    Path("led.toml").write_text("[hardware]\nring_pin = 24")
    with UnixGadget(tmp_path, payload.data_files({"go_pin": 21}), machine=machine) as gadget:
        assert words in mouthful("flash", "--port", gadget.port, "--yes", *flags, status=1)
        assert gadget.writes == 0


def test_another_board_keeps_its_own_micropython(mouthful, tmp_path):
    with UnixGadget(tmp_path, machine=FEATHER) as gadget:
        said = mouthful("flash", "--port", gadget.port, "--reinstall", "--yes", status=1)
        assert gadget.writes == 0
    assert "has no MicroPython for this board" in said


def test_a_clone_on_the_picos_micropython_may_be_named_as_another(mouthful, tmp_path):
    Path("mouthful.toml").write_text(
        "[hardware]\ngo_pin = 29\nring_pin = 16\nlow_battery_mv = 3400"
    )
    with running_gadget(tmp_path) as gadget:
        flash = ("flash", "--port", gadget.port)
        assert "or give --board other" in mouthful(*flash, status=1)
        assert "low_battery_mv has no effect" in mouthful(*flash, "--board", "other")
        assert "another RP2040 board" in mouthful(*flash)
        assert settings_on(gadget)["values"]["go_pin"] == 29


def test_another_board_cannot_be_installed_from_its_drive(mouthful):
    said = mouthful("flash", "--port", make_drive(), "--board", "other", "--yes", status=1)
    assert "already runs MicroPython" in said


def test_a_picos_pins_stay_when_the_settings_stop_naming_them(mouthful, tmp_path):
    stored = naming_no_board(pins_in({}))
    Path("mouthful.toml").write_text("[game]\nplayers = 6")
    with running_gadget(tmp_path, stored, build=boards.WAVESHARE_ZERO) as gadget:
        assert "keeps them" in mouthful("flash", "--port", gadget.port)
        assert pins_in(settings_on(gadget)["values"]) == pins_in({})


def test_a_clash_is_explained_for_the_board_that_is_found(mouthful, tmp_path):
    Path("mouthful.toml").write_text("[hardware]\ngo_pin = 4\nscl_pin = 7")
    with UnixGadget(tmp_path, build=boards.SEEED_XIAO) as gadget:
        said = mouthful("flash", "--port", gadget.port, status=1)
        assert gadget.writes == 0
    assert "go_pin and next_pin are both GP4" in said
