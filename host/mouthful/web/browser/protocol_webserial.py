"""The browser's Web Serial port as a port of pyserial's, which finds this module by its name.

With it, the host's code for the link, the REPL, updating and pulling runs unchanged. Each call
waits for a promise, and the page goes on meanwhile.
"""

import sys
from collections.abc import Awaitable
from contextlib import suppress
from types import ModuleType
from typing import Any, ClassVar, Protocol

import serial
from pyodide.ffi import JsException, run_sync, to_js
from serial.serialutil import SerialBase, Timeout

URL = "webserial://gadget"


class Cable(Protocol):
    """static/cable.js. Each call fails once the port has gone."""

    def open(self, baud_rate: int) -> Awaitable[None]: ...
    def close(self) -> Awaitable[None]: ...
    def take(self) -> Any: ...
    def arrival(self, timeout_s: float) -> Awaitable[None]: ...
    def write(self, data: object, timeout_s: float) -> Awaitable[bool]: ...


def register(cable: Cable) -> None:
    """Call this before anything imports pyserial's list of ports, which knows no browser."""
    no_ports = ModuleType("serial.tools.list_ports_posix")
    no_ports.__dict__["comports"] = list
    sys.modules[no_ports.__name__] = no_ports
    serial.protocol_handler_packages.append(__name__.rpartition(".")[0])
    Serial.cable = cable


class Serial(SerialBase):
    cable: ClassVar[Cable]

    def open(self) -> None:
        self._received = bytearray()
        _awaited(self.cable.open(self.baudrate))
        self.is_open = True

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            with suppress(serial.SerialException):
                _awaited(self.cable.close())

    @property
    def in_waiting(self) -> int:
        try:
            self._received += self.cable.take().to_bytes()
        except JsException as error:
            raise serial.SerialException(str(error)) from error
        return len(self._received)

    def read(self, size: int = 1, /) -> bytes:
        if len(self._received) < size:
            timeout = Timeout(self.timeout or 0)
            while self.in_waiting < size and not timeout.expired():
                _awaited(self.cable.arrival(timeout.time_left() or 0))
        data = bytes(self._received[:size])
        del self._received[:size]
        return data

    def write(self, data: Any, /) -> int:
        if not _awaited(self.cable.write(to_js(data), self.write_timeout or 0)):
            raise serial.SerialTimeoutException("the board takes nothing")
        return len(data)

    def _reconfigure_port(self) -> None:
        """pyserial calls this when a timeout is set, which the browser need not know."""


def _awaited(promise: Awaitable[Any]) -> Any:
    try:
        return run_sync(promise)
    except JsException as error:
        raise serial.SerialException(str(error)) from error
