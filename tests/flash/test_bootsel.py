"""`mouthful flash` on a folder that stands in for the BOOTSEL drive."""

import errno
import os
import shutil
from pathlib import Path

import pytest

from mouthful.device import bootsel, volumes
from mouthful.device.volumes import Volume
from mouthful.flash import board_location
from mouthful.image import boards
from mouthful.system.errors import ProblemError
from tests.flash.fake_usb import make_drive, settings_on, usb
from tests.support.fake_uf2 import fake_build
from tools.needs import require_unix
from tools.unix_port.gadget import UnixGadget

IMAGE = bytes(600 * 1024)


@pytest.mark.parametrize(
    ("flags", "board", "blocks"),
    [
        ([], boards.PICO, 352),
        ([], boards.PICO2, 768),
        (["--board", "xiao_rp2040"], boards.XIAO_RP2040, 352),
        (["--board", "pico_w"], boards.PICO_W, 352),
        (["--micropython", "zero.uf2"], boards.RP2040_ZERO, 352),
    ],
    ids=["pico", "pico2", "xiao", "pico w", "its maker's build"],
)
def test_a_new_board_needs_only_a_yes(mouthful, usb_bus, releases, tmp_path, flags, board, blocks):
    Path("zero.uf2").write_bytes(fake_build(boards.WAVESHARE_ZERO))
    with UnixGadget(tmp_path) as gadget:
        gadget.power_off()
        usb_bus.plug_in(gadget, board.chip)
        said = mouthful("flash", *flags, typed="y\n")
        assert f"Treating it as a {board.title}," in said
        assert "`mouthful pull` saves them" in said
        assert "is running" in said
        assert (settings_on(gadget)["board"], len(gadget.image)) == (board.option, blocks * 4096)
        assert "nothing was written" in mouthful("flash")


@pytest.mark.parametrize(
    ("typed", "words"), [(None, "add --yes"), ("n\n", "Nothing was changed"), ("\n", "[y/N]")]
)
def test_nothing_is_erased_without_consent(mouthful, stock, typed, words):
    drive = make_drive()
    assert words in mouthful(
        "flash", "--port", drive, "--micropython", stock, typed=typed, status=1
    )
    assert not list(drive.glob("*.uf2"))


@pytest.mark.parametrize(
    ("board_id", "flags", "words"),
    [
        ("RPI-RP2", [], "Cannot download"),
        ("RP2350", ["--board", "pico"], "has an RP2350. Leave out --board, or give one of pico2,"),
        ("RP2350", ["--micropython", "stock.uf2"], "is MicroPython for the Pico (--board pico)"),
        ("RPI-RP2", ["--board", "xiao_rp2040"], "line 2: go_pin names GP21"),
    ],
)
def test_nothing_is_erased_for_what_cannot_work(mouthful, stock, board_id, flags, words):
    Path("mouthful.toml").write_text("[hardware]\ngo_pin = 21")
    drive = make_drive(board_id)
    assert words in mouthful("flash", "--port", drive, "--yes", *flags, status=1)
    assert not list(drive.glob("*.uf2"))


def test_a_drive_and_a_port_are_two_boards(mouthful, usb_bus):
    usb_bus.volumes = [Volume(make_drive(), "RPI-RP2")]
    assert "in BOOTSEL mode" in mouthful("pull", status=1)
    usb_bus.ports = [usb("other")]
    assert "2 boards" in mouthful("flash", "--yes", status=1)


def test_a_drive_that_takes_no_file_or_ignores_it(mouthful, stock, monkeypatch):
    monkeypatch.setattr(board_location, "RESTART_TIMEOUT_S", 0)
    flash = ("flash", "--port", make_drive(), "--micropython", stock, "--yes")
    Path("drive/mouthful.uf2").mkdir()
    assert "Cannot write" in mouthful(*flash, status=1)
    Path("drive/mouthful.uf2").rmdir()
    assert "has not restarted" in mouthful(*flash, status=1)


def copy_with_trouble(monkeypatch, from_byte, *, vanishes, fails):
    """The trouble comes with the first write that reaches so far."""
    drive = bootsel.drive_at(make_drive())

    def fsync(descriptor):
        if os.fstat(descriptor).st_size >= from_byte:
            if vanishes:
                # Windows will not delete the file that is being written.
                shutil.rmtree(drive.folder, ignore_errors=True)
            if fails:
                raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(os, "fsync", fsync)
    bootsel.copy_to(drive, IMAGE, lambda _: None)


