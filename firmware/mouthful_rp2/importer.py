"""All that decides which code is in the heap: where it is read from, and when it goes.

Code runs from the heap, where all of it at once would leave a Pico W too little. So the
application imports a scene, a family of rules or the link's answers only when it needs them,
with plain `import` statements, and each import comes through here:

- It is read from a pack: "MFP2", four digits that give the length of an index, the index
  " name:offset name:offset ...", and one package's .mpy files end to end. littlefs gives each file
  whole blocks and is slow to find a name, so as loose files the firmware would cost the room of
  40 games, and start more slowly.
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
# Importing a module of one row unloads and empties the other rows. So nothing outside a row may
# import from it, but for the director as it replaces the scene, and the referee of a new match.
_TAKING_TURNS = (
    (_SCENES + "home", _SCENES + "setup"),
    (_SCENES + "selftest", _SCENES + "crash"),
    (_SCENES + "timed", "mouthful_core.timed"),
    (_SCENES + "challenge", "mouthful_core.challenge"),
)
# These go with any row.
_MENUS = (_SCENES + "menu", _SCENES + "game_menu")
# These do one job and keep nothing, so they go after the next save.
_ERRANDS = (
    "mouthful_gadget.game.opening",
    "mouthful_gadget.storage.receipts",
    "mouthful_gadget.storage.unkept",
)

_FOLDER = "/mouthful/"
_MOUNT_POINT = "/p"
_IS_FOLDER, _IS_FILE = (0x4000,) * 10, (0x8000,) * 10
_ENOENT = 2
_BUSY_HEAP_BYTES = 160_000  # about the most that is ever live
_LEAST_GARBAGE_BYTES = 16_000


class _Packs:
    """As much of a filesystem as `import` needs. Power-on asks it some 300 times.

    MicroPython keeps the path of every module for good, so a package's folder is just a letter.
    """

    def __init__(self) -> None:
        names = os.listdir(_FOLDER)
        self._loose = ["/" + name for name in names if name.endswith(".mpy")]
        self._packages = [name[:-5] for name in names if name.endswith(".pack")]
        self._found_as = []  # the path at which `import` looks for each package
        for package in self._packages:
            parent, _, name = package.rpartition(".")
            self._found_as.append((self._folder_of(parent) if parent else "") + "/" + name)

    def mount(self, is_read_only: bool, may_format: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        if path.endswith(".mpy"):
            if path.rfind("/") or path in self._loose:
                return _IS_FILE
        elif path in self._found_as:
            return _IS_FOLDER
        raise OSError(_ENOENT)

    def open(self, path: str, mode: str) -> "Any":
        folder, name = path[:-4].rsplit("/", 1)
        if not folder:
            return open(_FOLDER + path[1:], "rb")
        if name == "__init__":
            package = self._packages[self._found_as.index(folder)]
            module: Any = sys.modules[package]
            module.__path__ = _MOUNT_POINT + self._folder_of(package)
        else:
            package = self._packages[ord(folder[1]) - ord("a")]
            _make_way_for(package + "." + name)
        # The loader reads no further than its file goes, so it can have the pack itself.
        pack = open(_FOLDER + package + ".pack", "rb")
        index = pack.read(int(pack.read(8)[4:]))
        pack.seek(int(index.split(b" " + name.encode() + b":")[1].split(None, 1)[0]), 1)
        return pack

    def _folder_of(self, package: str) -> str:
        return "/" + chr(ord("a") + self._packages.index(package))


def _make_way_for(wanted: str) -> None:
    for kept in _TAKING_TURNS:
        if wanted in kept:
            rivals = [name for row in _TAKING_TURNS if row is not kept for name in row]
            if any(name in sys.modules for name in rivals):
                for name in rivals:
                    _empty(_unload(name))
                for name in _MENUS:
                    _unload(name)
                gc.collect()  # so that the new code takes the old code's place


def _unload(name: str) -> "Any":
    """The module stays in the heap for as long as anything of it is in use."""
    module = sys.modules.pop(name, None)
    if module:
        package, attribute = name.rsplit(".", 1)
        delattr(sys.modules[package], attribute)
    return module


def _empty(module: "Any") -> None:
    """The collector takes any stale word for a pointer, and one such would keep it all."""
    if module:
        for value in module.__dict__.values():
            if isinstance(value, type) and getattr(value, "__module__", "") == module.__name__:
                for attribute in list(value.__dict__):
                    delattr(value, attribute)
        module.__dict__.clear()


def unload_errands() -> None:
    for name in _ERRANDS:
        _unload(name)


def mount() -> None:
    """Nothing else stays on the path, so Adafruit's neopixel wins over MicroPython's own."""
    gc.threshold(max(gc.mem_free() - _BUSY_HEAP_BYTES, _LEAST_GARBAGE_BYTES))
    vfs.mount(_Packs(), _MOUNT_POINT)
    sys.path[:] = [_MOUNT_POINT]


def unmount() -> None:
    gc.threshold(-1)
    vfs.umount(_MOUNT_POINT)
