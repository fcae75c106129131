"""The project's own circuit board, which carries a Pico or a Pico 2."""

from pathlib import Path

import pytest

from mouthful.device.client import Link
from mouthful.device.doctor import running_firmware
from mouthful.image import boards, payload
from mouthful.image.boards import MOUTHFUL, MOUTHFUL_PICO2, RPI_PICO, RPI_PICO2
from mouthful.image.bytecode import program_files
from mouthful.simulator.gadget import SimulatedGadget
from mouthful.simulator.script import perform
from tests.flash.fake_usb import BOOTLOADER, make_drive, naming_no_board, settings_on
from tests.support.fake_uf2 import burn, fake_build
from tools.unix_port.gadget import UnixGadget, running_gadget

ON_SPI = {"screen": "sh1106", "screen_bus": "spi"}
either_pico = pytest.mark.parametrize("row", [MOUTHFUL, MOUTHFUL_PICO2], ids=["pico", "pico2"])


def doctors_words(settings, board, steps=""):
    gadget = SimulatedGadget(payload.data_files(settings, board=board))
    perform(gadget, steps)
    link = Link(gadget.open_port())
    return str(list(running_firmware.examine(link.hello(), link.health(), {}, program_files)))


@either_pico
def test_a_new_board_gets_the_micropython_for_its_chip(mouthful, usb_bus, releases, tmp_path, row):
    with UnixGadget(tmp_path) as gadget:
        gadget.power_off()
        usb_bus.plug_in(gadget, row.chip)
        said = mouthful("flash", "--board", "mouthful", "--yes")
        assert "Treating it as a Mouthful board" in said and "is running" in said
        assert settings_on(gadget)["values"].items() >= ON_SPI.items()
        again = mouthful("flash")
        assert (
            f"{row.build.machine}. Treating it as a Mouthful board, as at its last flash" in again
        )
        assert "nothing was written" in again and "--reinstall" not in again
        assert "ok Board Mouthful board, which reports as" in mouthful("doctor")


@either_pico
def test_one_that_was_flashed_as_a_plain_pico_is_put_right(mouthful, tmp_path, row):
    with running_gadget(tmp_path, settings={"players": 6}, build=row.build) as gadget:
        flash = ("flash", "--port", gadget.port)
        assert "Treating it as a Pico" in mouthful(*flash)
        said = mouthful(*flash, "--board", "mouthful")
        assert "Pins" not in said and "--reinstall" not in said
        assert settings_on(gadget)["values"] == {**row.defaults, "players": 6}
        assert settings_on(gadget)["board"] == row.option

        mouthful(*flash, "--board", boards.usual_with(row.chip).option)
        assert settings_on(gadget)["values"] == {"players": 6}


@pytest.mark.parametrize("row", [MOUTHFUL, boards.MACROPAD], ids=lambda row: row.option)
def test_a_ready_made_board_gets_its_parts_if_the_settings_name_no_board(mouthful, tmp_path, row):
    with running_gadget(tmp_path, naming_no_board({})) as gadget:
        said = mouthful("flash", "--port", gadget.port, "--board", row.option)
        assert settings_on(gadget)["values"] == row.defaults
    assert "keeps them" not in said


def test_the_screens_settings_are_kept(mouthful, tmp_path):
    Path("screen.toml").write_text("[hardware]\nscreen = 'ssd1306'\ndc_pin = 3\nreset_pin = 4")
    with running_gadget(tmp_path) as gadget:
        mouthful("flash", "--port", gadget.port, "--board", "mouthful", "--config", "screen.toml")
        assert "nothing was written" in mouthful("flash", "--port", gadget.port)
        said = mouthful("doctor", "--port", gadget.port)
    assert "ok Board Mouthful board" in said and "SSD1306 on SPI" in said


def test_a_pico_2_ws_build_gives_way_to_the_pico_2s(mouthful, usb_bus, releases, tmp_path):
    w_build = "Raspberry Pi Pico 2 W with RP2350"
    with running_gadget(tmp_path, build=RPI_PICO2, machine=w_build, prelude=BOOTLOADER) as gadget:
        usb_bus.plug_in(gadget, boards.RP2350)
        said = mouthful("flash", "--board", "mouthful", "--yes")
        assert "It will get the RPI_PICO2 build" in said and "is running" in said
        assert settings_on(gadget)["board"] == "mouthful_pico2"


def test_the_pico_2s_own_name_is_refused_for_a_pico(mouthful):
    said = mouthful("flash", "--port", make_drive(), "--board", "mouthful_pico2", status=1)
    assert "has an RP2350, but this board has an RP2040" in said


@pytest.mark.parametrize(
    ("flags", "build"),
    [
        (["--board", "mouthful"], RPI_PICO),
        (["--board", "mouthful", "--micropython", "RPI_PICO.uf2"], RPI_PICO),
        (["--board", "mouthful", "--micropython", "RPI_PICO2.uf2"], RPI_PICO2),
        (["--board", "mouthful_pico2"], RPI_PICO2),
    ],
)
def test_an_image_is_written_for_either_pico(mouthful, releases, flags, build):
    Path(f"{build.name}.uf2").write_bytes(fake_build(build))
    said = mouthful("image", "--out", "a.uf2", *flags)
    flash = burn(Path("a.uf2").read_bytes(), build.chip.uf2_family)
    assert build.machine.encode() in flash and b'"screen_bus":"spi"' in flash
    assert "for the Mouthful board" in said
    assert ("With a Pico 2, use --board mouthful_pico2" in said) == (build == RPI_PICO)


def test_the_simulator_plays_as_one(mouthful):
    Path("steps.txt").write_text("A\nwait 0.5\ngo\nA")
    script = ("--script", "steps.txt", "--seed", 1, "--json")
    as_mouthful, as_pico = (
        mouthful("sim", "--board", name, *script) for name in ("mouthful", "pico")
    )
    assert '"scores": [1, 0]' in as_mouthful and as_mouthful == as_pico


def test_doctor_speaks_of_its_own_parts():
    said = doctors_words({}, MOUTHFUL, "down D")
    for words in ("Mouthful board", "two solder jumpers", "seven pins", "GP13 is joined", "pad of"):
        assert words in said
    for words in ("SDA", "four-legged", "switch out"):
        assert words not in said


def test_doctor_knows_one_that_has_no_screen():
    said = doctors_words({"screen": "none"}, MOUTHFUL)
    assert "Mouthful board" in said and "none, as set" in said


def test_doctor_does_not_take_a_pico_that_is_wired_alike_for_one():
    said = doctors_words(ON_SPI, boards.PICO, "down D")
    assert "SH1106 on SPI" in said and "four-legged" in said
    assert "Mouthful board" not in said and "jumpers" not in said


def test_doctor_gives_the_flag_when_a_pico_finds_no_screen(mouthful, tmp_path):
    with running_gadget(tmp_path, prelude="machine.board.has_screen = False") as gadget:
        assert "`mouthful flash --board mouthful`" in mouthful("doctor", "--port", gadget.port)


def test_doctor_does_not_fault_settings_for_its_screen(mouthful):
    Path("mouthful.toml").write_text("[hardware]\ndc_pin = 3\nreset_pin = 4")
    said = mouthful("doctor", status=1)
    assert "note Settings" in said and "If yours is a Pico that is wired by hand" in said
