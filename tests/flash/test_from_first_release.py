"""Updating what release 0.1 left on a gadget, in the middle of a game, on real MicroPython."""

import json
from pathlib import Path

from mouthful.device import client
from mouthful_core import paths
from tests.support.on_micropython import run_on_micropython
from tests.support.simulated import stored_files
from tools.unix_port.gadget import UnixGadget
from tools.unix_port.runner import actions_of

GUESTS = "".join(f'[[guest]]\nname = "{name}"\n' for name in ("Галина", "Mia", "Tom", "Lev"))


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
