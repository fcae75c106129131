"""`mouthful flash --reinstall` on real MicroPython, with a folder for the BOOTSEL drive."""

import json
import random
import shutil
from pathlib import Path

import pytest

from mouthful.device import bootsel, client
from mouthful.device.repl import CommandError, Repl
from mouthful.flash.dialogue import Dialogue
from mouthful.history.store.games import open_history
from mouthful.image import boards, payload
from mouthful.system.errors import ProblemError
from mouthful_core import paths, sealed
from tests.flash.fake_usb import BOOTLOADER, settings_on
from tests.support.simulated import play, stored_files
from tools.unix_port.gadget import UnixGadget, running_gadget

pytestmark = pytest.mark.slow

REINSTALL = ("flash", "--reinstall", "--yes")


@pytest.fixture
def stored(releases):
    """A deck, settings, a choice, a finished game and a game in play."""
    Path("pets.txt").write_text("Pump up my wombat\n")
    short = {"rounds": 1, "turn_seconds": 5}
    played = play("A, go, A, wait 6, go, wait 7, go, A, go, A, A, wait 1", short).files.contents
    return (
        payload.data_files({"ring_pixels": 16}, [Path("pets.txt")])
        | {path: data for path, data in played.items() if path.startswith(paths.DATA)}
        | {
            paths.CHOICES: sealed.seal(
                {"brightness": [5, None]}, version=sealed.version_for(paths.CHOICES)
            )
        }
    )


@pytest.fixture
def gadget(usb_bus, stored, tmp_path):
    with running_gadget(tmp_path, stored, prelude=BOOTLOADER) as gadget:
        usb_bus.plug_in(gadget)
        yield gadget


def assert_whole(gadget, stored):
    with client.connect(gadget.port) as running:
        game, health = running.status()["game"], running.health()
    assert (game["scores"], game["phase"]) == ([2, 0], "paused")
    assert (health["settings"]["brightness"], health["settings"]["ring_pixels"]) == (5, 16)
    assert health["decks"][0] == {"name": "pets", "count": 1, "ok": True}
    files = gadget.files
    for path in stored.keys() - {paths.COUNTERS, paths.SETTINGS}:
        assert files[path].startswith(stored[path]), path


def backups(home):
    return sorted(home.glob("reinstalls/RP*"))


def break_off(mouthful, monkeypatch, failure=None):
    """Leaves the board in BOOTSEL mode."""

    def copy_to(*_):
        raise failure or ProblemError("The drive went away.", "Try again.")

    with monkeypatch.context() as patch:
        patch.setattr(bootsel, "copy_to", copy_to)
        said = mouthful("flash", "--reinstall", typed="y\nn\n", status=1)
    assert "the games, settings and decks are in" in said
    shutil.rmtree("drive")


def test_everything_carries_over_and_a_pull_is_offered(mouthful, gadget, stored, home):
    assert "Nothing was changed" in mouthful("flash", "--reinstall", typed="\n", status=1)
    assert not home.exists()
    said = mouthful("flash", "--reinstall", typed="y\n\n")
    assert "Pull them first? [Y/n]" in said
    assert "Carried over 2 games" in said
    assert_whole(gadget, stored)
    assert backups(home) == []
    assert [game["scores"] for game in json.loads(mouthful("history", "--json"))] == [
        [1, 0],
        [2, 0],
    ]


def test_a_micropython_that_is_too_old_is_replaced(mouthful, usb_bus, stored, tmp_path, impatient):
    with running_gadget(tmp_path, stored, release="1.19.1", prelude=BOOTLOADER) as gadget:
        usb_bus.plug_in(gadget)
        assert "cannot run on that" in mouthful("flash", typed="y\nn\n")
        assert_whole(gadget, stored)


def test_a_bare_old_micropython_is_replaced(mouthful, usb_bus, releases, tmp_path):
    with UnixGadget(tmp_path, release="1.19.1", prelude=BOOTLOADER) as gadget:
        with Repl(gadget.port) as repl:
            repl.run("import os\nfor path in '/playing', '/games', '': os.rmdir('/data' + path)")
        usb_bus.plug_in(gadget)
        assert "is running" in mouthful("flash", "--yes")


