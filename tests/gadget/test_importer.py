"""Which code is in the heap, on real MicroPython."""

import pytest

from tests.support.on_micropython import run_on_micropython
from tests.support.party import guests
from tests.support.simulated import gadget_files
from tools.unix_port.runner import actions_of

pytestmark = pytest.mark.slow

END = "hold go, next, next, next, next, go, go"
ON_DEMAND = {"home", "setup", "home_menu", "selftest", "timed", "challenge", "game_menu"}
ON_DEMAND |= {"start_or_resume", "replay", "receipts", "tally", "oled_setup", "transfers", "chunks"}


@pytest.mark.parametrize(
    ("steps", "loaded"),
    [
        ("go", ["scenes.home", "scenes.dialogs.setup"]),
        ("go, A, go", ["mouthful_core.timed", "scenes.timed"]),
        ("A, go, hold go", ["mouthful_core.timed", "scenes.dialogs.game_menu", "scenes.timed"]),
        ("A, go, hold go, back, go", ["mouthful_core.timed", "scenes.timed"]),
        (f"A, {END}", ["scenes.home"]),
        ("hold go, next, next, next, go", ["scenes.dialogs.selftest"]),
        (f"A, {END}, next, next, A, go", ["mouthful_core.challenge", "scenes.challenge"]),
    ],
)
def test_only_the_code_in_use_stays(steps, loaded):
    said, _ = run_on_micropython("play_script", gadget_files(), actions=actions_of(steps))
    assert not said["health"]["crash"]
    modules = [name.removeprefix("mouthful_gadget.") for name in said["modules"]]
    assert [name for name in modules if name.split(".")[-1] in ON_DEMAND] == loaded


def test_the_guest_list_of_a_game_in_play_leaves_out_the_making_of_teams():
    files = gadget_files({"cards": "mix", "guests": guests("Ann", "Bo", "Cy", "Di", "Ed")})
    steps = "A, go, wait 64, hold go, next, next, next, next, next, go, B"
    said, _ = run_on_micropython("play_script", files, actions=actions_of(steps))
    assert "mouthful_gadget.scenes.players" in said["modules"]
    assert "mouthful_core.seating" not in said["modules"]


def test_a_stale_reference_to_a_scene_keeps_none_of_its_code():
    said, _ = run_on_micropython("keep_scene", gadget_files(), actions=actions_of("A"))
    assert "paint" in said["before"]["class"] and "Home" in said["before"]["module"]
    assert said["after"] == {"class": [], "module": []}


def test_a_menu_works_again_after_its_code_has_been_emptied():
    steps = "A, go, " + "hold go, next, go, A, back, back, go, wait 1, " * 2 + END
    said, _ = run_on_micropython("play_script", gadget_files(), actions=actions_of(steps))
    assert said["game"] is None and not said["health"]["crash"]
