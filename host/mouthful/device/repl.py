"""MicroPython's raw REPL. This is the one adapter over mpremote, whose API is unstable."""

import ast
import base64
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Self

import serial
from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from mouthful.device import ports
from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message

_INTERRUPT_TIMEOUT_S = 2.5
# Long enough to hash a full flash, or for several of the slowest erases.
_COMMAND_TIMEOUT_S = 15
_READ_BYTES = 12 * 1024
_FOLDER_MODE = 0x4000
_WAKE_BOARD = (
    "Check the port, then unplug the board and plug it in again. "
    "If it has no MicroPython, hold BOOTSEL while you plug it in."
)
_WAKE_URL = (
    "The simulator has no MicroPython and is never flashed: give decks and settings to "
    "`mouthful sim`. If it is a real board, restart it and check the bridge to it."
)


class NoReplError(ProblemError):
    """Whatever is on the port does not behave as MicroPython."""


class CommandError(ProblemError):
    """MicroPython ran a command, which raised an exception."""


class Repl:
    """Stops the board's program on entry, and starts it again on exit."""

    def __init__(self, port: str | None) -> None:
        self.port = ports.find_port(port)

    def __enter__(self) -> Self:
        self._wire = _Wire(ports.open_port(self.port))
        self._transport = _Transport(self._wire)
        try:
            self._interrupt()
        except BaseException:
            self._wire.close()
            raise
        return self

    def __exit__(self, *_exception: object) -> None:
        with suppress(ProblemError):
            self.restart()
        self._wire.close()

    def run(self, code: str) -> str:
        """What the code prints."""
        with self._talking(_COMMAND_TIMEOUT_S):
            try:
                printed: bytes = self._transport.exec(code)
            except TransportExecError as error:
                raise CommandError(
                    f"The board reported {error.error_output.strip().splitlines()[-1]}.",
                    "Try again. If that fails too, save the games with `mouthful pull`, plug the "
                    "board in with BOOTSEL held, and run `mouthful flash`.",
                ) from error
        return printed.decode(errors="replace")

    def evaluate(self, expression: str) -> Any:
        """The value of an expression that gives plain data."""
        printed = self.run(f"print(repr({expression}))")
        with self._talking(0):
            return ast.literal_eval(printed.strip())

    def list_folder(self, path: str) -> dict[str, int]:
        """The size of each file in a folder, by name. A missing folder has none."""
        # One at a time, since the names of a MacroPad's games could fill its heap.
        printed = self.run(
            f"import os\ntry:\n for e in os.ilistdir({path!r}): print(e, ',')\nexcept OSError: pass"
        )
        with self._talking(0):
            entries = ast.literal_eval(f"[{printed}]")
        return {name: size for name, mode, _, size in entries if mode != _FOLDER_MODE}

    def list_subfolders(self, path: str) -> list[str]:
        """Their names. Unlike `list_folder`, this fails for a folder that cannot be read."""
        self.run("import os")
        names: list[str] = self.evaluate(
            f"[entry[0] for entry in os.ilistdir({path!r}) if entry[1] == {_FOLDER_MODE}]"
        )
        return names

    def read_file(self, path: str) -> bytes:
        self.run(f"from binascii import b2a_base64\nf = open({path!r}, 'rb')")
        data = b""
        while True:
            text = self.run(f"print(b2a_base64(f.read({_READ_BYTES})).decode())")
            with self._talking(0):
                chunk = base64.b64decode(text)
            data += chunk
            if len(chunk) < _READ_BYTES:
                self.run("f.close()")
                return data

    def restart(self) -> None:
        """Run main.py, which only a soft reset from the friendly REPL does."""
        if self._transport.in_raw_repl:
            with self._talking(_INTERRUPT_TIMEOUT_S):
                # Ctrl-C first, in case a command was broken off halfway.
                self._wire.write(b"\x03")
                self._transport.exit_raw_repl()
                self._transport.read_until(1, b">>> ")
                self._wire.write(b"\x04")
                self._transport.read_until(1, b"soft reboot\r\n")

    @contextmanager
    def released(self) -> Iterator[None]:
        """Let the program run, and leave the port free, for a while."""
        self.__exit__()
        yield
        self.__enter__()

    def overhear(self, seconds: float) -> str:
        """What the restarted program prints, such as a traceback, until the time is up."""
        heard = bytearray()
        self._wire.allow(seconds)
        with suppress(TransportError, OSError):
            while not heard.endswith(b">>> "):
                heard += self._wire.read(1)
        return heard.decode(errors="replace")

    def enter_bootloader(self) -> None:
        """The port goes away, and the BOOTSEL drive comes."""
        self._transport.in_raw_repl = False
        # The board may be gone before it has acknowledged the command.
        with suppress(ProblemError), self._talking(_INTERRUPT_TIMEOUT_S):
            self._transport.exec_raw_no_follow("import machine\nmachine.bootloader()")
        # While it is held, the system would give the board's next port another name.
        self._wire.close()

    def _interrupt(self) -> None:
        # A soft reset stops the program's timers and frees its heap. It also runs boot.py,
        # so the last try does without, for the sake of a boot.py that never ends.
        for soft_reset in (True, True, False):
            self._wire.allow(_INTERRUPT_TIMEOUT_S)
            with suppress(TransportError, OSError):
                self._transport.enter_raw_repl(soft_reset, timeout_overall=None)
                self._catch_up()
                return
        raise NoReplError(
            Message("gadget.no_answer", f"MicroPython does not answer on {self.port}."),
            _WAKE_URL if ports.is_url(self.port) else _WAKE_BOARD,
        )

    def _catch_up(self) -> None:
        """Skip late answers to earlier tries, which would be taken for those to commands."""
        token = time.monotonic_ns()
        self._wire.write(b"print(%d)\x04" % token)
        self._transport.read_until(1, b"OK%d" % token)
        self._transport.follow(timeout=None)

    @contextmanager
    def _talking(self, timeout_s: float) -> Iterator[None]:
        self._wire.allow(timeout_s)
        try:
            yield
        except (TransportError, OSError, ValueError, SyntaxError) as error:
            raise ProblemError(
                Message("gadget.lost", f"The connection to {self.port} was lost."),
                ports.fix_for_lost_connection(self.port),
            ) from error


class _Wire:
    """The port as mpremote sees it. Past the deadline it raises, which ends any of its loops."""

    def __init__(self, port: serial.Serial) -> None:
        self._port = port
        self._deadline = 0.0

    def allow(self, timeout_s: float) -> None:
        self._deadline = time.monotonic() + timeout_s

    def read(self, size: int) -> bytes:
        data = b""
        while len(data) < size:
            self._check_deadline()
            data += self._port.read(size - len(data))
        return data

    def inWaiting(self) -> int:  # noqa: N802 - pyserial's old name, which mpremote uses
        self._check_deadline()
        return self._port.in_waiting

    def write(self, data: bytes) -> None:
        self._port.write(data)

    def close(self) -> None:
        with suppress(OSError):
            self._port.close()

    def _check_deadline(self) -> None:
        if time.monotonic() > self._deadline:
            raise TransportError("timed out")


class _Transport(SerialTransport):  # type: ignore[misc]
    """mpremote's transport on a port that we opened, since it reports every failure alike."""

    def __init__(self, wire: _Wire) -> None:
        self.serial = wire
        self.in_raw_repl = False
        self.use_raw_paste = True
        # This makes it wait in read(), where otherwise it would poll every 10 ms.
        self.is_pty = True