def test_the_board_that_is_named_is_the_one_installed(mouthful, gadget, stored):
    mouthful(*REINSTALL, "--board", "rp2040_zero")
    document = settings_on(gadget)
    assert (document["board"], document["values"]["go_pin"]) == ("rp2040_zero", 6)
    assert_whole(gadget, stored)


@pytest.mark.parametrize("state", ["in BOOTSEL mode", "untouched", "formatted"])
def test_the_next_flash_finishes_what_was_broken_off(
    mouthful, gadget, stored, home, monkeypatch, state
):
    break_off(mouthful, monkeypatch, KeyboardInterrupt() if state == "untouched" else None)
    assert paths.UPDATING in gadget.files, "no game may start that the backup lacks"
    if state == "formatted":
        gadget.image = UnixGadget(home).image
    if state != "in BOOTSEL mode":
        gadget.power_on()
    assert "broken off" in mouthful("flash", "--yes")
    assert_whole(gadget, stored)
    assert backups(home) == []


def test_a_reinstall_that_cannot_be_finished_can_be_given_up(
    mouthful, gadget, stored, home, monkeypatch
):
    break_off(mouthful, monkeypatch)
    gadget.power_on()
    assert "Nothing was changed" in mouthful("flash", typed="n\n\n", status=1)
    assert len(backups(home)) == 1
    assert "Copying" not in mouthful("flash", typed="n\ny\n")
    assert_whole(gadget, stored)
    assert backups(home) == []


@pytest.mark.parametrize("is_in_bootsel_mode", [True, False])
def test_enter_alone_does_not_start_a_reinstall_again(
    mouthful, gadget, monkeypatch, is_in_bootsel_mode
):
    break_off(mouthful, monkeypatch)
    if not is_in_bootsel_mode:
        gadget.power_on()
    said = mouthful("flash", typed="\n\n", status=1)
    assert "Nothing was changed" in said and "Copying" not in said


def test_the_backup_stays_until_the_games_read_back(
    mouthful, usb_bus, stored, tmp_path, monkeypatch
):
    def copy_to(drive, image, advance):
        real_copy_to(drive, image.replace(b"Q" * 256, b"?" * 256, 1), advance)

    real_copy_to = bootsel.copy_to
    stored |= {f"{paths.GAMES}/{'a' * 12}": b"Q" * 3000}
    with running_gadget(tmp_path, stored, prelude=BOOTLOADER) as gadget:
        usb_bus.plug_in(gadget)
        with monkeypatch.context() as patch:
            patch.setattr(bootsel, "copy_to", copy_to)
            assert "does not hold what was copied" in mouthful(*REINSTALL, status=1)
        assert "was broken off" in mouthful(*REINSTALL)
        assert_whole(gadget, stored)


def test_the_backup_stays_until_the_decks_read_back(
    mouthful, usb_bus, stored, tmp_path, monkeypatch
):
    def copy_to(drive, image, advance):
        real_copy_to(drive, image.replace(b"quokka", b"??????"), advance)

    real_copy_to = bootsel.copy_to
    Path("zoo.txt").write_text("".join(f"Pump up quokka {number}\n" for number in range(200)))
    files = payload.data_files({}, [Path("zoo.txt")])
    with running_gadget(tmp_path, files, prelude=BOOTLOADER) as gadget:
        usb_bus.plug_in(gadget)
        with monkeypatch.context() as patch:
            patch.setattr(bootsel, "copy_to", copy_to)
            assert "does not hold what was copied" in mouthful(*REINSTALL, status=1)
        assert 'Keeping your deck "zoo"' in mouthful(*REINSTALL)
        assert files.items() <= gadget.files.items()


def test_a_file_of_results_is_carried_over_and_counted_by_its_games(
    mouthful, usb_bus, releases, tmp_path
):
    cut = stored_files("release-results")
    with running_gadget(tmp_path, cut, prelude=BOOTLOADER) as gadget:
        usb_bus.plug_in(gadget)
        said = mouthful("flash", "--reinstall", typed="y\nn\n")
        assert "never pulled: 3." in said and "Carried over 3 games" in said
        assert cut.items() <= gadget.files.items()


def test_a_change_of_build_is_told_before_the_question(mouthful, usb_bus, stored, tmp_path):
    with running_gadget(tmp_path, stored, build=boards.SEEED_XIAO) as gadget:
        usb_bus.plug_in(gadget)
        said = mouthful("flash", "--reinstall", typed="n\n", status=1)
    assert "It will get the RPI_PICO build in place of the one that it runs. For its maker" in said


