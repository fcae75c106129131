"""A legend for the ring. Each picture is taken from the real firmware, played into that state."""

from functools import cache
from typing import Any

from mouthful.simulator.gadget import SimulatedGadget
from mouthful.simulator.parts import Rgb
from mouthful.simulator.script import perform
from mouthful_core import paths, sealed

_ONE_TURN = "A, go, " + "A, " * 23 + "wait 47.7"
_DRAWN = "next, next, A, go"
_MINUS = _DRAWN + ", next" * 5 + ", go, A, go"

# A name, a meaning, and steps from Home with four players.
_LEGEND = (
    ("game", "Home: white arcs count the game. 1 Original, 2 Ultimate, 3 Challenge, 4 Free play",
     "next, next"),
    ("players", "Home: a dot for each player, in the team's colour", "wait 2"),
    ("self-test", "Home, on a new gadget: try the self-test, item 4 of the menu", "wait 4"),
    ("turn", "Whose turn: the team's place, then a white dot for Reader 1, two for Reader 2", "B"),
    ("time", "Time left. The whole ring pulses through the last five seconds", "A, go, wait 20"),
    ("point", "Guessed: one white flash, or two for a Bonus", "A, go, down A"),
    ("paused", "Paused: the time left, dotted", "A, go, wait 20, go"),
    ("buzzer", "Time is up: three red flashes", "A, go, wait 59.6"),
    ("faceoff", "Head-to-Head: blinking until GO, and steady in the face-off",
     "next, A, go, next, go"),
    ("score-place", "Scores, one team at a time: first its place", _ONE_TURN + ", wait 3.0"),
    ("score-minus", "A dot on each side: the score is below zero", _MINUS + ", wait 4.2"),
    ("score-tens", "Tens: white dots, anticlockwise. Hundreds come first, the same way",
     _ONE_TURN + ", wait 3.9"),
    ("score-units", "Units: dots in the team's colour, clockwise. A faint ring is 0",
     _ONE_TURN + ", wait 5.0"),
    ("frame", "Challenge frame, in arcs: 1 red, 2 green, 3 yellow, 4 orange, 5 blue, 6 purple",
     _DRAWN + ", next, next"),
    ("points", "Challenge: white dots count the card's points, anticlockwise if they subtract",
     _DRAWN + ", hold next"),
    ("marks", "Challenge: a bright place is marked, and a faint dot can be",
     _DRAWN + ", next, next, go, C"),
    ("winner", "The winner's place, with a comet in its colour",
     "A, go, A, wait 61" + ", go, wait 61" * 7),
    ("menu", "A menu: a purple bar, and white dots that count the item", "hold go, next"),
    ("undo", "Undone", "A, go, A, down back"),
    ("refusal", "That press does nothing now", "down back"),
)  # fmt: skip


@cache
def ring_signals() -> list[tuple[str, str, list[Rgb]]]:
    """A name, a meaning in English, and the default ring's pixels."""
    return [(name, meaning, _ring_after(steps)) for name, meaning, steps in _LEGEND]


def _ring_after(steps: str) -> list[Rgb]:
    values: dict[str, Any] = {"screen": "none"}
    gadget = SimulatedGadget({paths.SETTINGS: sealed.seal({"values": values})}, seed=0)
    perform(gadget, steps)
    return gadget.ring()
