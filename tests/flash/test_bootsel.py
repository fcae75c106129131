"""`mouthful flash` on a folder that stands in for the BOOTSEL drive."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from serial.tools import list_ports

from mouthful.build import payload
from mouthful.device import bootsel
from mouthful.flash import target
from mouthful_core import paths
from tests.support.fake_uf2 import burn
from tests.support.simulated import play
from tools.unix_port.gadget import UnixGadget, running_gadget

# To the stand-in, this is the port going away.
BOOTLOADER = "import sys\nmachine.bootloader = lambda: sys.stderr.write('cut\\n')"


def make_drive(board_id="RPI-RP2"):
    drive = Path("drive").resolve()
    drive.mkdir(exist_ok=True)
    (drive / "INFO_UF2.TXT").write_text(f"UF2 Bootloader v3.0\nBoard-ID: {board_id}\n")
    return drive


@pytest.fixture
def plug_in(monkeypatch):
    """The gadget is a drive while it is off, and boots from a UF2 that is copied there."""

    def plug_in(gadget):
        def drives():
            return [] if Path(gadget.port).exists() else [make_drive()]

        def ports():
            for copied in Path("drive").glob("*.uf2"):
                gadget.power_off()
                gadget.image = burn(copied.read_bytes())[0xA0000:]
                copied.unlink()
                gadget.power_on()
            port = SimpleNamespace(device=gadget.port, vid=0x2E8A, pid=0x0005)
            return [port] if Path(gadget.port).exists() else []

        monkeypatch.setattr(bootsel, "_candidates", drives)
        monkeypatch.setattr(list_ports, "comports", ports)

    return plug_in


def test_a_new_pico_needs_only_enter(mouthful, plug_in, stock, tmp_path):
    with UnixGadget(tmp_path) as gadget:
        gadget.power_off()
        plug_in(gadget)
        said = mouthful("flash", "--micropython", stock, typed="\n")
        assert "`mouthful pull` saves them" in said
        assert "is running" in said
        assert "nothing was written" in mouthful("flash", "--micropython", stock)


@pytest.mark.parametrize(("typed", "words"), [(None, "add --yes"), ("n\n", "Nothing was changed")])
def test_nothing_is_erased_without_consent(mouthful, stock, typed, words):
    drive = make_drive()
    assert words in mouthful(
        "flash", "--port", drive, "--micropython", stock, typed=typed, status=1
    )
    assert not list(drive.glob("*.uf2"))


def test_nothing_is_erased_without_micropython(mouthful):
    drive = make_drive()
    assert "Cannot download" in mouthful("flash", "--port", drive, "--yes", status=1)
    assert not list(drive.glob("*.uf2"))


def test_a_pico_2_is_explained(mouthful, desk):
    desk.drives = [make_drive("RP2350")]
    assert "Pico 2" in mouthful("flash", "--yes", status=1)


def test_a_drive_and_a_port_are_two_boards(mouthful, desk):
    desk.drives = [make_drive()]
    assert "in BOOTSEL mode" in mouthful("pull", status=1)
    desk.ports = [SimpleNamespace(device="other", vid=0x2E8A, pid=0x0005)]
    assert "2 Picos" in mouthful("flash", "--yes", status=1)


def test_a_drive_that_takes_no_file_or_ignores_it(mouthful, stock, monkeypatch):
    monkeypatch.setattr(target, "RESTART_TIMEOUT_S", 0)
    flash = ("flash", "--port", make_drive(), "--micropython", stock, "--yes")
    Path("drive/mouthful.uf2").mkdir()
    assert "Cannot write" in mouthful(*flash, status=1)
    Path("drive/mouthful.uf2").rmdir()
    assert "has not restarted" in mouthful(*flash, status=1)


@pytest.mark.parametrize(("release", "flags"), [("1.29.0", ["--reinstall"]), ("1.19.1", [])])
def test_games_are_pulled_before_a_wipe(mouthful, plug_in, stock, tmp_path, release, flags):
    Path("pets.txt").write_text("Pump up my wombat\n")
    own = payload.data_files({"ring_pixels": 16}, [Path("pets.txt")])
    played = play("A, go, A, wait 6, go, wait 7, go, wait 9", {"rounds": 1, "turn_seconds": 5})
    data = {path: log for path, log in played.files.contents.items() if paths.DATA in path}
    with running_gadget(tmp_path, own | data, release=release, prelude=BOOTLOADER) as gadget:
        plug_in(gadget)
        flash = ("flash", "--micropython", stock, *flags)
        assert "Nothing was changed" in mouthful(*flash, typed="\n", status=1)
        assert "Pull them first? [Y/n]" in mouthful(*flash, typed="y\n\n")
        assert own.items() <= gadget.files.items()
        assert not any(path.startswith(paths.GAMES) for path in gadget.files)
    assert [game["scores"] for game in json.loads(mouthful("history", "--json"))] == [[1, 0]]
