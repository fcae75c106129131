"""Scripts: a step a line, which any gadget that can be driven will play."""

import functools
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

from mouthful.system.errors import ProblemError
from mouthful_gadget.buttons import BUTTON_NAMES
from mouthful_gadget.gadget import DARK_AFTER_MS

TAP_MS, HOLD_MS, REST_MS = 100, 1000, 500
_MOST_WAIT_S = 7 * 24 * 3600
_STEPS = "A to E, go, next, back; hold A, down A, up A; wait 2.5; powercut; screenshot F.png"

# Enough for several hundred games, which take a minute or two to play.
_MOST = {"steps": 100_000, "hours of play": 100, "power cuts": 10_000, "screenshots": 2_000}
_SLEEP_SPEED = 5000  # so much quicker does time pass once the gadget has gone dark
_MOST_STEP_CHARACTERS = 5000  # longer than any path

_LINE_ENDS = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"  # as for str.splitlines
# Blank lines and comments are skipped inside one match, since there may be millions of them.
_NEXT_STEP = re.compile(rf"\s*+(?:#[^{_LINE_ENDS}]*+\s*+)*+((?:[^\S{_LINE_ENDS}]*+[^\s#]++)*+)")


@dataclass(frozen=True)
class Action:
    kind: Literal["down", "up", "wait", "powercut", "screenshot"]
    name: str = ""  # of a button or a file
    ms: int = 0


class _Step(NamedTuple):
    actions: list[Action]
    costs: dict[str, float]  # by the measures in _MOST


class Driveable(Protocol):
    def set_button(self, name: str, down: bool) -> None: ...
    def advance(self, ms: int) -> None: ...
    def power_off(self) -> None: ...
    def power_on(self) -> None: ...


def parse(text: str) -> list[Action]:
    """The whole script is checked before any of it is played."""
    actions: list[Action] = []
    totals: defaultdict[str, float] = defaultdict(float)
    waited_ms = 0
    for offset, text_of_step in _steps(text):
        step = _read_step(text_of_step)
        if step is None:
            quoted = f'Line {_line_at(text, offset)} of the script, "{text_of_step[:60]}"'
            raise ProblemError(f"{quoted}, is not a step.", f"The steps are: {_STEPS}.")
        actions += step.actions
        waited_ms = waited_ms if step.actions[0].kind == "wait" else 0
        step_ms = sum(action.ms for action in step.actions)
        awake_ms = max(0, min(step_ms, DARK_AFTER_MS - waited_ms))
        waited_ms += step_ms
        hours = (awake_ms + step_ms / _SLEEP_SPEED) / 3_600_000
        for measure, amount in (*step.costs.items(), ("hours of play", hours)):
            totals[measure] += amount
            if totals[measure] > _MOST[measure]:
                raise ProblemError(
                    f"By line {_line_at(text, offset)}, the script has over {_MOST[measure]:,} "
                    f"{measure}, which would take too long.",
                    "Split it into shorter scripts.",
                )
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


def _steps(text: str) -> Iterator[tuple[int, str]]:
    """Each line that says something, without its comment, and where it starts."""
    return ((match.start(1), step) for match in _NEXT_STEP.finditer(text) if (step := match[1]))


def _line_at(text: str, offset: int) -> int:
    return 1 + sum(text.count(end, 0, offset) for end in _LINE_ENDS) - text.count("\r\n", 0, offset)


@functools.lru_cache(maxsize=256)  # a long script has few different steps
def _read_step(step: str) -> _Step | None:
    actions = _parse_step(step) if len(step) <= _MOST_STEP_CHARACTERS else None
    if actions is None:
        return None
    costs: dict[str, float] = {
        "steps": 1,
        "power cuts": actions[0].kind == "powercut",
        "screenshots": actions[0].kind == "screenshot",
    }
    return _Step(actions, costs)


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