def test_another_board_does_not_use_up_the_backup(
    mouthful, usb_bus, gadget, home, monkeypatch, tmp_path
):
    break_off(mouthful, monkeypatch)
    with UnixGadget(tmp_path, prelude="machine.unique_id = lambda: b'STRANGER'") as other:
        usb_bus.plug_in(other)
        other.power_off()
        mouthful("flash", typed="n\ny\n")
        assert settings_on(other)["own_decks"] == []
        other.power_off()
        assert "That was another board" in mouthful("flash", "--yes")
    assert len(backups(home)) == 1


def test_a_backup_never_replaces_newer_games(mouthful, gadget, home, monkeypatch):
    break_off(mouthful, monkeypatch)
    gadget.power_on()
    with monkeypatch.context() as patch:
        patch.setenv("MOUTHFUL_HOME", "another computer")
        mouthful("flash")
    newer = paths.GAMES + "/" + "a" * 12
    with Repl(gadget.port) as repl:
        repl.run(f"open({newer!r}, 'w').close()")
    assert "keeps what it holds now" in mouthful("flash")
    assert newer in gadget.files
    assert len(json.loads(mouthful("history", "--json"))) == 2
    assert (backups(home), len(list(home.glob("reinstalls/old-*")))) == ([], 1)


def test_a_damaged_backup_is_explained(mouthful, gadget, home, monkeypatch):
    break_off(mouthful, monkeypatch)
    backups(home)[0].write_bytes(b"junk")
    assert "is damaged. Move it elsewhere" in mouthful("flash", "--yes", status=1)


def test_nothing_is_erased_if_no_backup_can_be_written(mouthful, gadget, stored, home):
    home.mkdir()
    (home / "reinstalls").touch()
    assert "MOUTHFUL_HOME" in mouthful("flash", "--reinstall", typed="y\nn\n", status=1)
    assert_whole(gadget, stored)


def test_a_file_that_cannot_be_read_is_lost_only_with_consent(mouthful, gadget, monkeypatch):
    def read_file(repl, path):
        if path == paths.CHOICES:
            raise CommandError("The board reported OSError: 84.", "Try again.")
        return real_read_file(repl, path)

    real_read_file = Repl.read_file
    monkeypatch.setattr(Repl, "read_file", read_file)
    said = mouthful("flash", "--reinstall", typed="y\nn\n\n", status=1)
    assert "cannot read /data/choices, which would be lost" in said
    assert paths.CHOICES in gadget.files


def test_games_that_do_not_fit_go_to_the_history(mouthful, usb_bus, stored, tmp_path):
    large = boards.RPI_PICO._replace(filesystem_blocks=512)
    long_games = {
        f"{paths.GAMES}/{number:012x}": random.Random(number).randbytes(250_000)
        for number in range(5)
    }
    with running_gadget(tmp_path, stored | long_games, build=large, prelude=BOOTLOADER) as gadget:
        usb_bus.plug_in(gadget)
        said = mouthful("flash", "--reinstall", typed="y\nn\n")
        assert_whole(gadget, stored)
        left_out = long_games.keys() - gadget.files.keys()
    assert f"the oldest {len(left_out)} will be only in" in said
    assert 0 < len(left_out) < len(long_games)
    with open_history() as history:
        assert all(history.log(path[-12:]) == long_games[path] for path in left_out)


def test_with_no_automounter_it_waits_for_the_mount(mouthful, usb_bus, gadget, stored, monkeypatch):
    def say(dialogue, line):
        real_say(dialogue, line)
        if "udisksctl mount" in line:
            usb_bus.has_automounter = True
            Path("mounts").write_text(f"{device} /mnt vfat rw 0 0\n")

    def enter_bootloader(repl):
        real_enter_bootloader(repl)
        gadget.power_off()
        device.touch()

    real_say, real_enter_bootloader = Dialogue.say, Repl.enter_bootloader
    monkeypatch.setattr(Dialogue, "say", say)
    monkeypatch.setattr(Repl, "enter_bootloader", enter_bootloader)
    device = Path("by-label/RPI-RP2").resolve()
    device.parent.mkdir()
    usb_bus.has_automounter = False
    assert "Waiting while you mount it" in mouthful(*REINSTALL)
    assert_whole(gadget, stored)
