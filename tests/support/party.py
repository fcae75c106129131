"""Guest lists as settings hold them, and decks of numbered cards."""

import tempfile
from pathlib import Path

from mouthful.image import payload
from mouthful.simulator.gadget import SimulatedGadget
from tests.support.simulated import go_on

# Twenty, of 16 characters each, in two languages.
LONGEST = [
    {"name": f"Wilhelmina-Mae {letter}"}
    if index % 2
    else {"name": f"Шушаника Мхитар{letter}", "language": "ru"}
    for index, letter in enumerate("ABCDEFGHIJKLMNOPQRST")
]


def guests(*names):
    """Each is a name, or a name and a letter as in "Ann:A"."""
    return [dict(zip(("name", "team"), name.split(":"), strict=False)) for name in names]


def numbered(word, count):
    """A deck's text: "word x1", "word x2" and so on."""
    return "".join(f"{word} x{number}\n" for number in range(1, count + 1))


def party_files(settings, decks=None):
    """`decks` has the text of each of the user's by its name."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{name}.csv") for name in decks or {}]
        for path in paths:
            path.write_text(decks[path.stem], "utf-8")
        return payload.data_files(settings, paths)


def party(steps="", decks=None, seed=1, **settings):
    return go_on(SimulatedGadget(party_files(settings, decks), seed=seed), steps)
