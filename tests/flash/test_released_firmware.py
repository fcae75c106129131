"""Gadgets that still run a released firmware, on real MicroPython, in the middle of a game."""

import json
from pathlib import Path

import pytest

from mouthful.decks.compiler import decompile
from mouthful.device import client
from mouthful.history.store.games import open_history
from mouthful.history.store.incoming_logs import logs_in
from mouthful.image import bytecode, payload
from mouthful_core import paths, sealed
from mouthful_core.deckfile import DeckInfo
from tests.flash.fake_usb import BOOTLOADER
from tests.support.on_micropython import run_on_micropython
from tests.support.simulated import RELEASES, released_gadget, stored_files
from tools.unix_port.gadget import UnixGadget
from tools.unix_port.runner import actions_of

GUESTS = "".join(f'[[guest]]\nname = "{name}"\n' for name in ("Галина", "Mia", "Tom", "Lev"))
UPDATE = "too old for this computer's Mouthful. Run `mouthful flash`"


def own_cards(files, names):
    """Returns each card of the decks with these names, beside its deck's name."""
    infos = (DeckInfo(*entry) for entry in sealed.unseal(files[paths.SETTINGS])["decks"])
    decks = (
        decompile(info, files[payload.deck_path(info)]) for info in infos if info.name in names
    )
    return sorted((deck.name, card) for deck in decks for card in deck.cards)


def assert_history_has_every_game(files):
    logs = dict(
        game
        for path, data in files.items()
        if path.startswith((paths.GAMES, paths.PLAYING))
        for game in logs_in(data, Path(path).name)
    )
    with open_history() as history:
        assert {entry.game_id for entry in history.entries()} == logs.keys()
        # The game in play gains a record when it is paused at power-on.
        assert all(history.log(game_id).startswith(log) for game_id, log in logs.items())


@pytest.mark.parametrize("release", RELEASES)
def test_pull_gets_every_game_from_the_running_firmware(mouthful, tmp_path, release):
    files = released_gadget(release)
    with UnixGadget(tmp_path, files) as gadget:
        mouthful("pull", "--port", gadget.port)
        # Only a pull that the firmware itself answers leaves receipts.
        assert gadget.files[paths.RECEIPTS] != files.get(paths.RECEIPTS)
    assert_history_has_every_game(files)


@pytest.mark.parametrize("flags", [[], ["--reinstall"]], ids=["update", "reinstall"])
@pytest.mark.parametrize("release", RELEASES)
def test_flash_keeps_every_game(mouthful, usb_bus, releases, tmp_path, release, flags):
    files = released_gadget(release)
    with UnixGadget(tmp_path, files, prelude=BOOTLOADER) as gadget:
        usb_bus.plug_in(gadget)
        assert "is running" in mouthful("flash", *flags, typed="y\nn\n")
        assert bytecode.program_files().items() <= gadget.files.items()
        mouthful("pull")
    assert_history_has_every_game(files)


@pytest.mark.parametrize(
    ("release", "alphabets"),
    [
        ("0.1", [("фразы", "Latin"), ("фразы", "Cyrillic"), ("tasks", "Latin")]),
        ("0.2", [("jokes-ru", "Cyrillic"), ("jokes-en", "Latin"), ("more-en", "Latin")]),
    ],
)
def test_flash_keeps_every_deck_and_setting(mouthful, tmp_path, release, alphabets):
    files = released_gadget(release)
    with UnixGadget(tmp_path, files) as gadget:
        assert "Who is dealt what" in mouthful("flash", "--port", gadget.port)
        assert "nothing was written" in mouthful("flash", "--port", gadget.port)
        updated = gadget.files
    old, new = (sealed.unseal(each[paths.SETTINGS]) for each in (files, updated))
    assert [(entry[1], entry[8]) for entry in new["decks"] if not entry[5]] == alphabets
    assert new["values"] == old["values"]
    assert own_cards(updated, dict(alphabets)) == own_cards(files, dict(alphabets))


@pytest.mark.parametrize(
    ("release", "command"), [("0.1", "watch"), ("0.1", "doctor"), ("party", "doctor")]
)
def test_firmware_that_cannot_answer_is_told_to_update(mouthful, tmp_path, release, command):
    with UnixGadget(tmp_path, released_gadget(release)) as gadget:
        assert UPDATE in mouthful(command, "--port", gadget.port, status=1)


def test_the_game_goes_on_and_the_next_is_a_party(mouthful, tmp_path):
    released = stored_files("release-0.1")
    Path("mouthful.toml").write_text("[game]\nrounds = 1\nturn_seconds = 20\n" + GUESTS, "utf-8")
    with UnixGadget(tmp_path, released) as gadget:
        assert 'Keeping your deck "фразы"' in mouthful("flash", "--port", gadget.port)
        with client.connect(gadget.port) as running:
            game, health = running.status()["game"], running.health()
    assert (game["id"], game["phase"], game["scores"]) == ("83dca806cdab", "paused", [2, 0])
    assert (health["settings"]["cards"], health["damaged"], health["crash"]) == ("tasks", [], None)

    # A card is dropped in the old log, the game is won, and the guests begin another.
    steps = "hold next, go, A, powercut, go, wait 21, go, wait 21, go, B, wait 2, go, B, wait 1"
    said, files = run_on_micropython("play_script", gadget.files, actions=actions_of(steps))

    assert said["game"]["reader_name"] == "Tom"
    assert (said["health"]["damaged"], said["health"]["crash"]) == ([], None)
    for path in filter(lambda path: path.startswith((paths.GAMES, paths.PLAYING)), released):
        assert files[paths.GAMES + path[-13:]].startswith(released[path])
    with UnixGadget(tmp_path, files) as gadget:
        mouthful("pull", "--port", gadget.port)
    mouthful("export", "--out", "games.json")
    games = json.loads(Path("games.json").read_text("utf-8"))
    assert [(game["scores"], game["winners"], game["damage"]) for game in games] == [
        ([3, 0], ["A"], None),
        ([0, 3], ["B"], None),
        ([2, 4, 0, 0], [], None),
        ([4, 4, 4, 0], [], None),
        ([3, 0], ["A"], None),
        ([0, 1], [], None),
    ]
    assert "dropped" in [move["action"] for move in games[4]["moves"]]
    assert games[5]["names"] == {"A": ["Галина", "Mia"], "B": ["Tom", "Lev"]}
