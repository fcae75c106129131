"""The shipped firmware on MicroPython's unix port, with real littlefs, in virtual time."""

import json
import sys

import machine
import vfs

BLOCK_BYTES = 4096
_BLOCK_COUNT, _BLOCK_SIZE, _BLOCK_ERASE = 4, 5, 6
_ERASED = b"\xff" * BLOCK_BYTES
PINS = {"A": 10, "B": 11, "C": 12, "D": 13, "E": 14, "GO": 18, "NEXT": 19, "BACK": 20}
# So that every game of more than half a minute crosses the wrap of ticks_ms.
_FIRST_MS = (1 << 30) - 30_000


class Flash:
    """NOR flash in a file, so that it takes none of the heap. Programming only clears bits."""

    def __init__(self, path):
        self._image = open(path, "r+b")
        self._blocks = self._image.seek(0, 2) // BLOCK_BYTES
        self.journal = None  # if a list, it gets (time, address, bytes before, bytes after)

    def read(self, address, count):
        self._image.seek(address)
        return self._image.read(count)

    def overwrite(self, address, data):
        self._image.seek(address)
        self._image.write(data)

    def take_back(self, journal):
        for _, address, before, _ in reversed(journal):
            self.overwrite(address, before)

    def readblocks(self, block, buffer, offset=0):
        self._image.seek(block * BLOCK_BYTES + offset)
        self._image.readinto(buffer)

    def writeblocks(self, block, data, offset):
        address = block * BLOCK_BYTES + offset
        before = self.read(address, len(data))
        if before != _ERASED[: len(data)]:
            data = bytes(old & new for old, new in zip(before, data))
        self._change(address, data)

    def ioctl(self, operation, block):
        if operation == _BLOCK_ERASE:
            self._change(block * BLOCK_BYTES, _ERASED)
        return {_BLOCK_COUNT: self._blocks, _BLOCK_SIZE: BLOCK_BYTES}.get(operation, 0)

    def _change(self, address, data):
        if self.journal is not None:
            now = machine.clock.virtual_ms
            self.journal.append((now, address, self.read(address, len(data)), bytes(data)))
        self.overwrite(address, data)


class Harness:
    """The job is a JSON file named on the command line; its "image" is the flash."""

    def __init__(self):
        with open(sys.argv[1]) as file:
            self.job = json.load(file)
        self.flash = Flash(self.job["image"])
        machine.clock.virtual_ms = _FIRST_MS
        self.after_step = lambda: None
        self._due_ms = 0
        self._supervisor = None

    @property
    def gadget(self):
        return self._supervisor.gadget

    def mount(self):
        self._supervisor = None
        vfs.umount("/")
        vfs.mount(vfs.VfsLfs2(self.flash, progsize=256), "/")

    def power_on(self):
        self.mount()
        if "importer" not in sys.modules:
            sys.path[:] = ["/mouthful"]
            __import__("importer").mount()
        from mouthful_gadget.supervisor import Supervisor
        from mouthful_rp2.pico import Pico

        pico = Pico()
        pico.random_bytes = bytes  # zeros, so that ids and shuffles are the same in every run
        self._supervisor = Supervisor(pico)
        self._run()

    def set_button(self, name, is_down):
        machine.board.ground(PINS[name], is_down)
        self._run()

    def advance(self, ms):
        end_ms = machine.clock.virtual_ms + ms
        while self._due_ms <= end_ms:
            machine.clock.virtual_ms = self._due_ms
            self._run()
        machine.clock.virtual_ms = end_ms

    def perform(self, actions):
        """As mouthful.simulator.script.parse gives them."""
        for kind, name, ms in actions:
            if kind == "wait":
                self.advance(ms)
            elif kind == "powercut":
                self.power_on()
            else:
                self.set_button(name, kind == "down")

    def _run(self):
        wait_ms = 0
        while not wait_ms:
            wait_ms = self._supervisor.step()
            self.after_step()
        self._due_ms = machine.clock.virtual_ms + wait_ms
