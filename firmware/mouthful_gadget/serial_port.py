"""The gadget's end of the link. It reads all the time, and never waits to write."""

from mouthful_core import link

from .edges import FOREVER_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .gadget import Gadget

_BYTES_A_STEP = 48
# A host that reads makes room within a few ms. One that does not is asked less and less often.
_EAGER_MS = 5
_MOST_RETRY_MS = 500


class SerialPort:
    def __init__(self, gadget: "Gadget") -> None:
        self._gadget = gadget
        self._line = b""
        self._frames: Iterator[bytes] | None = None
        self._unsent = memoryview(b"")
        self._sent_at = 0

    def serve(self) -> int:
        """Returns the time until there is more to do, unless more arrives."""
        gadget = self._gadget
        received = gadget.parts.read_serial(_BYTES_A_STEP)
        if received:
            self._take(received)
        if self._frames is None:
            return FOREVER_MS
        if not self._unsent:
            try:
                self._unsent = memoryview(next(self._frames))
            except StopIteration:
                self._frames = None
                return 0
            self._sent_at = gadget.now
        sent = gadget.parts.write_serial(self._unsent)
        if sent:
            self._unsent, self._sent_at = self._unsent[sent:], gadget.now
            return 0
        stalled_ms = gadget.now - self._sent_at
        return 1 if stalled_ms < _EAGER_MS else min(stalled_ms, _MOST_RETRY_MS)

    def _take(self, received: bytes) -> None:
        lines = (self._line + received).split(b"\n")
        self._line = lines.pop()[-link.MOST_REQUEST_BYTES :]
        for line in lines:
            request = link.unpack_request(line) if line else None
            if request:
                from .answers import frames

                self._frames, self._unsent = frames(self._gadget, request), memoryview(b"")
