"""All that decides which code is in the heap: where it is read from, and when it goes.

Code runs from the heap, where all of it at once would leave a Pico W too little. So the
application imports a scene, a family of rules or the link's answers only when it needs them,
with plain `import` statements, and each import comes through here:

- It is read from a pack, which holds a few packages. The file `packages` has a line "name pack
  offset" for each. There it has "MFP2", four digits that give the length of an index, the index
  "offset:name offset:name ...", and its .mpy files end to end. littlefs gives each file whole
  blocks and is slow to find a name, so as loose files the firmware would cost the room of over
  40 games, and start more slowly.
- It pushes out the code that is never needed beside it.
- It finds room. Its names go in a table that MicroPython enlarges by 8 kB in one piece, and each
  open file takes 1 kB. Objects never move, so garbage is collected early enough that the top of
  the heap stays in one piece.
"""

import gc
import os
import sys

import vfs
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    Rows = tuple[tuple[str, ...], ...]

# Modules go by their last names here, so "timed" is both a scene and its rules.
# Importing a module of one row unloads and empties the other rows. So nothing outside a row may
# import from it, but for the director as it replaces the scene, and the referee of a new match.
_TAKING_TURNS = (
    ("home", "setup", "who_plays", "categories"),
    ("home_menu",),
    ("selftest", "crash", "no_room"),
    ("timed",),
    ("challenge",),
)
# These lie over a game, or serve several rows. They take turns too, and all go with any row above,
# or once a clock runs. Nothing holds on to a menu that has closed, so the menus are emptied too.
_MENUS = ("menu", "game_menu")
_VISITORS = (
    _MENUS,
    ("players", "guest_list", "seating", "seats"),
    ("last_cards",),
    ("standings",),
)
# These do one job and keep nothing, so they go at the next save, or when any of the above comes.
_ERRANDS = (
    ("start_or_resume", "replay", "tally", "evening", "overflow", "results"),
    ("receipts", "transfers", "chunks"),
    ("oled_setup", "heartbeat"),
)
_ROWS = _TAKING_TURNS + _VISITORS + _ERRANDS

_FOLDER = const("/mouthful/")
_MOUNT_POINT = const("/p")
_IS_FOLDER, _IS_FILE = (0x4000,) * 10, (0x8000,) * 10
_ENOENT = const(2)
_OFFSET_DIGITS = const(6)
_STARTING_BYTES = const(150_000)  # about what is live at Home
_UNTOUCHED_BYTES = const(16_000)  # half is gaps, and half is room to open a file or answer a host
_LEAST_GARBAGE_BYTES = const(5000)

_rows_of_loaded: "dict[str, tuple[str, ...]]" = {}  # by each such module's full name


class _Packs:
    """As much of a filesystem as `import` needs. Power-on asks it some 300 times.

    MicroPython keeps the path of every module for good, so a package's folder is just a letter.
    """

    def __init__(self) -> None:
        with open(_FOLDER + "packages") as table:
            words = table.read().split()
        self._packages = words[::3]
        self._places = [int(word) for at, word in enumerate(words) if at % 3]  # pack, offset, ...
        names = os.listdir(_FOLDER)
        # `import` looks here before it takes a built-in module, and littlefs is slow to say no.
        self._loose = "".join(["/" + name for name in names if name.endswith(".mpy")])
        self._found_as = []  # the path at which `import` looks for each package
        for package in self._packages:
            parent, _, name = package.rpartition(".")
            self._found_as.append((self._folder_of(parent) if parent else "") + "/" + name)

    def mount(self, is_read_only: bool, may_format: bool) -> None:
        pass

    def umount(self) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        if path.endswith(".mpy") and (path.rfind("/") or path in self._loose):
            return _IS_FILE
        if path in self._found_as:
            return _IS_FOLDER
        raise OSError(_ENOENT)

    def open(self, path: str, mode: str) -> "Any":
        slash = path.rfind("/")
        if not slash:
            return open(_FOLDER + path[1:], "rb")
        name = path[slash + 1 : -4]
        if name == "__init__":
            at = self._found_as.index(path[:slash])
            module: Any = sys.modules[self._packages[at]]
            package = self._packages[at] = module.__name__  # the same text, but held anyway
            module.__path__ = _MOUNT_POINT + self._folder_of(package)
        else:
            at = ord(path[1]) - ord("a")
            for row in _ROWS:
                if name in row:
                    _make_way_for(self._packages[at] + "." + name, row)
        # The loader reads no further than its file goes, so it can have the pack itself.
        pack = open("%s%d.pack" % (_FOLDER, self._places[2 * at]), "rb")
        pack.seek(self._places[2 * at + 1])
        index = pack.read(int(pack.read(8)[4:]))
        end = index.index(b":" + name.encode() + b" ")
        pack.seek(int(index[end - _OFFSET_DIGITS : end]), 1)
        return pack

    def _folder_of(self, package: str) -> str:
        return "/" + chr(ord("a") + self._packages.index(package))


def _make_way_for(name: str, row: "tuple[str, ...]") -> None:
    loaded = len(_rows_of_loaded)
    if row in _VISITORS:
        _unload(_VISITORS + _ERRANDS, row)
    elif row in _TAKING_TURNS:
        _unload(_VISITORS + _ERRANDS if _unload(_TAKING_TURNS, row) else _ERRANDS)
    if len(_rows_of_loaded) < loaded:
        _collect()  # so that the new code takes the old code's place
    _rows_of_loaded[name] = row


def _unload(rows: "Rows", kept: "tuple[str, ...]" = ()) -> bool:
    """Returns whether any went. Unless it is emptied, a module lasts as long as it is in use."""
    leaving = [name for name, row in _rows_of_loaded.items() if row in rows and row is not kept]
    for name in leaving:
        row = _rows_of_loaded.pop(name)
        module = sys.modules.pop(name, None)
        if module:  # or else its import failed
            package, attribute = name.rsplit(".", 1)
            delattr(sys.modules[package], attribute)
            if rows is _TAKING_TURNS or row is _MENUS:
                _empty(module)
    return bool(leaving)


def _empty(module: "Any") -> None:
    """The collector takes any stale word for a pointer, and one such would keep it all."""
    for value in module.__dict__.values():
        if isinstance(value, type) and getattr(value, "__module__", "") == module.__name__:
            for attribute in list(value.__dict__):
                delattr(value, attribute)
    module.__dict__.clear()


def _collect(spared_bytes: int = _UNTOUCHED_BYTES) -> None:
    """Now, and again whenever all but so much of what is then free has been used."""
    gc.collect()
    gc.threshold(max(gc.mem_free() - spared_bytes, _LEAST_GARBAGE_BYTES))


def collect_garbage(is_clock_running: bool) -> None:
    _unload(_ERRANDS + _VISITORS if is_clock_running else _ERRANDS)
    _collect()


def mount() -> None:
    """Nothing else stays on the path, so Adafruit's neopixel wins over MicroPython's own."""
    _collect(_STARTING_BYTES)
    vfs.mount(_Packs(), _MOUNT_POINT)
    sys.path[:] = [_MOUNT_POINT]


def unmount() -> None:
    gc.threshold(-1)
    vfs.umount(_MOUNT_POINT)
