"""`mouthful flash` on real MicroPython, with the real firmware, mpremote and pyserial."""

import json
import random
import re
import subprocess
import sys
from binascii import crc32
from pathlib import Path

import pytest

from mouthful.device import client
from mouthful.device.repl import Repl
from mouthful.image import bytecode, filesystem, payload
from mouthful_core import paths, sealed
from mouthful_core.link import receipt
from tests.support.simulated import play
from tools.unix_port.gadget import UnixGadget, running_gadget


def under(folder, files):
    return {path: data for path, data in files.items() if path.startswith(folder)}


def flashed(gadget):
    """The settings on the gadget, and the names of the user's decks."""
    document = sealed.unseal(gadget.files[paths.SETTINGS])
    return document["values"], [deck[1] for deck in document["decks"] if not deck[5]]


def write_deck(name, phrases):
    letters = random.Random(name)
    words = ["".join(letters.choices("abcdefghijklmnop", k=7)) for _ in range(4 * phrases)]
    Path(name).write_text("\n".join(" ".join(words[n::phrases]) for n in range(phrases)))


def test_first_install_and_then_nothing_to_write(mouthful, tmp_path):
    with UnixGadget(tmp_path) as gadget:
        said = mouthful("flash", "--port", gadget.port)
        assert re.search(r"is running, with room for \d+ more games", said)
        installed = bytecode.program_files() | payload.data_files({})
        assert gadget.files.keys() - installed.keys() <= {paths.COUNTERS}
        assert installed.items() <= gadget.files.items()

        # A request is answered only once the firmware has saved the date that it was told.
        with client.connect(gadget.port) as running:
            running.list_logs()
        writes = gadget.writes
        assert "nothing was written" in mouthful("flash", "--port", gadget.port)
        with client.connect(gadget.port) as running:
            running.list_logs()
        assert gadget.writes == writes


def test_games_survive_stock_mpremote_and_an_update(mouthful, tmp_path):
    short = {"rounds": 1, "turn_seconds": 5}
    played = play("A, go, A, wait 6, go, wait 7, go, A, go, A, A, wait 1", short)
    data = under(paths.DATA, played.files.contents)
    old = {"/mouthful/mouthful_gadget/stale.mpy": b"old", paths.FONT: b"", "/notes.txt": b"mine"}
    Path("mouthful.toml").write_text("[game]\nplayers = 6")
    with running_gadget(tmp_path, data | old) as gadget:
        stock = [sys.executable, "-m", "mpremote", "connect", gadget.port, "eval", "6 * 7"]
        assert subprocess.run(stock, capture_output=True, timeout=60).stdout.strip() == b"42"
        assert "Writing 2 files" in mouthful("flash", "--port", gadget.port)
        with client.connect(gadget.port) as running:
            assert running.health()["settings"]["players"] == 6
            assert running.status()["game"]["scores"] == [2, 0]
        mouthful("pull", "--port", gadget.port)
        assert old.keys() - gadget.files.keys() == {"/mouthful/mouthful_gadget/stale.mpy"}
    games = json.loads(mouthful("history", "--json"))
    assert [(game["scores"], game["finished"]) for game in games] == [
        ([1, 0], True),
        ([2, 0], False),
    ]


def test_a_deck_that_the_gadgets_game_cannot_use_is_in_the_table(mouthful, tmp_path):
    Path("frames.csv").write_text("kind,text\nred,Mop")
    with running_gadget(tmp_path) as gadget:
        said = mouthful("flash", "--port", gadget.port, "frames.csv")
    assert "Everyone original-en (600 cards) Nobody frames (for another game)" in said


def test_decks_and_settings_stay_until_they_are_replaced(mouthful, tmp_path):
    write_deck("pets.txt", 3)
    write_deck("food.txt", 3)
    Path("party.toml").write_text('[game]\ncards = "pets"\n[hardware]\nring_pixels = 16')
    with running_gadget(tmp_path) as gadget:
        flash = ("flash", "--port", gadget.port)
        mouthful(*flash, "--config", "party.toml", "pets.txt")
        mouthful(*flash, "food.txt")
        assert flashed(gadget) == ({"cards": "pets", "ring_pixels": 16}, ["food", "pets"])
        assert "nothing was written" in mouthful(*flash, "--config", "party.toml")
        write_deck("pets.txt", 4)
        mouthful(*flash, "pets.txt")
        assert flashed(gadget)[1] == ["pets", "food"]
        assert len(under(paths.DECKS, gadget.files)) == 12
        said = mouthful(*flash, "--remove-deck", "Pets", "--remove-deck", "toys")
        assert 'called "toys"' in said
        assert flashed(gadget) == ({"cards": "pets", "ring_pixels": 16}, ["food"])
        assert len(under(paths.DECKS, gadget.files)) == 11


