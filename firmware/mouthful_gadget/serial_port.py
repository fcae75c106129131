"""The gadget's end of the link. It reads all the time, and in a turn never waits to write."""

from mouthful_core import link

from .edges import FOREVER_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .gadget import Gadget

# A host that does not read is asked less and less often.
_MOST_RETRY_MS = 500
_SLOWEST_ANSWER_MS = 150
_FEW_BYTES = 32
_PROOF_OF_READING_BYTES = 512  # twice what the USB buffer holds


class SerialPort:
    def __init__(self, gadget: "Gadget") -> None:
        self._gadget = gadget
        self._line = b""
        self._frames: Iterator[bytearray] | None = None
        self._frame: bytes | bytearray = b""
        self._sent_bytes = self._sent_at = 0
        self._is_host_reading = False

    def serve(self, deadline_ms: int) -> int:
        """Returns the time until there is more to do, unless more arrives."""
        gadget = self._gadget
        has_time = deadline_ms >= _SLOWEST_ANSWER_MS
        received = gadget.parts.read_serial(link.MOST_REQUEST_BYTES if has_time else _FEW_BYTES)
        if received:
            self._take(received)
        if self._frames is None or not has_time:
            return FOREVER_MS
        if self._sent_bytes >= len(self._frame):
            self._is_host_reading = len(self._frame) > _PROOF_OF_READING_BYTES
            self._frame, self._sent_bytes, self._sent_at = b"", 0, gadget.now
            try:
                self._frame = next(self._frames)
            except StopIteration:
                self._frames = None
                return FOREVER_MS
        may_wait = self._is_host_reading and gadget.scene.is_calm()
        sent_bytes = gadget.parts.write_serial(self._frame, self._sent_bytes, may_wait)
        if sent_bytes == self._sent_bytes:
            return max(1, min(gadget.now - self._sent_at, _MOST_RETRY_MS))
        self._sent_bytes, self._sent_at = sent_bytes, gadget.now
        return 0

    def _take(self, received: bytes) -> None:
        lines = (self._line + received).split(b"\n")
        self._line = lines.pop()[-link.MOST_REQUEST_BYTES :]
        for line in lines:
            request = link.unpack_request(line) if line else None
            if request:
                from .answers import frames

                self._frames, self._frame = frames(self._gadget, request), b""
