"""The party of nine's first game, on the emulated chip."""

import json
from pathlib import Path

import pytest

from mouthful.device.client import Link
from mouthful.history.store.pull import pull_from
from mouthful.simulator.script import perform
from tests.support import party_of_nine
from tests.support.on_chip import boot, mouthful
from tests.support.party_of_nine import PARTY, SCRIPT
from tools.emulated_chip.chip import EmulatedChip

pytestmark = pytest.mark.chip


def test_a_latecomer_a_ruling_a_team_that_leaves_and_power_cuts(pico_image):
    """The turns are short, since a minute of the chip's takes the emulator several."""
    guests = (PARTY / "mouthful.toml").read_text("utf-8")
    Path("mouthful.toml").write_text(f"[game]\nturn_seconds = 7\n{guests}", "utf-8")
    mouthful("image", "--out", "gadget.uf2", "--micropython", pico_image, PARTY / "chat.txt")
    chip = EmulatedChip(Path("gadget.uf2"))
    link = None

    for step in ["powercut", *SCRIPT.split("# Ultimate")[0].splitlines()]:
        if step == "powercut":
            chip.power_off()
            chip.power_on()
            boot(chip)
            link = Link(chip.open_port(), 60)
        elif step == "wait 61":
            while link.status()["game"]["phase"] not in ("ready", "over"):
                chip.advance(500)
        elif step and not step.startswith("#"):
            perform(chip, step)

    assert not pull_from(link).has_crashed
    mouthful("export", "--out", "games.json")
    games = json.loads(Path("games.json").read_text("utf-8"))
    party_of_nine.check_first_game(*games)
    party_of_nine.check_cards(games)
    assert not link.health()["damaged"]