@pytest.mark.parametrize("from_byte", [1, len(IMAGE) - 4096])
@pytest.mark.parametrize(
    ("vanishes", "fails", "words"),
    [(True, True, "went away"), (True, False, "went away"), (False, True, "Input/output error")],
)
def test_a_copy_that_breaks_off_is_a_failure(monkeypatch, from_byte, vanishes, fails, words):
    with pytest.raises(ProblemError, match=f"{words}.*run the same command"):
        copy_with_trouble(monkeypatch, from_byte, vanishes=vanishes, fails=fails)


def test_an_error_on_the_last_chunk_is_none_even_while_the_drive_lingers(monkeypatch):
    copy_with_trouble(monkeypatch, len(IMAGE), vanishes=False, fails=True)
    assert Path("drive/mouthful.uf2").read_bytes() == IMAGE


@pytest.fixture
def locked(monkeypatch):
    """A drive that may not be read. A file's mode would not stop root."""

    def read_text(path, **options):
        if path.name == "INFO_UF2.TXT":
            raise PermissionError(errno.EPERM, "Operation not permitted")
        return real_read_text(path, **options)

    real_read_text = Path.read_text
    monkeypatch.setattr(Path, "read_text", read_text)
    return make_drive()


@pytest.mark.parametrize("command", [["flash"], ["flash", "--port", "drive"], ["doctor"], ["pull"]])
def test_a_drive_that_may_not_be_read_is_named(mouthful, usb_bus, locked, command):
    usb_bus.volumes = [Volume(locked, "RPI-RP2")]
    assert "no permission to read the drive" in mouthful(*command, status=1)


def test_any_other_locked_volume_is_passed_over(mouthful, usb_bus, locked):
    usb_bus.volumes = [Volume(locked, "EFI")]
    assert "No board was found" in mouthful("flash", status=1)


@pytest.mark.parametrize("command", ["flash", "doctor"])
@pytest.mark.parametrize("label", ["RPI-RP2", "RP2350"])
def test_a_drive_that_nobody_mounts_is_explained(mouthful, monkeypatch, command, label):
    monkeypatch.setattr(board_location, "BY_HAND_TIMEOUT_S", 0)
    device = Path("by-label", label).resolve()
    device.parent.mkdir()
    device.touch()
    assert f"udisksctl mount -b {device}`" in mouthful(command, status=1)


def test_linux_names_a_volume_by_its_devices_label(tmp_path):
    require_unix("table of mounts")
    device = tmp_path.resolve() / "sda1"
    device.touch()
    Path("by-label").mkdir()
    Path("by-label/RP2350").symlink_to(device)
    Path("mounts").write_text("server:/share /net nfs rw 0 0\n")
    assert volumes.unmounted_device("RP2350") == tmp_path / "by-label/RP2350"
    assert volumes._linux_fat_volumes() == {}
    Path("mounts").write_text(f"{device} /mnt/my\\040board vfat rw 0 0\n")
    assert volumes.unmounted_device("RP2350") is None
    assert volumes._linux_fat_volumes() == {device: Volume(Path("/mnt/my board"), "RP2350")}


def test_a_drive_that_macos_calls_no_name_is_told_from_a_stick_by_its_contents(
    monkeypatch, tmp_path
):
    Path("Volumes/NO NAME").mkdir(parents=True)
    board = make_drive().rename("Volumes/NO NAME 1").resolve()
    monkeypatch.setattr(volumes, "_ROOT", tmp_path)
    monkeypatch.setattr(volumes, "mounted", volumes._in_usual_places)
    assert bootsel.find_drives() == [bootsel.Drive(board, boards.RP2040)]


class Kernel32:
    """A hard disk, a DVD drive, an empty card reader, a board and a network drive."""

    def __init__(self):
        self.types = {"C:\\": 3, "D:\\": 5, "E:\\": 2, "F:\\": 2, "Z:\\": 4}
        self.error_mode, self.asked = 0, []

    def SetThreadErrorMode(self, mode, _):  # noqa: N802
        self.error_mode = mode

    def GetDriveTypeW(self, root):  # noqa: N802
        return self.types.get(root, 1)

    def GetVolumeInformationW(self, root, label, *_):  # noqa: N802
        assert self.error_mode == 1, "an empty reader would open a window"
        self.asked.append(root)
        label.value = "RPI-RP2"
        return root == "F:\\"


def test_windows_offers_neither_empty_nor_network_drives():
    kernel32 = Kernel32()
    assert volumes._removable(kernel32) == [Volume(Path("F:\\"), "RPI-RP2")]
    assert kernel32.asked == ["E:\\", "F:\\"]