@pytest.mark.parametrize("is_version_1", [False, True])
def test_an_edited_bundled_deck_is_kept_and_serves_its_own_game(mouthful, tmp_path, is_version_1):
    write_deck("original-en.txt", 3)
    files = payload.data_files({}, [Path("original-en.txt")])
    expected = sealed.unseal(files[paths.SETTINGS])
    if is_version_1:  # which lists it as a deck of any game
        old = sealed.unseal(files[paths.SETTINGS])
        del old["own_decks"]
        old["decks"][0][5:] = ["", ""]
        files[paths.SETTINGS] = sealed.seal(old, copies=2)
    with running_gadget(tmp_path, files) as gadget:
        assert 'Keeping your deck "original-en"' in mouthful("flash", "--port", gadget.port)
        assert sealed.unseal(gadget.files[paths.SETTINGS]) == expected


def test_damaged_files_are_mended_or_named(mouthful, tmp_path):
    write_deck("pets.txt", 3)
    files = payload.data_files({}, [Path("pets.txt")])
    damaged = {path: data[:-1] + b"?" for path, data in under(paths.DECKS, files).items()}
    with running_gadget(tmp_path, files | damaged) as gadget:
        assert '"pets" is damaged' in mouthful("flash", "--port", gadget.port)
        assert payload.data_files({}).items() <= gadget.files.items()
    with running_gadget(tmp_path, {paths.SETTINGS: b"junk"}) as gadget:
        assert "settings on the gadget are damaged" in mouthful("flash", "--port", gadget.port)


def test_a_newer_gadget_is_left_alone(mouthful, tmp_path):
    with UnixGadget(tmp_path, {paths.SETTINGS: sealed.seal({"v": 99})}) as gadget:
        assert "Upgrade" in mouthful("flash", "--port", gadget.port, status=1)
        assert gadget.writes == 0


@pytest.mark.parametrize("path", ["/main.py", "/boot.py"])
def test_another_program_is_replaced_only_with_consent(mouthful, tmp_path, path):
    theirs = {path: b"print('blink')", path + ".bak": b"older"}
    with UnixGadget(tmp_path, theirs) as gadget:
        flash = ("flash", "--port", gadget.port)
        assert "add --yes" in mouthful(*flash, status=1)
        assert "Nothing was changed" in mouthful(*flash, typed="\n", status=1)
        assert gadget.writes == 0
        assert "is running" in mouthful(*flash, typed="y\n")
        assert under(path + ".", gadget.files) == {
            path + ".bak": b"older",
            path + ".bak1": b"print('blink')",
        }


def test_a_broken_off_update_is_shown_and_can_be_repeated(mouthful, tmp_path):
    games = {f"{paths.GAMES}/{'a' * 12}": bytes(3000)}
    write_deck("pets.txt", 1000)
    with running_gadget(tmp_path, games) as gadget:
        gadget.cut_power_at_write(20)
        assert "no game is lost" in mouthful("flash", "--port", gadget.port, "pets.txt", status=1)
        gadget.power_on()
        with Repl(gadget.port) as repl:
            repl.restart()
            assert "Run `mouthful flash` again" in repl.overhear(10)
        assert "is running" in mouthful("flash", "--port", gadget.port, "pets.txt")
        assert under(paths.GAMES, gadget.files) == games


def test_only_pulled_games_make_way_for_a_deck(mouthful, tmp_path):
    _, free_blocks = filesystem.build(bytecode.program_files() | payload.data_files({}), 352)
    log = bytes(4 * 4000)
    names = [f"{number:012x}" for number in range((free_blocks - 26) // 4)]
    games = {f"{paths.GAMES}/{name}": log for name in names}
    write_deck("long.txt", 3000)
    with running_gadget(tmp_path, games) as gadget:
        flash = ("flash", "--port", gadget.port, "long.txt")
        assert "the least is 20" in mouthful(*flash, status=1)
        assert under(paths.GAMES, gadget.files) == games
        with client.connect(gadget.port) as running:
            running.confirm([receipt(name, len(log), crc32(log)) for name in names[:20]])
        assert "Making room" in mouthful(*flash)
        left = [path[-12:] for path in sorted(under(paths.GAMES, gadget.files))]
        assert left == names[-len(left) :]
        assert len(names) - 20 < len(left) < len(names)


def test_firmware_that_stays_silent_is_reported(mouthful, tmp_path, impatient):
    held = "machine.board.grounded = {19, 20}"
    with running_gadget(tmp_path, prelude=held) as gadget:
        assert "mouthful doctor" in mouthful("flash", "--port", gadget.port, status=1)
