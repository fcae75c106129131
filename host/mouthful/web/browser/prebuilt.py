"""What is worked out when the site is built, since a phone would take many seconds over it."""

import pickle
from pathlib import Path
from typing import NamedTuple

from mouthful.simulator.legend import Pictures

PREBUILT_FILE = "prebuilt.pickle"
DECKS_FILE = "decks.pickle"  # the compiled bundled decks by language, which come with the reader
PROGRAM_FILE = "program.pickle"  # a real gadget's program, by path


class Prebuilt(NamedTuple):
    edition: str  # another for each build that differs
    first_files: dict[str, dict[str, bytes]]  # of a gadget with no party, by its language
    legend_pictures: dict[str, Pictures]  # by the shape of the lights


def unpacked(program_folder: Path) -> Prebuilt:
    prebuilt: Prebuilt = pickle.loads((program_folder / PREBUILT_FILE).read_bytes())
    return prebuilt
