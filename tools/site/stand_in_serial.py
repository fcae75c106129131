"""A cable from a page's `navigator.serial` to real MicroPython, which can be pulled."""

import base64
import re
from contextlib import suppress
from pathlib import Path

import serial
from playwright.sync_api import Page

from tools.unix_port.gadget import UnixGadget

# Playwright makes one call at a time, so a read that waits holds up the next write.
_READ_TIMEOUT_S = 0.001


class StandInCable:
    """Make it before the page is loaded. Bytes move only while Playwright is being waited for."""

    def __init__(self, page: Page, gadget: UnixGadget) -> None:
        self._page = page
        self._gadget = gadget
        self._port: serial.Serial | None = None
        self._is_in = True
        self._sent = b""
        self._last_words: bytes | None = None
        self.has_battery = False  # if so, the gadget runs on when the cable is pulled
        page.expose_function("cableIsIn", lambda: self._is_in)
        page.expose_function("cableOpen", self._open)
        page.expose_function("cableRead", self._read)
        page.expose_function("cableWrite", self._write)
        page.expose_function("cableClose", self._close)
        page.add_init_script(path=Path(__file__).with_suffix(".js"))

    @property
    def is_open(self) -> bool:
        return self._port is not None

    @property
    def is_in(self) -> bool:
        return self._is_in

    def pull_at(self, pattern: bytes) -> None:
        """Pull it at the write that makes all that is sent from now on match."""
        self._sent, self._last_words = b"", pattern

    def pull(self) -> None:
        self._cut()
        self._page.evaluate("unplug()")

    def _cut(self) -> None:
        self._is_in, self._last_words = False, None
        self._close()
        if not self.has_battery:
            self._gadget.power_off()

    def plug_in(self) -> None:
        if not self.has_battery:
            self._gadget.power_on()
        self._is_in = True
        self._page.evaluate("plugIn()")

    def _open(self) -> bool:
        with suppress(OSError):
            if self._is_in:
                self._port = serial.Serial(
                    self._gadget.port, timeout=_READ_TIMEOUT_S, exclusive=True
                )
                return True
        return False

    def _read(self, is_ready: bool) -> str | None:
        """Returns None once the port has gone."""
        with suppress(OSError):
            if self._port:
                data = self._port.read(self._port.in_waiting or 1) if is_ready else b""
                return base64.b64encode(data).decode()
        return None

    def _write(self, encoded: str) -> bool:
        data = base64.b64decode(encoded)
        self._sent += data
        if self._last_words and re.search(self._last_words, self._sent):
            self._cut()
        with suppress(OSError):
            return bool(self._port and self._port.write(data))
        return False

    def _close(self) -> None:
        if self._port:
            self._port.close()
            self._port = None
