"""The release's own commands, with scripts that stand in for `mouthful` and `curl`."""

import os
import re
import subprocess
import sys
import textwrap
from pathlib import Path

from mouthful.image import boards
from tools.needs import require_unix

CHECKOUT = Path(__file__).parents[2]
NOTICES = ("LICENSE", "THIRD-PARTY.md")
THEIRS = "LICENSE-MicroPython"


def test_a_release_has_an_image_for_each_board_and_the_notices():
    require_unix("shell scripts")
    workflow = (CHECKOUT / ".github/workflows/release.yml").read_text("utf-8")
    [commands] = re.findall(r"run: \|\n((?: {10}.*\n)+)", workflow)
    for name in NOTICES:
        Path(name).write_bytes((CHECKOUT / name).read_bytes())
    stand_in = 'mouthful() { mkdir -p dist; echo "$1 $2 $3 $4" > "$5"; }\n'
    stand_in += 'curl() { echo "$6" > "$5"; }\n'
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    script = stand_in + textwrap.dedent(commands)
    subprocess.run(["bash", "-ec", script], env=os.environ | {"PATH": path}, check=True)

    options = {f"mouthful-{board.option}.uf2": board.option for board in boards.BOARDS}
    assert {file.name for file in Path("dist").iterdir()} == {*options, *NOTICES, THEIRS}
    assert Path("dist", THEIRS).read_text("utf-8").endswith("/micropython/v1.29.0/LICENSE\n")
    for name, option in options.items():
        assert Path("dist", name).read_text("utf-8") == f"image --board {option} --out\n"
