"""A stand-in for a Pico on a serial port: real MicroPython and real littlefs behind a pty.

with UnixGadget(tmp_path, {"/main.py": b"print('hello')"}) as gadget:
    with Repl(gadget.port) as repl: ...
"""

import json
import os
import posixpath
import select
import signal
import socket
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE, Popen
from typing import Any, Self

from littlefs import LittleFS, UserContext

from mouthful.image import boards, bytecode, filesystem, payload
from mouthful.image.boards import Build
from tools.unix_port.interpreter import micropython

_PARTS = Path(__file__).with_name("on_board")
_BOARD = _PARTS / "board.py"
_CTRL_A, _CTRL_C = b"\x01", b"\x03"
_SETTLING_S = 0.25
_RELEASE = "1.29.0"
_FLASH_ADDRESS = 0x10000000


def running_gadget(
    parent: Path | str,
    files: dict[str, bytes] | None = None,
    *,
    settings: dict[str, Any] | None = None,
    **options: Any,
) -> "UnixGadget":
    """The real firmware on the stand-in `machine`, with `files` on top of it."""
    installed = bytecode.program_files() | payload.data_files(settings or {})
    return UnixGadget(parent, installed | (files or {}), **options)


def files_in(image: bytes) -> dict[str, bytes]:
    """Contents by path of a littlefs image."""
    mounted = _mount(image)
    contents = {}
    for folder, _, names in mounted.walk("/"):
        for name in names:
            with mounted.open(path := posixpath.join(folder, name), "rb") as file:
                contents[path] = file.read()
    return contents


