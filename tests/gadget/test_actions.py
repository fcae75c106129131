"""A scene's actions are exactly the presses that it takes."""

import copy
import random
from collections import Counter

import pytest

from mouthful.simulator.gadget import SimulatedGadget
from mouthful_core.options import RULES
from mouthful_gadget import scenes
from mouthful_gadget.buttons import BUTTON_NAMES, GO, NEXT
from tests.support.party import guests, party_files
from tests.support.simulated import firmware, go_on

PRESSES = [(button, is_hold) for button in range(len(BUTTON_NAMES)) for is_hold in (False, True)]
DECKS = {
    "phrases": "category,kind,text,text2\nA,normal,Mop\nB,bonus,Pump\nA,faceoff,Bump,Plump\n",
    "tasks": "kind,text,text2\nred,Hum,Mime\nblue,Bop\npurple,Pop\n",
}


def listed(scene):
    return {(button, each.is_hold) for each in scene.actions() for button in each.buttons}


def taken(gadget):
    """Each press is tried on a copy. As on a gadget, only GO and NEXT hold without a tap first."""
    found = set()
    for button, is_hold in PRESSES:
        # Only the flash is large, and a press does not write to it.
        scene = copy.deepcopy(firmware(gadget).director.scene, {id(gadget.files): gadget.files})
        tapped = scene.press(button, False) if is_hold and button not in (GO, NEXT) else None
        if tapped and tapped[1] != scenes.STAY:
            continue  # the hold would find another scene
        if scene.press(button, is_hold) not in (None, scenes.IGNORED):
            found.add((button, is_hold))
    return found


def wander(gadget, presses):
    """Check the scene at each step of a walk that prefers the actions it has tried least."""
    chance, tried, director = random.Random(0), Counter(), firmware(gadget).director
    for _ in range(presses):
        scene = director.scene
        assert listed(scene) == taken(gadget), director.view(0).title
        choices = [(each, button) for each in scene.actions() for button in each.buttons]
        chance.shuffle(choices)
        if not choices or chance.random() < 0.1:
            go_on(gadget, "wait 1.5")
            continue
        view = director.view(0)
        action, button = min(choices, key=lambda each: tried[view.title, view.body, each[0].key])
        tried[view.title, view.body, action.key] += 1
        go_on(gadget, "hold " * action.is_hold + BUTTON_NAMES[button])


def gadget_for(rules, cards="auto", has_screen=True):
    settings = {"guests": guests("Ann", "Bo", "Cy", "Di"), "turn_seconds": 5, "rounds": 1}
    files = party_files(settings | {"rules": rules, "cards": cards}, DECKS)
    return go_on(SimulatedGadget(files, has_screen=has_screen, seed=1), "wait 0.1")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cards", "has_screen"), [("auto", True), ("paper", True), ("auto", False)]
)
@pytest.mark.parametrize("rules", RULES)
def test_wherever_the_actions_lead(rules, cards, has_screen):
    wander(go_on(gadget_for(rules, cards, has_screen), "A"), 200)


@pytest.mark.parametrize(
    "steps",
    [
        "wait 1",
        "go, next",
        "go" + ", next" * 6,
        "go" + ", go" * 5 + ", next",
        "go" + ", go" * 6,
        "hold go, next, next, next, go, go, back",
        "hold go, next, next, next, go, wait 16",
        "hold go, next, next, next, go, A, B, C, D, E, go, next, back",
        "hold go" + ", next" * 4 + ", go",
        "A, hold go, go",
        "A, hold go" + ", next" * 5 + ", go, B, next, next, A, go",
        "A, go, A, go, hold next",
        "A, go, A, wait 6, next, hold next",
        "A, go, A, powercut",
        "A, go, A, wait 6, next",
        "A, hold go" + ", next" * 4 + ", go, next",
    ],
)
def test_off_the_beaten_path(steps):
    wander(go_on(gadget_for("original"), steps), 6)


@pytest.mark.parametrize("name", [scenes.CRASH, scenes.NEW_GAME])
def test_the_notices_of_a_crash_and_of_no_room(name):
    gadget = gadget_for("original")
    log_store = firmware(gadget).storage.log_store
    log_store.is_untidy, log_store.is_full = False, True
    firmware(gadget).director.open(name, 0)
    assert type(firmware(gadget).director.scene).__name__ in ("Crash", "NoRoom")
    wander(gadget, 1)
