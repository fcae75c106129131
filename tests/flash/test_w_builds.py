"""A gadget on a W build of MicroPython, which may be pulled from but never updated in place."""

import json
import shutil
from pathlib import Path

import pytest

from mouthful.device import bootsel, client
from mouthful.image import boards, bytecode, filesystem, payload
from mouthful.system.errors import ProblemError
from mouthful_core import paths, sealed, space
from tests.flash.fake_usb import BOOTLOADER, make_drive, settings_on
from tests.support.fake_uf2 import PICO2_W_BUILD, PICO_W_BUILD, fake_build
from tests.support.simulated import released_gadget
from tools.unix_port.gadget import UnixGadget

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("releases")]

IN_PLAY = "ce861a4bd606"
each_build = pytest.mark.parametrize(
    ("build", "board"),
    [(PICO_W_BUILD, boards.PICO_W), (PICO2_W_BUILD, boards.PICO2_W)],
    ids=["pico_w", "pico2_w"],
)


def files_of(board):
    files = released_gadget("0.2")
    document = sealed.unseal(files[paths.SETTINGS]) | {"board": board.option}
    return files | {paths.SETTINGS: sealed.seal(document, version=2)}


@pytest.fixture
def gadget(usb_bus, tmp_path):
    files = files_of(boards.PICO_W)
    with UnixGadget(tmp_path, files, build=PICO_W_BUILD, prelude=BOOTLOADER) as gadget:
        usb_bus.plug_in(gadget)
        yield gadget


@pytest.fixture
def broken_off(mouthful, gadget, monkeypatch):
    """The gadget is left in BOOTSEL mode, with the W build still on it."""

    def copy_to(*_):
        raise ProblemError("The drive went away.", "Try again.")

    with monkeypatch.context() as patch:
        patch.setattr(bootsel, "copy_to", copy_to)
        assert "The reinstall is unfinished" in mouthful("flash", typed="y\nn\n", status=1)
    shutil.rmtree("drive")
    return gadget


def assert_plays_on(gadget):
    with client.connect(gadget.port) as running:
        assert running.status()["game"]["id"] == IN_PLAY
    stored = released_gadget("0.2").items()
    games = {path: data for path, data in stored if path.startswith(paths.GAMES)}
    assert games.items() <= gadget.files.items()


def assert_has_its_old_firmware(gadget):
    old = {path: data for path, data in files_of(boards.PICO_W).items() if "/data/" not in path}
    assert {path: data for path, data in gadget.files.items() if "/data/" not in path} == old
    assert_plays_on(gadget)


@each_build
def test_flash_offers_the_plain_build_and_keeps_the_games(
    mouthful, usb_bus, tmp_path, build, board
):
    with UnixGadget(tmp_path, files_of(board), build=build, prelude=BOOTLOADER) as gadget:
        usb_bus.plug_in(gadget, board.chip)
        said = mouthful("flash", typed="y\nn\n")
        assert len(gadget.image) == board.build.filesystem_blocks * 4096
        assert settings_on(gadget)["board"] == board.option
        assert_plays_on(gadget)
        assert "nothing was written" in mouthful("flash")
    assert "That is a W build" in said and "Carried over 5 games" in said
    assert "--micropython" not in said


@each_build
def test_the_plain_build_has_the_room_that_the_offer_promises(build, board):
    files = bytecode.program_files() | payload.data_files({})
    before, after = (
        space.games_that_fit(filesystem.build(files, each.filesystem_blocks)[1])
        for each in (build, board.build)
    )
    assert after - before > 100


def test_a_new_board_is_known_by_its_w_build(mouthful, usb_bus, tmp_path):
    with UnixGadget(tmp_path, build=PICO_W_BUILD, prelude=BOOTLOADER) as gadget:
        usb_bus.plug_in(gadget)
        assert "is running" in mouthful("flash", "--yes")
        assert (settings_on(gadget)["board"], len(gadget.image)) == ("pico_w", 352 * 4096)


@pytest.mark.parametrize(
    ("flags", "typed", "words"),
    [
        ([], "\n", "Nothing was changed"),
        ([], None, "add --yes"),
        (["--board", "pico"], "n\n", "Nothing was changed"),
        (["--board", "other", "--yes"], None, "install RPI_PICO from"),
        (["--micropython", "w.uf2", "--yes"], None, "w.uf2 is a W build"),
    ],
)
def test_without_the_reinstall_nothing_changes(mouthful, gadget, home, flags, typed, words):
    Path("w.uf2").write_bytes(fake_build(PICO_W_BUILD))
    assert words in mouthful("flash", *flags, typed=typed, status=1)
    assert_has_its_old_firmware(gadget)
    assert not home.exists()


@pytest.mark.parametrize("is_in_bootsel_mode", [True, False])
def test_a_broken_off_reinstall_is_finished(mouthful, broken_off, is_in_bootsel_mode):
    if not is_in_bootsel_mode:
        broken_off.power_on()
    assert "was broken off" in mouthful("flash", "--yes")
    assert len(broken_off.image) == 352 * 4096
    assert_plays_on(broken_off)


def test_a_reinstall_that_is_given_up_leaves_the_old_firmware_running(mouthful, broken_off):
    broken_off.power_on()
    assert "The gadget was not updated" in mouthful("flash", typed="n\ny\n", status=1)
    assert_has_its_old_firmware(broken_off)


def test_pull_gets_every_game(mouthful, gadget):
    mouthful("pull")
    assert len(json.loads(mouthful("history", "--json"))) == 5


def test_doctor_names_the_w_build_of_a_silent_gadget(mouthful, broken_off, impatient):
    broken_off.power_on()
    said = mouthful("doctor", status=1)
    assert "It is a W build" in said and "was broken off" in said


@each_build
def test_no_image_is_made_from_a_w_build(mouthful, build, board):
    Path("w.uf2").write_bytes(fake_build(build))
    drive = make_drive(board.chip.drive_label)
    for command in (["image", "--out", "a.uf2"], ["flash", "--yes", "--port", drive]):
        for flags in ([], ["--board", board.option]):
            said = mouthful(*command, "--micropython", "w.uf2", *flags, status=1)
            assert "w.uf2 is a W build" in said and board.build.name in said
    assert [path.name for path in Path().rglob("*.uf2")] == ["w.uf2"]
