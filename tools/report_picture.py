"""Make docs/pictures/report.png and evening.png from games that chance plays on the simulator.

Run it from the top of the checkout: python -m tools.report_picture
"""

import os
import random
import tempfile
from pathlib import Path
from typing import Any

from mouthful.cli import main as mouthful
from mouthful.device.client import Link
from mouthful.history.store.pull import pull_from
from mouthful.image import payload
from mouthful.simulator import script
from mouthful.simulator.gadget import SimulatedGadget
from tools.browser import launched_browser

_PICTURE = Path(__file__).parent.parent / "docs" / "pictures" / "report.png"
_EVENING_PICTURE = _PICTURE.with_name("evening.png")
_GAMES = (
    ("2026-03-07 19:05", "original", "Ann,Bob Cy,Di"),
    ("2026-03-07 19:30", "ultimate", "Ann,Cy,Ed Bob,Di,Flo"),
    ("2026-03-07 19:45", "free", "Di,Ed Flo,Ann"),
    ("2026-03-14 18:10", "original", "Ed,Bob Di,Ann"),
    ("2026-03-14 18:30", "challenge", "Ann Bob Cy Di"),
    ("2026-03-14 19:00", "ultimate", "Flo,Bob,Ann Cy,Di,Ed"),
    ("2026-03-14 19:15", "original", "Ann,Flo Bob,Cy Di,Ed"),
)
_WIDTH = 1180


def write_sample_report(page: Path) -> None:
    """Adds the sample games to the history that MOUTHFUL_HOME names."""
    for seed, (date, rules, line_up) in enumerate(_GAMES):
        teams = line_up.split()
        settings = {"rules": rules, "players": len(line_up.replace(",", " ").split())}
        gadget = SimulatedGadget(payload.data_files(settings), seed=seed)
        link, chance = Link(gadget.open_port()), random.Random(seed)
        script.run(gadget, "A")
        while (game := link.status()["game"])["phase"] != "over":
            script.perform(gadget, _next_steps(game, chance))
        pull_from(link)
        names = [f"{letter}={team}" for letter, team in zip("ABCDE", teams, strict=False)]
        mouthful(["name", "last", *names, "--date", date], standalone_mode=False)
    mouthful(["report", "--out", str(page)], standalone_mode=False)


def _next_steps(game: dict[str, Any], chance: random.Random) -> str:
    anyone = chance.choice("ABCDE"[: len(game["scores"])])
    if game["phase"] == "running":
        # A press that comes after the turn is refused, and does no harm.
        return f"wait {1 + chance.lognormvariate(2, 0.75):.1f}, {game['side']}"
    if game["phase"] == "faceoff":
        return anyone
    if game["phase"] == "drawn":
        return f"{anyone}, go"
    if game["phase"] == "task":
        return f"wait {chance.randrange(5, 40)}, {game['side']}, {anyone}, go"
    return "go"


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["MOUTHFUL_HOME"] = scratch
        report = Path(scratch) / "report.html"
        write_sample_report(report)
        evening = ["report", "--evening", "last", "--out", str(_EVENING_PICTURE)]
        mouthful(evening, standalone_mode=False)
        with launched_browser() as browser:
            page = browser.new_page(viewport={"width": _WIDTH, "height": 1600})
            page.goto(report.as_uri())
            people = page.locator("#people").bounding_box()
            assert people
            height = people["y"] + people["height"] + 14
            page.screenshot(path=_PICTURE, clip={"x": 0, "y": 0, "width": _WIDTH, "height": height})


if __name__ == "__main__":
    main()