def _mount(image: bytes) -> LittleFS:
    flash = UserContext(buffer=bytearray(image))
    geometry: dict[str, Any] = filesystem.GEOMETRY | {"block_count": len(image) // 4096}
    mounted = LittleFS(flash, mount=False, **geometry)
    mounted.mount()
    return mounted


class UnixGadget:
    """`prelude` is code that runs before each boot, with the stand-in `machine` imported."""

    def __init__(
        self,
        parent: Path | str,
        files: dict[str, bytes] | None = None,
        *,
        build: Build = boards.RPI_PICO,
        machine: str | None = None,
        release: str = _RELEASE,
        prelude: str = "",
    ) -> None:
        self.folder = Path(tempfile.mkdtemp(dir=parent))
        self.port = str(self.folder / "port")
        self.image = filesystem.build(files or {}, build.filesystem_blocks)[0]
        (self.folder / "writes").touch()
        self.cut_power_at_write(None)
        self._setup = {
            "folder": str(self.folder),
            "blocks": build.filesystem_blocks,
            "machine": machine or build.machine,
            "release": release,
            "parts_folder": str(_PARTS),
            "prelude": "import machine\n" + prelude,
        }
        self._thread: threading.Thread | None = None

    def __enter__(self) -> Self:
        self.power_on()
        return self

    def __exit__(self, *_: object) -> None:
        self.power_off()

    @property
    def image(self) -> bytes:
        return (self.folder / "flash").read_bytes()

    @image.setter
    def image(self, data: bytes) -> None:
        (self.folder / "flash").write_bytes(data)

    @property
    def files(self) -> dict[str, bytes]:
        return files_in(self.image)

    @property
    def writes(self) -> int:
        """Programs and erases so far."""
        return (self.folder / "writes").stat().st_size

    def cut_power_at_write(self, number: int | None) -> None:
        """Tear the `number`th write from now, and take the port away."""
        fatal = 0 if number is None else self.writes + number
        (self.folder / "fatal_write").write_text(str(fatal))

    def install(self, build: Build, flash: bytes) -> None:
        """Switch off, and take the chip's whole flash, with that build of MicroPython in it."""
        self.power_off()
        start = build.filesystem_address - _FLASH_ADDRESS
        self.image = flash[start : start + build.filesystem_blocks * 4096]
        self._setup |= {
            "blocks": build.filesystem_blocks,
            "machine": build.machine,
            "release": _RELEASE,
        }

    def power_on(self) -> None:
        """Switch on, after switching off if need be."""
        self.power_off()
        interpreter = micropython()
        self._switch, far_end = socket.socketpair()
        session = _Session(interpreter, self._setup, Path(self.port), far_end)
        self._thread = threading.Thread(target=session.run, daemon=True)
        self._thread.start()

    def power_off(self) -> None:
        if self._thread:
            self._switch.close()
            self._thread.join()
            self._thread = None


class _Session:
    """From power-on to power-off. The unix port ends at a soft reset, so it is started again."""

    def __init__(
        self, interpreter: Path, setup: dict[str, object], port: Path, switch: socket.socket
    ) -> None:
        import tty  # Windows has none, and must still be able to import this module.

        self._interpreter, self._setup, self._port, self._switch = interpreter, setup, port, switch
        self._usb, self._host_end = os.openpty()
        tty.setraw(self._host_end)
        os.set_blocking(self._usb, False)
        port.symlink_to(os.ttyname(self._host_end))
        self._to_board = self._to_host = b""

    def run(self) -> None:
        try:
            is_raw: bool | None = False
            while is_raw is not None:
                is_raw = self._run_until_reset(is_raw)
                self._to_host += b"MPY: soft reboot\r\n"
        finally:
            self._port.unlink()
            self._switch.close()
            os.close(self._usb)
            os.close(self._host_end)

    def _run_until_reset(self, is_raw: bool) -> bool | None:
        """Whether the reset came from the raw REPL, or None when the power has gone."""
        scripts = ["/boot.py"] if is_raw else ["/boot.py", "/main.py"]
        reader, self._acknowledgements = os.pipe()
        setup = json.dumps(self._setup | {"scripts": scripts, "acknowledgements": reader})
        with Popen(
            [self._interpreter, "-i", _BOARD],
            env=os.environ | {"BOARD_SETUP": setup},
            bufsize=0,
            pass_fds=[reader],
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
        ) as board:
            try:
                return self._relay(board, _CTRL_A if is_raw else b"")
            finally:
                board.kill()
                os.close(reader)
                os.close(self._acknowledgements)

    def _relay(self, board: Popen[bytes], first_keys: bytes) -> bool | None:
        assert board.stdin and board.stdout and board.stderr
        os.set_blocking(board.stdin.fileno(), False)
        state, last_output, started_at = "booting", b"", 0.0
        while True:
            # Ctrl-C is a signal to a running script, but a plain byte to the REPL.
            # The unix port raises it from inside its signal handler, which is not safe
            # while a script is starting or ending, so a short one is left to finish.
            is_settled = time.monotonic() - started_at > _SETTLING_S
            if state == "started" and is_settled and _CTRL_C in self._to_board:
                self._to_board = self._to_board.partition(_CTRL_C)[2]
                board.send_signal(signal.SIGINT)
                state = "interrupted"
            writers: list[Any] = [self._usb] if self._to_host else []
            if self._to_board and state in ("started", "stopped"):
                writers.append(board.stdin)
            readers: list[Any] = [self._switch, self._usb, board.stdout, board.stderr]
            readable, writable, _ = select.select(readers, writers, [], 0.5)
            if state == "interrupted" and not readable and not writable:
                state = "started"
            if self._switch in readable:
                return None
            if self._usb in readable:
                self._to_board += os.read(self._usb, 65536)
            if self._usb in writable:
                self._to_host = self._to_host[os.write(self._usb, self._to_host) :]
            if board.stdin in writable:
                with suppress(BrokenPipeError):
                    limit = self._to_board.find(_CTRL_C) if state == "started" else -1
                    keys = self._to_board if limit < 0 else self._to_board[:limit]
                    self._to_board = self._to_board[board.stdin.write(keys) or 0 :]
            if board.stdout in readable:
                if not (output := board.stdout.read(65536)):
                    assert state != "booting", (board.wait(), board.stderr.read().decode())
                    return last_output.endswith(b"OK\r\n")
                self._to_host += output
                last_output = (last_output + output)[-8:]
            elif board.stderr in readable:
                for event in board.stderr.read(65536).decode().splitlines():
                    if event in ("cut", "reset"):
                        return None if event == "cut" else False
                    if event in ("started", "stopped"):
                        state, started_at = event, time.monotonic()
                    else:
                        print("MicroPython:", event)
                    if event == "stopped":
                        os.write(self._acknowledgements, b".")
                        self._to_board, first_keys = first_keys + self._to_board, b""
