"""Runs on MicroPython's unix port, and does what a Pico does before its REPL starts.

../gadget.py starts it, and is told on stderr when main.py has ended or the power has failed.
"""

import json
import os
import sys
import time

import vfs

BLOCK_BYTES = 4096
_BLOCK_COUNT, _BLOCK_SIZE, _BLOCK_ERASE = 4, 5, 6


class Flash:
    """NOR flash in a file. Each program or erase adds one byte to the file of writes."""

    def __init__(self, folder, blocks):
        self._image = open(folder + "/flash", "r+b")
        self._writes = open(folder + "/writes", "ab")
        self._blocks = blocks
        self._fatal_write = open(folder + "/fatal_write", "rb")

    def readblocks(self, block, buffer, offset=0):
        self._image.seek(block * BLOCK_BYTES + offset)
        self._image.readinto(buffer)

    def writeblocks(self, block, data, offset):
        self._writes.write(b".")
        self._fatal_write.seek(0)
        is_torn = self._writes.seek(0, 2) == int(self._fatal_write.read())
        self._image.seek(block * BLOCK_BYTES + offset)
        self._image.write(data[: len(data) // 3] if is_torn else data)
        if is_torn:
            tell("cut")
            time.sleep(60)

    def ioctl(self, operation, block):
        if operation == _BLOCK_ERASE:
            self.writeblocks(block, b"\xff" * BLOCK_BYTES, 0)
        return {_BLOCK_COUNT: self._blocks, _BLOCK_SIZE: BLOCK_BYTES}.get(operation, 0)


class Uname:
    def __init__(self, machine, release):
        self.machine = machine
        self.release = release


class OsWithUname:
    """The unix port's `os` has no uname()."""

    def __init__(self, uname):
        self.uname = lambda: uname
        for name in dir(os):
            if name[0] != "_":
                setattr(self, name, getattr(os, name))


def tell(event):
    sys.stderr.write(event + "\n")


def run_if_there(path):
    try:
        with open(path) as file:
            source = file.read()
    except OSError:
        return
    exec(compile(source, path, "exec"), {"__name__": "__main__"})


def run_scripts(paths):
    tell("started")
    try:
        for path in paths:
            run_if_there(path)
    except SystemExit:
        tell("reset")
        time.sleep(60)
    except Exception as error:
        sys.print_exception(error)


def stop(acknowledgements):
    """SIGINT would kill the REPL, so wait for word that no more will come."""
    tell("stopped")
    acknowledgements.read(1)


def boot(setup):
    sys.modules["os"] = OsWithUname(Uname(setup["machine"], setup["release"]))
    sys.path.insert(0, setup["parts_folder"])
    exec(setup["prelude"], {})
    sys.path[:] = ["", ".frozen", "/lib"]
    flash = Flash(setup["folder"], setup["blocks"])
    acknowledgements = open(setup["acknowledgements"], "rb")
    vfs.umount("/")
    # A Pico would format a filesystem that does not mount. A test had better fail.
    vfs.mount(vfs.VfsLfs2(flash, progsize=256), "/")
    try:
        run_scripts(setup["scripts"])
        stop(acknowledgements)
    except KeyboardInterrupt:
        stop(acknowledgements)


boot(json.loads(os.getenv("BOARD_SETUP")))
