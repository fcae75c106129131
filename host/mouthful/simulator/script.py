"""Scripts: a step a line, which any gadget that can be driven will play."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol

from mouthful.system.errors import ProblemError
from mouthful_gadget.buttons import BUTTON_NAMES

TAP_MS, HOLD_MS, REST_MS = 100, 1000, 500
_MOST_WAIT_S = 7 * 24 * 3600
_STEPS = "A to E, go, next, back; hold A, down A, up A; wait 2.5; powercut; screenshot F.png"


@dataclass(frozen=True)
class Action:
    kind: Literal["down", "up", "wait", "powercut", "screenshot"]
    name: str = ""  # of a button or a file
    ms: int = 0


class Driveable(Protocol):
    def set_button(self, name: str, down: bool) -> None: ...
    def advance(self, ms: int) -> None: ...
    def power_off(self) -> None: ...
    def power_on(self) -> None: ...


def parse(text: str) -> list[Action]:
    """The whole script is checked before any of it is played."""
    actions = []
    for number, line in enumerate(text.splitlines(), 1):
        step = line.partition("#")[0].strip()
        parsed = _parse_step(step) if step else []
        if parsed is None:
            cause = f'Line {number} of the script, "{step[:60]}", is not a step.'
            raise ProblemError(cause, f"The steps are: {_STEPS}.")
        actions += parsed
    return actions


def run(gadget: Driveable, text: str, screenshot: Callable[[Path], None] | None = None) -> None:
    for action in parse(text):
        if action.kind == "wait":
            gadget.advance(action.ms)
        elif action.kind == "powercut":
            gadget.power_off()
            gadget.power_on()
        elif action.kind != "screenshot":
            gadget.set_button(action.name, action.kind == "down")
        elif screenshot:
            screenshot(Path(action.name))


def perform(gadget: Driveable, steps: str) -> None:
    """Run steps that are written in code, with commas for line ends."""
    run(gadget, steps.replace(",", "\n"))


def _parse_step(step: str) -> list[Action] | None:
    first, *others = step.split(maxsplit=1)
    verb, rest = first.lower(), "".join(others)
    button = (rest or first).upper()
    if button in BUTTON_NAMES and (not rest or verb == "hold"):
        down_ms = HOLD_MS if rest else TAP_MS
        rest_ms = Action("wait", ms=REST_MS)
        return [Action("down", button), Action("wait", ms=down_ms), Action("up", button), rest_ms]
    if button in BUTTON_NAMES and verb in ("down", "up"):
        return [Action("down" if verb == "down" else "up", button)]
    if verb == "wait" and re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", rest):
        seconds = float(rest)
        return [Action("wait", ms=round(seconds * 1000))] if seconds <= _MOST_WAIT_S else None
    if verb == "screenshot" and rest.lower().endswith(".png"):
        return [Action("screenshot", rest)]
    return [Action("powercut")] if verb == "powercut" and not rest else None
