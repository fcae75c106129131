"""All that decides which code is in the heap: where it is read from, and when it goes.

Code runs from the heap, where all of it at once would leave a Pico W too little. So the
application imports a scene, a family of rules or the link's answers only when it needs them,
with plain `import` statements, and each import comes through here:

- It is read from a pack, which holds one package's .mpy files end to end, after a line
  "MFP1 name:offset name:offset ...". littlefs gives each file whole blocks and is slow to find a
  name, so as loose files the firmware would cost the room of 40 games, and start more slowly.
- It pushes out the code that is never needed beside it.
- It finds room. Its names go in a table that MicroPython enlarges by 9 kB in one piece, at some
  import in the first game. Objects never move, so garbage is collected early enough that the top
  of the heap stays in one piece.
"""

import gc
import os
import sys

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SCENES = "mouthful_gadget.scenes."
# Importing a module of one row unloads the other rows.
_TAKING_TURNS = (
    (_SCENES + "home", _SCENES + "setup", _SCENES + "selftest", _SCENES + "crash"),
    (_SCENES + "timed", "mouthful_core.timed"),
    (_SCENES + "challenge", "mouthful_core.challenge"),
)

_FOLDER = "/mouthful/"
_MOUNT_POINT = "/packs"
_IS_FOLDER, _IS_FILE = 0x4000, 0x8000
_ENOENT = 2
_BUSY_HEAP_BYTES = 160_000  # about the most that is ever live
_LEAST_GARBAGE_BYTES = 16_000


class _Packs:
    """As much of a filesystem as `import` needs."""

    def __init__(self) -> None:
        self._names = os.listdir(_FOLDER)

    def mount(self, is_read_only: bool, may_format: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        name = path[1:].replace("/", ".")
        if name + ".pack" in self._names:
            return (_IS_FOLDER,) * 10
        if name.endswith(".mpy") and (path.count("/") > 1 or name in self._names):
            return (_IS_FILE,) * 10
        raise OSError(_ENOENT)

    def open(self, path: str, mode: str) -> "Any":
        module = path[1:-4].replace("/", ".")
        _make_way_for(module)
        package, _, name = module.rpartition(".")
        if not package:
            return open(_FOLDER + path[1:], "rb")
        pack = open(_FOLDER + package + ".pack", "rb")
        index = pack.readline()
        offset = index.split(b" " + name.encode() + b".mpy:")[1].split(None, 1)[0]
        # The loader reads no further than its file goes, so it can have the pack itself.
        pack.seek(len(index) + int(offset))
        return pack


def _make_way_for(module: str) -> None:
    others = [row for row in _TAKING_TURNS if module not in row]
    if len(others) == len(_TAKING_TURNS):
        return
    for row in others:
        for other in row:
            if sys.modules.pop(other, None):
                package, _, name = other.rpartition(".")
                delattr(sys.modules[package], name)
    gc.collect()


def mount() -> None:
    """Nothing else stays on the path, so Adafruit's neopixel wins over MicroPython's own."""
    gc.threshold(max(gc.mem_free() - _BUSY_HEAP_BYTES, _LEAST_GARBAGE_BYTES))
    vfs.mount(_Packs(), _MOUNT_POINT)
    sys.path[:] = [_MOUNT_POINT]


def unmount() -> None:
    gc.threshold(-1)
    vfs.umount(_MOUNT_POINT)
