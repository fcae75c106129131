"""The next card is drawn before the guess, and nobody can tell but by the speed."""

from unittest import mock

import pytest

from mouthful.simulator.gadget import SimulatedGadget
from mouthful_gadget.game.match import Match
from mouthful_gadget.scenes.director import Director
from tests.support.party import LONGEST, party_files
from tests.support.simulated import go_on

PARTY = {"guests": LONGEST, "language": "ru"}
STEPS = [
    *("A, go", "A", "wait 0.7, A", "back", "A", "go", "A", "go", "A", "next", "B", "A"),
    *("hold go", "A", "back, go", "A", "wait 3.2, A", "wait 50.5", "A", "A", "A", "A", "A"),
]


def screens(settings):
    gadget = SimulatedGadget(party_files(settings), seed=1)
    return [go_on(gadget, steps).screen() for steps in STEPS]


@pytest.mark.parametrize("settings", [{}, {"rules": "ultimate"}, PARTY])
def test_every_screen_is_as_it_would_have_been(settings):
    with mock.patch.object(Director, "coming_view", return_value=None):
        plain = screens(settings)
    assert screens(settings) == plain


@pytest.mark.parametrize("settings", [{}, PARTY])
def test_the_whole_of_the_next_card_is_shown_before_it_is_dealt(settings):
    gadget = go_on(SimulatedGadget(party_files(settings), seed=1), "A, go")
    follow_up, shown = Match.follow_up, []

    def look_and_follow_up(match, can_deal):
        shown.append(gadget.screen())
        return follow_up(match, can_deal)

    for _ in range(8):
        before = go_on(gadget, "wait 1.3").screen()
        with mock.patch.object(Match, "follow_up", look_and_follow_up):
            gadget.set_button("A", True)
        assert shown.pop() == gadget.screen() != before
        gadget.set_button("A", False)


def test_a_screen_that_goes_just_before_the_guess_costs_no_point():
    gadget = go_on(SimulatedGadget(party_files({}), seed=1), "A, go")
    gadget.oled.is_connected = False
    game = go_on(gadget, "A").supervisor.gadget.director.match.game
    assert game.scores[0] > 0 and game.card is None
