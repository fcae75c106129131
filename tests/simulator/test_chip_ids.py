import json
import shutil
from pathlib import Path

import pytest

from mouthful.device.client import Link
from mouthful.image import payload
from mouthful.simulator.gadget import SimulatedGadget
from tests.support.logs import listed, mouthful

SHARED_ID = b"SIMULATE".hex()
RELEASED = Path(__file__).parents[1] / "data" / "release-0.1" / "data"


def play(steps, *options):
    result = mouthful("sim", "--script", "-", "--json", *options, input=steps.replace(",", "\n"))
    return json.loads(result.stdout)[-1]


def link_to(folder):
    return Link(SimulatedGadget(payload.data_files({}), folder=Path(folder)).open_port())


def test_each_kept_simulator_has_an_id_of_its_own_which_lasts():
    first, second, again = (link_to(name).hello()["gadget"] for name in ("one", "two", "one"))
    assert first == again != second


def test_a_simulator_that_kept_no_id_keeps_its_games_and_the_one_in_play():
    shutil.copytree(RELEASED, "kept/data")
    link = link_to("kept")
    assert link.hello()["gadget"] != SHARED_ID
    assert link.status()["game"]["id"] == "83dca806cdab"
    assert {log.game_id for log in link.list_logs()} == {path.name for path in RELEASED.glob("*/*")}


def test_a_seed_gives_the_same_game_on_any_computer_and_is_a_gadget_of_its_own(monkeypatch):
    first, other = (play("A", "--pull", "--seed", seed) for seed in (7, 8))
    assert len({first["gadget"], other["gadget"], SHARED_ID}) == 3
    assert play("A", "--pull", "--seed", 7) == first
    assert len(listed()) == 2
    monkeypatch.setenv("MOUTHFUL_HOME", "elsewhere")
    assert play("A", "--seed", 7) == first


def test_the_scripts_of_one_computer_make_one_evening():
    for _ in range(2):
        play("A", "--pull")
    assert "Games 1-2:" in mouthful("name", "last", "--evening", "A=Ann").stdout


@pytest.mark.parametrize("seeds", [(None, None), (1, 2), (None, 2), (1, None)])
def test_the_script_just_pulled_is_the_last_however_long_its_game(seeds):
    for seed, steps in zip(seeds, ("A", "A, wait 900"), strict=True):
        game = play(steps, "--pull", *([] if seed is None else ["--seed", seed]))
        assert listed()[-1]["id"] == game["id"]
        mouthful("name", "last", "--date", "today")


@pytest.mark.parametrize("seeds", [((), ()), (("--seed", 1), ("--seed", 1))])
def test_an_old_game_from_another_simulator_is_not_the_last(seeds, monkeypatch, home):
    own = play("A", "--pull", *seeds[0])
    monkeypatch.setenv("MOUTHFUL_HOME", "elsewhere")
    old = play("wait 1, B", "--pull", *seeds[1])
    mouthful("name", "last", "--date", "2020-01-01")
    mouthful("export", "--out", "logs")
    monkeypatch.setenv("MOUTHFUL_HOME", str(home))
    mouthful("import", "logs")
    assert [game["id"] for game in listed()] == [old["id"], own["id"]]
    assert (old["gadget"] == own["gadget"]) == bool(seeds[0])
