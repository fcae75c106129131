"""What the page's buttons say, and its holds as plain choices."""

import pytest

from mouthful import languages
from mouthful.simulator.gadget import SimulatedGadget
from mouthful.web.page.guide.controls import controls
from mouthful.web.page.live_gadget import LiveGadget, WallClock
from mouthful_gadget.gadget import DARK_AFTER_MS
from tests.support.simulated import firmware, gadget_files, game_of, go_on, play, view_of

ENGLISH = languages.load("en")


def shown(steps, **settings):
    return controls(firmware(play(steps, settings, "Mop\nPump\nBump")), ENGLISH)


@pytest.mark.parametrize(
    ("steps", "settings", "labels"),
    [
        ("", {}, {"A": "Start", "B": "Start", "go": "Set up", "next": "Other game"}),
        ("B", {}, {"go": "Start the clock"}),
        ("B, go, B", {}, {"B": "Got it", "go": "Pause", "back": "Undo"}),
        (
            "A, go",
            {"rules": "free"},
            {"A": "Got it", "go": "Pause", "next": "Pass", "back": "Undo"},
        ),
    ],
)
def test_a_button_has_a_label_only_if_it_does_something(steps, settings, labels):
    assert shown(steps, **settings).labels == labels


def test_a_hold_is_a_choice_and_any_button_wakes():
    assert shown("A, go, go").holds == [
        ("Drop this card for good", ["next"]),
        ("Menu: players, scores, end", ["go"]),
    ]
    assert set(shown(f"wait {DARK_AFTER_MS // 1000 + 1}").labels.values()) == {"Wake"}


def test_choosing_a_hold_does_what_holding_does():
    files = gadget_files()
    live = LiveGadget(lambda _: SimulatedGadget(files), WallClock())
    gadget = live._gadget
    go_on(gadget, "A, go")
    live.hold("A")
    assert game_of(gadget).scores == game_of(play("A, go, hold A")).scores == (2, 0)
    live.hold("go")
    assert view_of(gadget).title == "Menu"


def test_home_does_not_ask_whether_it_was_just_built():
    files = gadget_files()
    live = LiveGadget(lambda _: SimulatedGadget(files), WallClock())
    notes = [
        " ".join(note for beat in range(6) for note in view_of(gadget, beat).notes)
        for gadget in (SimulatedGadget(files), live._gadget)
    ]
    assert ["Just built?" in each for each in notes] == [True, False]
