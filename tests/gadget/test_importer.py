"""Which code is in the heap, on real MicroPython."""

import pytest

from tests.support.on_micropython import run_on_micropython
from tests.support.simulated import gadget_files
from tools.unix_port.runner import actions_of

END = "hold go, next, next, next, next, go, go"
ON_DEMAND = {"home", "setup", "selftest", "timed", "challenge"}


@pytest.mark.parametrize(
    ("steps", "loaded"),
    [
        ("go", ["mouthful_gadget.scenes.home", "mouthful_gadget.scenes.setup"]),
        ("go, A", ["mouthful_core.timed", "mouthful_gadget.scenes.timed"]),
        (f"A, {END}", ["mouthful_gadget.scenes.home"]),
        (
            f"A, {END}, next, next, A, go",
            ["mouthful_core.challenge", "mouthful_gadget.scenes.challenge"],
        ),
    ],
)
def test_home_and_each_family_of_games_take_turns(steps, loaded):
    said, _ = run_on_micropython("play_script", gadget_files(), actions=actions_of(steps))
    assert not said["health"]["crash"]
    assert [name for name in said["modules"] if name.split(".")[-1] in ON_DEMAND] == loaded
