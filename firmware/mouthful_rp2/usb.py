"""USB serial without blocking, and sleeping until something happens."""

import io
import select
import sys

from mouthful_core.link import PACKET_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_IOCTL_POLL = 3
_MOST_PACKETS = 16  # at one go, so that a press waits 2 ms at most


class _Doorbell(io.IOBase):
    """A stream that is readable when `is_rung` says so. `poll` asks after each interrupt."""

    def __init__(self, is_rung: "Callable[[], bool]") -> None:
        self._is_rung = is_rung

    def ioctl(self, request: int, wanted: int) -> int:
        if request != _IOCTL_POLL:
            return -1
        return select.POLLIN if self._is_rung() else 0


class Usb:
    def __init__(self, has_other_work: "Callable[[], bool]") -> None:
        self._input, self._output = sys.stdin.buffer, sys.stdout.buffer
        self._readable, self._writable, self._waking = select.poll(), select.poll(), select.poll()
        self._readable.register(self._input, select.POLLIN)
        self._writable.register(self._output, select.POLLOUT)
        self._waking.register(self._input, select.POLLIN)
        self._waking.register(_Doorbell(has_other_work), select.POLLIN)

    def sleep(self, most_ms: int) -> None:
        self._waking.ipoll(most_ms)

    def read(self, most_bytes: int) -> bytes:
        # Only a byte at a time is sure not to block.
        poll, read = self._readable.poll, self._input.read
        received = b""
        while most_bytes and poll(0):
            received += read(1)
            most_bytes -= 1
        return received

    def write(self, packets: memoryview) -> int:
        poll, write = self._writable.poll, self._output.write
        sent, end = 0, min(len(packets), _MOST_PACKETS * PACKET_BYTES)
        while sent < end and poll(0):
            write(packets[sent : sent + PACKET_BYTES])
            sent += PACKET_BYTES
        return sent
