"""Requests in and frames out. It reads all the time, and in a turn never waits to write."""

from mouthful_core import const, link

from .. import FOREVER_MS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ..parts import Parts

# A host that does not read is asked less and less often.
_MOST_RETRY_MS = const(500)
_SLOWEST_ANSWER_MS = const(150)
_MOST_FRAMES_A_STEP = const(8)  # so many logs take a tenth of a second
_FEW_BYTES = const(32)
_PROOF_OF_READING_BYTES = const(512)  # twice what the USB buffer holds


class SerialPort:
    def __init__(
        self,
        parts: "Parts",
        reply_to: "Callable[[list[str]], Iterator[bytearray]]",
        is_interrupted: "Callable[[], bool]",
    ) -> None:
        self._read, self._write = parts.read_serial, parts.write_serial
        self._reply_to, self._is_interrupted = reply_to, is_interrupted
        self._line = b""
        self._request: list[str] | None = None
        self._frames: Iterator[bytearray] | None = None
        self._frame: bytes | bytearray = b""
        self._sent_bytes = self._sent_at_ms = 0
        self._is_host_reading = False

    def serve(self, now_ms: int, spare_ms: int, is_idle: bool) -> int:
        """Returns the time until there is more to do, unless more arrives."""
        has_time = spare_ms >= _SLOWEST_ANSWER_MS
        received = self._read(link.MOST_REQUEST_BYTES if has_time else _FEW_BYTES)
        if received:
            self._take(received)
        if not has_time:
            return FOREVER_MS
        for _ in range(_MOST_FRAMES_A_STEP):
            wait_ms = self._send(now_ms, is_idle)
            if wait_ms or not is_idle or self._is_interrupted():
                break
        return wait_ms

    def _send(self, now_ms: int, is_idle: bool) -> int:
        """Send a frame, or as much of it as the host takes. Returns as `serve` does."""
        try:
            if self._request:
                self._frames, self._frame, self._request = self._reply_to(self._request), b"", None
            if self._frames is None:
                return FOREVER_MS
            if self._sent_bytes >= len(self._frame):
                self._is_host_reading = len(self._frame) > _PROOF_OF_READING_BYTES
                self._frame, self._sent_bytes, self._sent_at_ms = b"", 0, now_ms
                self._frame = next(self._frames)
        except (StopIteration, MemoryError):  # a host asks again, and the game must go on
            self._frames = self._request = None
            return FOREVER_MS
        sent_bytes = self._write(self._frame, self._sent_bytes, self._is_host_reading and is_idle)
        if sent_bytes == self._sent_bytes:
            return max(1, min(now_ms - self._sent_at_ms, _MOST_RETRY_MS))
        self._sent_bytes, self._sent_at_ms = sent_bytes, now_ms
        return 0

    def _take(self, received: bytes) -> None:
        lines = (self._line + received).split(b"\n")
        self._line = lines.pop()[-link.MOST_REQUEST_BYTES :]
        for line in lines:
            if line:
                self._request = link.unpack_request(line) or self._request
