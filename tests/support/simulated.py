"""Playing on the simulated gadget, with commas for a script's line ends."""

import tempfile
import tomllib
import zipfile
from pathlib import Path

from mouthful.image import payload
from mouthful.image.bytecode import _compile, _locate
from mouthful.simulator import script
from mouthful.simulator.gadget import SimulatedGadget
from mouthful.simulator.script_runner import games_on
from mouthful_core.options import RULES
from mouthful_gadget.lights import colors

DATA = Path(__file__).parents[1] / "data"
WORKED = tomllib.loads((DATA / "worked.toml").read_text("utf-8"))["case"]
# Each zip in tests/data/firmware, and the folders of tests/data that such a gadget may hold.
RELEASES = {
    "0.1": ["release-0.1"],
    "party": ["release-party"],
    "0.2": ["release-party", "release-results"],
}


def stored_files(release):
    """What a gadget of that release had on its flash, but for its code, font and words."""
    stored = (path for path in (DATA / release).rglob("*") if path.is_file())
    return {f"/{path.relative_to(DATA / release).as_posix()}": path.read_bytes() for path in stored}


def released_gadget(release):
    """Returns all the files of a gadget that still runs that release, with a game in play."""
    with zipfile.ZipFile(DATA / "firmware" / f"{release}.zip") as archive:
        files = {f"/{name}": archive.read(name) for name in archive.namelist()}
    for library in ("neopixel", "adafruit_pixelbuf"):  # they are Adafruit's, so they are not kept
        files[f"/mouthful/{library}.mpy"] = _compile(f"{library}.py", _locate(library))
    for folder in RELEASES[release]:
        files |= stored_files(folder)
    return files


def gadget_files(game=None, deck=None):
    """`game` is settings of any table. Cards are paper unless it says, or there is a `deck`."""
    values = {"cards": "mine" if deck else "paper"} | (game or {})
    if not deck:
        return payload.data_files(values)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "mine.csv")
        path.write_text(deck, "utf-8")
        return payload.data_files(values, [path])


def play(steps="", game=None, deck=None, **options):
    return go_on(SimulatedGadget(gadget_files(game, deck), **options), steps)


def go_on(gadget, steps):
    script.perform(gadget, steps)
    assert not gadget.last_crash(), gadget.last_crash()
    return gadget


def firmware(gadget):
    return gadget.supervisor.gadget


def game_of(gadget):
    """The gadget's own idea of the game in play."""
    return firmware(gadget).director.match.game


def view_of(gadget, beat=0):
    return firmware(gadget).director.view(beat)


def lights_of(gadget):
    """A letter for each pixel's colour, in lower case if it is dim."""
    letters = ".WABMRPGYOU"
    return "".join(
        letters[color] if color < colors.DIM else letters[color - colors.DIM].lower()
        for color in firmware(gadget).feedback.lights.picture.pixels
    )


def results(gadget):
    """What a host makes of each game's log."""
    games = games_on(gadget)
    assert not any(game.replayed or game.damage for game in games)
    return [game.result.as_json() for game in games]


def to_game(rules, after):
    """The presses at Home that lead from one game to another, however many games there are."""
    return ", ".join(["next"] * ((RULES.index(rules) - RULES.index(after)) % len(RULES)))
