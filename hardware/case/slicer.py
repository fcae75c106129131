"""Slices an STL in PrusaSlicer, as docs/build/case.md says but with automatic supports on."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from mouthful.system.errors import ProblemError
from tools.needs import UnmetNeedError

_PROGRAMS = ("prusa-slicer", "prusa-slicer-console", "PrusaSlicer")
_SETTINGS = [
    *("--nozzle-diameter=0.4", "--layer-height=0.2", "--first-layer-height=0.2"),
    *("--perimeters=3", "--top-solid-layers=4", "--bottom-solid-layers=4"),
    *("--fill-density=20%", "--fill-pattern=grid", "--filament-density=1.24"),
    *("--support-material", "--support-material-auto"),
    *("--gcode-flavor=marlin2", "--remaining-times"),
]


class Sliced(NamedTuple):
    supported_layers: int
    grams: float
    minutes: int


def sliced(stl: bytes) -> Sliced:
    program = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if not program:
        raise UnmetNeedError("PrusaSlicer is not on the PATH.", "On Debian, install prusa-slicer.")
    with tempfile.TemporaryDirectory() as scratch:
        part, output = Path(scratch) / "part.stl", Path(scratch) / "part.gcode"
        part.write_bytes(stl)
        # With a folder of its own, so that the user's profiles change nothing.
        command = [program, f"--datadir={scratch}", *_SETTINGS, "-g", "-o", str(output), str(part)]
        slicing = subprocess.run(command, capture_output=True, text=True)
        if not output.exists():
            raise ProblemError("PrusaSlicer could not slice a part:", slicing.stderr.strip())
        gcode = output.read_text("utf-8")
    layers = gcode.split(";LAYER_CHANGE")
    grams = re.findall(r"^; total filament used \[g\] = (.+)$", gcode, re.MULTILINE)
    # The first report of progress has the whole time still to go.
    minutes = re.findall(r"^M73 P0 R(\d+)$", gcode, re.MULTILINE)
    supported_layers = sum(";TYPE:Support material" in layer for layer in layers)
    return Sliced(supported_layers, float(grams[0]), int(minutes[0]))
