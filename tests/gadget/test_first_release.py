"""What a gadget of release 0.1 had on its flash must open in every later one."""

import pytest

from mouthful.device.client import Link
from mouthful.history.store.pull import pull_from
from mouthful.image import payload
from mouthful.simulator.gadget import SimulatedGadget
from tests.support.simulated import firmware, game_of, go_on, results, stored_files, view_of


@pytest.fixture
def gadget():
    return SimulatedGadget(stored_files("release-0.1") | payload.interface_files({}))


def test_its_logs_replay_to_what_the_table_saw(gadget):
    assert [tuple(game.values()) for game in results(gadget)] == [
        (True, 2, [3, 0], ["A"]),
        (True, 2, [0, 3], ["B"]),
        (False, 2, [2, 4, 0, 0], []),
        (False, 1, [4, 4, 4, 0], []),
        (False, 0, [2, 0], []),
    ]
    assert len(pull_from(Link(gadget.open_port())).intake.new) == 5


def test_its_game_resumes_with_its_settings_choices_and_deck(gadget):
    assert (game_of(gadget).options.rules, game_of(gadget).phase) == ("free", "paused")
    seen = {view_of(go_on(gadget, steps)).body for steps in ["go"] + ["A"] * 5}
    assert seen == {"Crème brûlée for a wombat", "Бобёр в панаме", "Mop the balcony"}
    values = firmware(gadget).storage.settings.values
    assert (values["turn_seconds"], values["cards"]) == (20, "tasks")
    assert firmware(gadget).storage.identity.games_begun() == 5
    assert not firmware(gadget).storage.documents.damaged


def test_its_receipts_still_free_the_games_that_were_pulled(gadget):
    Link(gadget.open_port()).request("spare", "9999")
    assert len(results(gadget)) == 1
