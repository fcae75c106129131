"""Running a program on the unix port, against a flash that holds the shipped firmware."""

import dataclasses
import json
import os
from pathlib import Path
from subprocess import PIPE, STDOUT, Popen
from typing import Any

from mouthful.image import boards, filesystem
from mouthful.image.bytecode import program_files
from mouthful.simulator import script
from tools.unix_port.gadget import files_in
from tools.unix_port.interpreter import micropython

ON_BOARD = Path(__file__).with_name("on_board")


def actions_of(steps: str) -> list[tuple[Any, ...]]:
    return [dataclasses.astuple(action) for action in script.parse(steps.replace(",", "\n"))]


def run(
    program: Path,
    files: dict[str, bytes],
    *,
    heap: str = "2M",
    free_blocks: int | None = None,
    **job: object,
) -> tuple[Any, dict[str, bytes]]:
    """Returns what the program printed, as JSON, and the files that it left on the flash."""
    image, job_file = Path("flash.img"), Path("job.json")
    files, blocks = program_files() | files, boards.RPI_PICO.filesystem_blocks
    if free_blocks:
        blocks += free_blocks - filesystem.build(files, blocks)[1]
    image.write_bytes(filesystem.build(files, blocks)[0])
    job_file.write_text(json.dumps(job | {"image": str(image.resolve())}))
    command: list[str | Path] = [micropython(), "-X", f"heapsize={heap}", program, job_file]
    environment = os.environ | {"MICROPYPATH": f"{ON_BOARD}:.frozen"}
    # Its stdin is the gadget's serial port, which stays open and silent.
    with Popen(
        command, stdin=PIPE, stdout=PIPE, stderr=STDOUT, text=True, env=environment
    ) as process:
        assert process.stdout
        output = process.stdout.read()
    assert process.returncode == 0, output
    return json.loads(output), files_in(image.read_bytes())
