"""Importing from packs, each of which holds one package's .mpy files, end to end.

littlefs gives each file whole blocks and is slow to find a name, and an import looks up four.
As loose files, the firmware would cost the room of 40 games, and start more slowly.

A pack is one line, "MFP1 name:offset name:offset ...", and then the files.
"""

import gc
import os
import sys
from time import ticks_diff, ticks_ms

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FOLDER = "/mouthful/"
_MOUNT_POINT = "/packs"
_IS_FOLDER, _IS_FILE = 0x4000, 0x8000
_ENOENT = 2
_COLLECT_EVERY_MS = 120
_COLLECT_EVERY_IMPORTS = 8


class _Packs:
    """As much of a filesystem as `import` needs."""

    def __init__(self) -> None:
        self._names = os.listdir(_FOLDER)
        self._collected_at, self._imports = ticks_ms(), 0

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
        self._imports += 1
        since_ms = abs(ticks_diff(ticks_ms(), self._collected_at))
        if since_ms > _COLLECT_EVERY_MS or self._imports > _COLLECT_EVERY_IMPORTS:
            # Or code that stays is strewn among garbage, and leaves no long stretch free.
            gc.collect()
            self._collected_at, self._imports = ticks_ms(), 0
        package, name = path.rsplit("/", 1)
        if not package:
            return open(_FOLDER + name, "rb")
        pack = open(_FOLDER + package[1:].replace("/", ".") + ".pack", "rb")
        index = pack.readline()
        offset = index.split(b" " + name.encode() + b":")[1].split(None, 1)[0]
        # The loader reads no further than its file goes, so it can have the pack itself.
        pack.seek(len(index) + int(offset))
        return pack


def mount() -> None:
    """Nothing else stays on the path, so Adafruit's neopixel wins over MicroPython's own."""
    vfs.mount(_Packs(), _MOUNT_POINT)
    sys.path[:] = [_MOUNT_POINT]


def unmount() -> None:
    vfs.umount(_MOUNT_POINT)
