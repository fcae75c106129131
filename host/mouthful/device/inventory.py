"""What is on a board that runs MicroPython. Looking writes nothing."""

import hashlib
import re
from dataclasses import dataclass
from typing import NamedTuple, Self

from mouthful.device.repl import Repl
from mouthful.image import boards, bytecode, flash_space
from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message
from mouthful_core import paths, results

BOOT = "/boot.py"

# This runs on the board, on any MicroPython, however old.
_TOOLS = """
import os
from binascii import a2b_base64, hexlify
from hashlib import sha256

def digest(path):
    hashed, buffer = sha256(), memoryview(bytearray(1024))
    try:
        with open(path, "rb") as file:
            while True:
                size = file.readinto(buffer)
                if not size:
                    return hexlify(hashed.digest()).decode()
                hashed.update(buffer[:size])
    except OSError:
        return ""

def walk(path):
    try:
        status = os.stat(path)
    except OSError:
        return
    if status[0] & 0x4000:
        yield path, 0, None
        for name in os.listdir(path):
            yield from walk(path + "/" + name)
    else:
        yield path, status[6], digest(path)

def count_folders(path):
    try:
        names = [entry[0] for entry in os.ilistdir(path) if entry[1] == 0x4000]
    except Exception:  # a damaged folder, or something mounted, must not stop an update
        return 0
    return sum(1 + count_folders(path + name + "/") for name in names)

def free_blocks():
    # statvfs counts each folder's first pair of blocks twice.
    # That can take its unsigned count below zero.
    block_bytes, total, free = os.statvfs("/")[1:4]
    return max(0, free - (free > total) * 2**32 + 2 * count_folders("/")) * block_bytes // 4096
"""
# This must run on whatever has a REPL like MicroPython's, so that it can be refused by name.
_IDENTITY = """
import os, sys
python = sys.implementation
if hasattr(os, "uname"):
    machine_name, release = os.uname().machine, os.uname().release
else:
    machine_name, release = sys.platform, "%d.%d.%d" % python.version[:3]
"""
_UNIX_PORTS = ("linux", "darwin")


class StoredFile(NamedTuple):
    size: int
    sha256: str

    @classmethod
    def of(cls, data: bytes) -> Self:
        return cls(len(data), hashlib.sha256(data).hexdigest())


class Interpreter(NamedTuple):
    machine: str
    chip: boards.Chip
    chip_id: str  # in hex
    release: str
    mpy_version: int

    @property
    def is_w_build(self) -> bool:
        return self.machine in boards.W_BUILDS

    @property
    def can_run_mouthful(self) -> bool:
        if self.is_w_build:
            return False
        version = tuple(map(int, re.findall(r"\d+", self.release)[:2]))
        return version >= boards.OLDEST_MICROPYTHON and self.mpy_version == bytecode.MPY_VERSION


@dataclass
class Inventory:
    interpreter: Interpreter
    files: dict[str, StoredFile]  # all that an update may touch
    folders: list[str]
    other_programs: list[str]
    free_blocks: int
    pulled_blocks: int  # held by games that the firmware may delete
    unpulled_games: int

    def holds(self, path: str, data: bytes) -> bool:
        stored = None if path in self.other_programs else self.files.get(path)
        return stored == StoredFile.of(data)


def identify(repl: Repl) -> Interpreter:
    """This reads no file, so it works however damaged they are."""
    repl.run(_IDENTITY)
    python, machine = repl.evaluate("(python.name, machine_name)")
    if python != "micropython":
        cause = f"The board at {repl.port} runs {python}, and Mouthful needs MicroPython."
        raise ProblemError(
            Message("gadget.not_installed", cause),
            "Plug it in again with BOOTSEL held, and run `mouthful flash`, which erases it.",
        )
    chip = _chip_of(machine)
    if not chip:
        cause = (
            f"The board at {repl.port} is a {machine}, and Mouthful is for the RP2040 and RP2350."
        )
        raise ProblemError(
            Message("gadget.other_chip", cause),
            "Use a board with one of those chips, such as a Pico.",
        )
    repl.run("import machine")
    chip_id, release, mpy_version = repl.evaluate(
        "(getattr(machine, 'unique_id', bytes)(), release, getattr(python, '_mpy', 0) & 255)"
    )
    return Interpreter(machine, chip, chip_id.hex(), release, mpy_version)


def take(repl: Repl) -> Inventory:
    """Also leaves the board with digest() and a2b_base64(), which an update uses."""
    interpreter = identify(repl)
    repl.run(_TOOLS)
    entries = [
        entry
        for top in (BOOT, paths.MAIN, paths.PROGRAM)
        for entry in repl.evaluate(f"list(walk({top!r}))")
    ]
    files = {path: StoredFile(size, sha256) for path, size, sha256 in entries if sha256 is not None}
    others = [BOOT] if files.pop(BOOT, StoredFile(0, "")).size else []
    if files.get(paths.MAIN, StoredFile(0, "")).size and b"mouthful_rp2" not in repl.read_file(
        paths.MAIN
    ):
        others.append(paths.MAIN)
    stored = repl.list_folder(paths.GAMES)
    pulled = _pulled(repl, stored)
    return Inventory(
        interpreter=interpreter,
        files=files,
        folders=[path for path, _, sha256 in entries if sha256 is None],
        other_programs=others,
        free_blocks=repl.evaluate("free_blocks()"),
        pulled_blocks=flash_space.blocks_of(stored[name] for name in pulled),
        unpulled_games=_game_count(repl, stored.keys() - pulled)
        + len(repl.list_folder(paths.PLAYING)),
    )


def is_stored(repl: Repl, path: str, data: bytes) -> bool:
    """Whether the board has exactly this file. An inventory has been taken through `repl`."""
    digest: str = repl.evaluate(f"digest({path!r})")
    return digest == StoredFile.of(data).sha256


def has_file(repl: Repl, path: str) -> bool:
    """Whether it is there, and can be read. An inventory has been taken through `repl`."""
    return bool(repl.evaluate(f"digest({path!r})"))


def _chip_of(machine: str) -> boards.Chip | None:
    if machine in _UNIX_PORTS:  # which stand in for a board
        return boards.RP2040
    return next((chip for chip in boards.CHIPS if f" with {chip.name}" in machine), None)


def _game_count(repl: Repl, names: set[str]) -> int:
    path = f"{paths.GAMES}/{paths.RESULTS}"
    if paths.RESULTS in names and has_file(repl, path):
        return len(names) - 1 + len(results.logs_in(repl.read_file(path)))
    return len(names)


def _pulled(repl: Repl, stored: dict[str, int]) -> set[str]:
    if not stored or not has_file(repl, paths.RECEIPTS):
        return set()
    text = repl.read_file(paths.RECEIPTS).decode("ascii", "replace")
    receipts = re.findall(r"([^\s:]+):(\d+):[0-9a-f]{8}", text)
    return {name for name, length in receipts if stored.get(name) == int(length)}
