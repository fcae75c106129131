"""A host follows the guide from top to bottom, with MicroPython's unix port for a gadget."""

import re
import shlex
import webbrowser
from pathlib import Path

from mouthful.simulator.gadget import SimulatedGadget
from mouthful.simulator.script import perform
from mouthful_core import paths, sealed
from tests.support.logs import listed, mouthful
from tools.running_command import ANY_PAGE_PORT, Running
from tools.unix_port.gadget import running_gadget

GUIDE = Path(__file__).parents[2] / "docs" / "guide"
# The file that the guide has its reader type each kind of block into.
FILES = {"toml": "mouthful.toml", "text": "jokes.txt", "csv": "tasks.csv"}
WHOLE_GAME = "A" + ", go, A, A, wait 62, go, B, wait 62" * 4 + ", go, wait 1"


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", (GUIDE / page).read_text("utf-8"), re.M | re.S)


def follow(page, gadget):
    """Returns all that the commands printed."""
    said = ""
    for kind, text in blocks(page):
        if kind != "sh":
            Path(FILES[kind]).write_text(text, "utf-8")
            continue
        for program, *words in map(shlex.split, text.splitlines()):
            assert program == "mouthful"
            if words[0] in ("flash", "pull", "watch", "doctor"):
                words += ["--port", gadget.port]
            if words[0] in ("sim", "watch"):
                with Running(*words, *ANY_PAGE_PORT) as running:
                    assert running.address
            else:
                said += mouthful(*words).output
    return said


def play_a_game(gadget):
    """On its own files, but in simulated time."""
    gadget.power_off()
    simulated = SimulatedGadget(gadget.files, seed=1)
    perform(simulated, WHOLE_GAME)
    logs = {path: data for path, data in simulated.files.contents.items() if paths.DATA in path}
    return gadget.files | logs


def test_every_command_in_the_guide_works_as_it_is_written(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setenv("BROWSER", "any")
    monkeypatch.setattr(webbrowser, "open", opened.append)
    pages = {page.name for page in GUIDE.glob("*.md") if blocks(page.name)}
    assert pages == {"cards.md", "party.md", "morning-after.md"}

    with running_gadget(tmp_path) as gadget:
        assert "3 usable cards" in follow("cards.md", gadget)
        assert "jokes" not in sealed.unseal(gadget.files[paths.SETTINGS])["own_decks"]
        assert "(1 red, 1 green), no problems" in mouthful("deck", "check", "tasks.csv").output
        dealt = follow("party.md", gadget)
        assert re.search(r"Galina, Dmitri +jokes \(1 Cyrillic card\)", dealt) and "easy-en" in dealt
        played = play_a_game(gadget)
    with running_gadget(tmp_path, played) as gadget:
        follow("morning-after.md", gadget)

    [game] = listed()
    assert game["names"] == {"A": ["Galina", "Dmitri"], "B": ["Mia", "Thomas"]}
    assert game["scores"][1] == 9 and len(opened) == 1
    assert all(Path(name).stat().st_size for name in ("cards.pdf", "party.png", "backup.zip"))
