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

_SCENES = "/mouthful_gadget/scenes/"
# Importing a module of one row unloads the other rows.
_TAKING_TURNS = (
    (_SCENES + "home.mpy", _SCENES + "setup.mpy", _SCENES + "selftest.mpy", _SCENES + "crash.mpy"),
    (_SCENES + "timed.mpy", "/mouthful_core/timed.mpy"),
    (_SCENES + "challenge.mpy", "/mouthful_core/challenge.mpy"),
)

_FOLDER = "/mouthful"
_MOUNT_POINT = "/packs"
_IS_FOLDER, _IS_FILE = (0x4000,) * 10, (0x8000,) * 10
_ENOENT = 2
_BUSY_HEAP_BYTES = 160_000  # about the most that is ever live
_LEAST_GARBAGE_BYTES = 16_000


class _Packs:
    """As much of a filesystem as `import` needs. Power-on asks it some 300 times."""

    def __init__(self) -> None:
        self._names = os.listdir(_FOLDER)
        # Each pack's path and its first line, by the folder that it stands for.
        self._packs: dict[str, tuple[str, bytes]] = {}
        for name in self._names:
            if name.endswith(".pack"):
                path = _FOLDER + "/" + name
                with open(path, "rb") as pack:
                    self._packs["/" + name[:-5].replace(".", "/")] = (path, pack.readline())

    def mount(self, is_read_only: bool, may_format: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        if path in self._packs:
            return _IS_FOLDER
        if path.endswith(".mpy") and (path.rfind("/") or path[1:] in self._names):
            return _IS_FILE
        raise OSError(_ENOENT)

    def open(self, path: str, mode: str) -> "Any":
        for row in _TAKING_TURNS:
            if path in row:
                _unload_all_but(row)
        folder, name = path.rsplit("/", 1)
        if not folder:
            return open(_FOLDER + path, "rb")
        pack_path, index = self._packs[folder]
        offset = index.split(b" " + name.encode() + b":")[1].split(None, 1)[0]
        # The loader reads no further than its file goes, so it can have the pack itself.
        pack = open(pack_path, "rb")
        pack.seek(len(index) + int(offset))
        return pack


def _unload_all_but(kept: "tuple[str, ...]") -> None:
    loaded = len(sys.modules)
    for row in _TAKING_TURNS:
        for path in () if row is kept else row:
            module = path[1:-4].replace("/", ".")
            if sys.modules.pop(module, None):
                package, name = module.rsplit(".", 1)
                delattr(sys.modules[package], name)
    if len(sys.modules) < loaded:
        gc.collect()  # so that the new code takes the old code's place


def mount() -> None:
    """Nothing else stays on the path, so Adafruit's neopixel wins over MicroPython's own."""
    gc.threshold(max(gc.mem_free() - _BUSY_HEAP_BYTES, _LEAST_GARBAGE_BYTES))
    vfs.mount(_Packs(), _MOUNT_POINT)
    sys.path[:] = [_MOUNT_POINT]


def unmount() -> None:
    gc.threshold(-1)
    vfs.umount(_MOUNT_POINT)
