"""What a gadget stored in version 2 of the formats must open in every later release.

Olga sat out a game that A won, and has joined the next, which is in its last turn. Галина dropped
"шутка x2", and the category "Work" is left out.
"""

import pytest

from mouthful.device.client import Link
from mouthful.history.store.pull import pull_from
from mouthful.image import payload
from mouthful.simulator.gadget import SimulatedGadget
from tests.support.logs import listed
from tests.support.simulated import firmware, game_of, go_on, stored_files, view_of

FINISH = "go, wait 16"


@pytest.fixture
def gadget():
    return SimulatedGadget(stored_files("release-party") | payload.interface_files({}))


def test_its_logs_keep_their_names_and_their_latecomer(gadget):
    pull_from(Link(go_on(gadget, FINISH).open_port()))
    assert [(game["names"], game["scores"], game["joined"]) for game in listed()] == [
        ({"A": ["Галина", "Mia"], "B": ["Tom", "Lev"]}, [2, 1], []),
        ({"A": ["Галина", "Mia", "Olga"], "B": ["Tom", "Lev"]}, [1, 2], ["A3"]),
    ]


def test_its_game_resumes_and_adds_to_its_tally(gadget):
    assert (view_of(gadget).title, game_of(gadget).phase) == ("A: Olga", "paused")
    standings = firmware(go_on(gadget, FINISH)).director.match.standings()
    wins = {name: wins for _, name, (wins, _draws, _played) in standings}
    assert wins == {"Галина": 1, "Mia": 1, "Tom": 1, "Lev": 1, "Olga": 0}
    assert not firmware(gadget).storage.documents.damaged


def test_its_choices_its_piles_and_its_dropped_card_hold_in_the_next_game(gadget):
    go_on(gadget, f"{FINISH}, go, A")
    assert (game_of(gadget).options.sizes, game_of(gadget).options.turn_seconds) == ((3, 2), 15)
    russian = [view_of(go_on(gadget, steps)).body for steps in ["go"] + ["A"] * 11]
    english = [view_of(go_on(gadget, steps)).body for steps in ["wait 16, go"] + ["B"] * 11]

    assert set(russian) == {f"шутка x{number}" for number in (1, 3, 4, 5, 6)}
    assert {text.split()[0] for text in english} == {"pet", "more"}
    assert set(russian[:2]) == {"шутка x3", "шутка x6"}, "the two that nobody had seen"
