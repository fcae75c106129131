"""From the CircuitPython that a MacroPad is sold with, to a gadget."""

import hashlib
import io
from pathlib import Path

import pytest

from mouthful.device.client import Link
from mouthful.device.doctor import running_firmware
from mouthful.flash import board_location
from mouthful.image import boards, micropython
from mouthful.image.boards import FEATHER, MACROPAD
from mouthful.image.bytecode import program_files
from tests.flash.fake_usb import make_drive, settings_on, usb
from tests.support.download_server import serving
from tests.support.fake_uf2 import fake_build, fake_micropython
from tests.support.simulated import play
from tools.unix_port.gadget import UnixGadget, running_gadget

AS_SOLD = usb("pad", 0x239A, 0x8108)


@pytest.mark.parametrize("flags", [[], ["--board", "macropad"], ["--port", "pad"]])
def test_flash_waits_for_the_knob_and_installs(
    mouthful, usb_bus, releases, tmp_path, monkeypatch, flags
):
    usb_bus.ports = [AS_SOLD]
    with UnixGadget(tmp_path) as gadget:
        gadget.power_off()
        sleep = board_location.time.sleep
        # While it waits, somebody does as they were told.
        monkeypatch.setattr(
            board_location.time, "sleep", lambda s: (usb_bus.plug_in(gadget), sleep(s))
        )
        said = mouthful("flash", *flags, typed="y\n")
        assert "runs CircuitPython" in said and "its knob" in said
        assert "Treating it as a MacroPad" in said and "is running" in said
        assert (settings_on(gadget)["board"], len(gadget.image)) == ("macropad", 7 << 20)
        again = mouthful("flash")
        assert "MacroPad, as at its last flash" in again and "nothing was written" in again
        assert "--reinstall" not in again
        assert "ok Board MacroPad, which reports as" in mouthful("doctor")


@pytest.mark.parametrize(
    "words", [["flash", "--yes"], ["flash", "--board", "pico"], ["doctor"], ["pull"]]
)
def test_every_command_says_how_to_reach_bootsel(mouthful, usb_bus, words):
    usb_bus.ports = [AS_SOLD]
    said = mouthful(*words, status=1)
    assert "MacroPad at pad runs CircuitPython" in said
    assert "its knob" in said and "`mouthful flash --board macropad`" in said


def test_a_macropad_that_is_a_keyboard_is_passed_over_unless_it_is_named(mouthful, usb_bus):
    usb_bus.ports = [AS_SOLD, usb("pico")]
    assert "There is no port pico" in mouthful("flash", status=1)
    assert "2 boards plugged in: pico, pad" in mouthful("flash", "--board", "macropad", status=1)


def test_a_feathers_build_is_no_sign_of_a_macropad(mouthful):
    assert boards.reporting(FEATHER.machine) is None
    Path("feather.uf2").write_bytes(fake_build(FEATHER))
    said = mouthful("flash", "--port", make_drive(), "--micropython", "feather.uf2", status=1)
    assert "for the Adafruit Feather RP2040 (--board macropad)" in said


def test_one_that_was_taken_for_a_pico_gets_its_pins_and_is_offered_its_build(mouthful, tmp_path):
    with running_gadget(tmp_path) as gadget:
        said = mouthful("flash", "--port", gadget.port, "--board", "macropad")
        assert "Add --reinstall to get ADAFRUIT_FEATHER_RP2040" in said
        assert settings_on(gadget)["values"].items() >= MACROPAD.defaults.items()


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving(fake_build(FEATHER)) as server:
        monkeypatch.setattr(micropython, "RELEASES_URL", server.url + "/")
        yield server


def test_a_download_with_no_hash_says_so_at_every_use(mouthful, server):
    for name in ("a.uf2", "b.uf2"):
        said = mouthful("image", "--board", "macropad", "--out", name)
        assert "No hash of ADAFRUIT_FEATHER_RP2040-20260824-v1.29.0.uf2 is published" in said
        assert hashlib.sha256(server.body).hexdigest() in said
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (b"<p>Log in", "it is not a UF2 file"),
        (fake_build(FEATHER)[:1024], "it is cut short"),
        (fake_build(FEATHER)[:512] * 3, "it is damaged"),
        (fake_micropython(), "it is for another board"),
        (fake_micropython(FEATHER.board_name, "MicroPython v1.29.0-preview"), "not version"),
        (fake_micropython(FEATHER.board_name, "Adafruit CircuitPython"), "is not MicroPython"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_can_be_checked_without_a_hash_is(mouthful, server, home, body, words):
    server.body = body
    assert words in mouthful("image", "--board", "macropad", "--out", "a.uf2", status=1)
    assert not home.exists()


def test_a_download_that_is_redirected_off_https_is_refused(mouthful, monkeypatch):
    redirected = io.BytesIO(fake_build(FEATHER))
    redirected.url = "http://127.0.0.1/"
    monkeypatch.setattr(micropython, "RELEASES_URL", "https://127.0.0.1/")
    monkeypatch.setattr("urllib.request.urlopen", lambda *_, **__: redirected)
    assert "not secure" in mouthful("image", "--board", "macropad", "--out", "a.uf2", status=1)


def test_doctor_speaks_of_a_macropads_own_parts():
    link = Link(play("down D", MACROPAD.defaults).open_port())
    said = str(list(running_firmware.examine(link.hello(), link.health(), {}, program_files)))
    for words in ("Key lights", "the speaker", "SH1106 on SPI", "GP4 is joined", "its switch"):
        assert words in said
    assert "SDA" not in said and "four-legged" not in said
