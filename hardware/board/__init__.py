"""The circuit board, which docs/internals/hardware.md describes.

Its source is the KiCad project in kicad/. `make board` checks that and exports the other files.
`board_file` reads the parts' places from it for the case, with no need of KiCad.
"""

import hashlib
from pathlib import Path

FOLDER = Path(__file__).parent
SCHEMATIC = FOLDER / "kicad" / "mouthful.kicad_sch"
BOARD = FOLDER / "kicad" / "mouthful.kicad_pcb"
EXPORTED_FROM = FOLDER / "exported-from.txt"


def source_hashes() -> str:
    """They tell whether the exports are current, on a computer that has no KiCad."""
    sources = [*sorted(BOARD.parent.glob("*.kicad_sch")), BOARD]
    return "".join(
        f"{hashlib.sha256(path.read_text('utf-8').encode()).hexdigest()}  kicad/{path.name}\n"
        for path in sources
    )
