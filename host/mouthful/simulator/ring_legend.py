"""A legend for the ring. Each picture is taken from the real firmware, played into that state."""

from functools import cache
from typing import Any, NamedTuple

from mouthful import languages
from mouthful.simulator.gadget import SimulatedGadget
from mouthful.simulator.parts import Rgb
from mouthful.simulator.script import perform
from mouthful_core import paths, sealed
from mouthful_core.rulebooks import RULEBOOKS

_ONE_TURN = "A, go, " + "A, " * 23 + "wait 47.7"
_DRAWN = "next, next, A, go"
_MINUS = _DRAWN + ", next" * 5 + ", go, A, go"

# The steps to each signal, from Home with four players. Its meaning has the key ring.<name>.
_STEPS = {
    "game": "next, next",
    "players": "wait 2",
    "self_test": "wait 4",
    "turn": "B",
    "time": "A, go, wait 20",
    "point": "A, go, down A",
    "paused": "A, go, wait 20, go",
    "buzzer": "A, go, wait 59.6",
    "faceoff": "next, A, go, next, go",
    "score_place": _ONE_TURN + ", wait 3.0",
    "score_minus": _MINUS + ", wait 4.2",
    "score_tens": _ONE_TURN + ", wait 3.9",
    "score_units": _ONE_TURN + ", wait 5.0",
    "frame": _DRAWN + ", next, next",
    "points": _DRAWN + ", hold next",
    "marks": _DRAWN + ", next, next, go, C",
    "winner": "A, go, A, wait 61" + ", go, wait 61" * 7,
    "menu": "hold go, next",
    "undo": "A, go, A, down back",
    "refusal": "down back",
}


class Signal(NamedTuple):
    name: str
    meaning: str
    pixels: list[Rgb]  # of the default ring


RingPictures = dict[str, list[Rgb]]  # by the signal's name


@cache
def ring_pictures() -> RingPictures:
    return {name: _ring_after(steps) for name, steps in _STEPS.items()}


def ring_signals(
    language_code: str = languages.ENGLISH, pictures: RingPictures | None = None
) -> list[Signal]:
    """Taking the pictures is slow, so those from an earlier run may be given."""
    language = languages.load(language_code)
    titles = (language.game_title(rulebook.name) for rulebook in RULEBOOKS)
    games = ", ".join(
        f"{number}\N{NO-BREAK SPACE}{title}" for number, title in enumerate(titles, 1)
    )
    return [
        Signal(name, language.say(f"ring.{name}", games=games), pixels)
        for name, pixels in (pictures or ring_pictures()).items()
    ]


def _ring_after(steps: str) -> list[Rgb]:
    values: dict[str, Any] = {"screen": "none"}
    gadget = SimulatedGadget({paths.SETTINGS: sealed.seal({"values": values})}, seed=0)
    perform(gadget, steps)
    return gadget.ring()
