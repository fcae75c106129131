"""The host's end of the serial protocol. See docs/reference/link.md.

The static site loads pyserial only for a real gadget, so whatever needs it is imported late.
"""

import io
import json
import re
import secrets
import time
from binascii import crc32
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Any, NamedTuple, Protocol

from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message
from mouthful_core import link as wire

PROTOCOL = 1
# A request costs the gadget half as much time as a whole log does.
GETS_A_REQUEST = 25

# More than a gadget's whole flash, so only a reply without end reaches it.
_MOST_REPLY_BYTES = 4 * 1024 * 1024
# What a cancelled reply can leave in the buffers, with room to spare.
_MOST_JUNK_BYTES = 64 * 1024
_LISTED = re.compile(r"^([!-~]{1,64}) (\d{1,9}) (\w+)", re.MULTILINE | re.ASCII)
_CHECKSUM = re.compile(r"^(.+) ([0-9a-f]{8})$", re.MULTILINE)
_OUTDATED = (
    Message("gadget.outdated", "The gadget's firmware is too old for this computer's Mouthful."),
    "Run `mouthful flash`, which updates it and keeps the games.",
)


class Port(Protocol):
    """The part of pyserial that the link needs."""

    @property
    def timeout(self) -> float | None: ...
    @timeout.setter
    def timeout(self, seconds: float, /) -> None: ...
    def read(self, size: int, /) -> bytes: ...
    def write(self, data: bytes, /) -> int | None: ...


class NoAnswerError(ProblemError):
    """The port works, but no running Mouthful firmware makes sense on it."""

    def __init__(self) -> None:
        super().__init__(
            Message("gadget.no_answer", "The gadget's firmware does not answer."),
            "Switch the gadget off and on, or run `mouthful doctor`.",
        )


class DisconnectedError(ProblemError):
    def __init__(self, port_name: str) -> None:
        from mouthful.device.ports import fix_for_lost_connection

        cause = Message("gadget.lost", "The connection to the gadget broke.")
        super().__init__(cause, fix_for_lost_connection(port_name))


class RefusedError(ProblemError):
    """The gadget answered with an `error` frame."""

    def __init__(self, verb: str, reason: str) -> None:
        if reason == "unknown verb":
            super().__init__(*_OUTDATED)
        else:
            super().__init__(f"The gadget refused `{verb}`: {reason}.", "Run `mouthful doctor`.")
        self.reason = reason


class ListedLog(NamedTuple):
    game_id: str
    length: int
    is_playing: bool


class _BadReplyError(Exception):
    """A frame is missing or damaged, so the request is worth repeating."""


class Link:
    """Requests to a running gadget. Each is safe to repeat, and none waits for ever.

    `patience_s` is the silence that the first try puts up with. Each further try doubles it.
    """

    def __init__(self, port: Port, patience_s: float = 1.0) -> None:
        self._port = port
        self._patience_s = patience_s
        self._has_answered = False

    def hello(self) -> dict[str, Any]:
        greeting = self._request_json("hello")
        if greeting.get("protocol") != PROTOCOL:
            cause = f"The gadget speaks protocol {greeting.get('protocol')}, not {PROTOCOL}."
            raise ProblemError(Message("gadget.newer", cause), "Upgrade Mouthful on this computer.")
        return greeting

    def set_time(self) -> None:
        self.request("time", str(int(time.time())))

    def status(self) -> dict[str, Any]:
        status = self._request_json("status")
        if "evening" not in status:
            raise ProblemError(*_OUTDATED)
        return status

    def health(self) -> dict[str, Any]:
        return self._request_json("health")

    def checksums(self) -> dict[str, int]:
        """Returns the CRC-32 of each of the firmware's files, by path."""
        listed = self.request("checksums").decode("ascii", "replace")
        return {path: int(crc, 16) for path, crc in _CHECKSUM.findall(listed)}

    def list_logs(self) -> list[ListedLog]:
        found = _LISTED.findall(self.request("list").decode("ascii", "replace"))
        return [ListedLog(name, int(length), place == "playing") for name, length, place in found]

    def get(self, game_id: str) -> bytes:
        return self.request("get", game_id)

    def get_several(self, lengths: dict[str, int]) -> dict[str, bytes]:
        """At most GETS_A_REQUEST listed logs. Those that the gadget cannot give are left out."""
        with suppress(RefusedError):
            joined = io.BytesIO(self.request("get", *lengths))
            # Logs only grow, so if the sum is as listed, so is each.
            if len(joined.getvalue()) == sum(lengths.values()):
                return {game_id: joined.read(length) for game_id, length in lengths.items()}
        logs = {}
        for game_id in lengths:
            with suppress(RefusedError):
                logs[game_id] = self.get(game_id)
        return logs

    def receipts(self) -> list[str]:
        return self.request("receipts").decode("ascii", "replace").split()

    def confirm(self, receipts: Sequence[str]) -> None:
        """Hand receipts over in order, as many to a request as fit."""
        batch: list[str] = []
        for receipt in receipts:
            longer = wire.pack_request(_fresh_tag(), "confirm", (*batch, receipt))
            if len(longer) > wire.MOST_REQUEST_BYTES:
                self.request("confirm", *batch)
                batch = []
            batch.append(receipt)
        if batch:
            self.request("confirm", *batch)

    def request(self, verb: str, *arguments: str) -> bytes:
        # A gadget that has answered before is more likely busy than absent. To count a MacroPad's
        # 1,500 games takes it five seconds, and it starts again for each repeat of the request.
        for attempt in range(5 if self._has_answered else 3):
            tag, wait_s = _fresh_tag(), self._patience_s * 2**attempt
            try:
                if self._port.timeout != wait_s:  # setting it reconfigures a real port
                    self._port.timeout = wait_s
                self._port.write(wire.pack_request(tag, verb, arguments))
                status, content = self._read_reply(tag, wait_s)
            except _BadReplyError:
                continue
            except OSError as error:
                raise _port_problem(error, self._port) from error
            self._has_answered = True
            if status == wire.ERROR:
                raise RefusedError(verb, content.decode("ascii", "replace"))
            return content
        raise NoAnswerError

    def _request_json(self, verb: str) -> dict[str, Any]:
        try:
            table = json.loads(self.request(verb).decode("utf-8", "replace"))
        except (ValueError, RecursionError):
            raise NoAnswerError from None
        if not isinstance(table, dict):
            raise NoAnswerError
        return table

    def _read_reply(self, tag: str, wait_s: float) -> tuple[str, bytes]:
        head = re.compile(
            wire.PREFIX + tag.encode() + rb" (\d{1,6}) (\w+) (\d{1,4}) ([0-9a-f]{8})\r?\n\Z"
        )
        content = bytearray()
        expected = 0
        while len(content) < _MOST_REPLY_BYTES:
            number, status, length, checksum = self._read_until(head, wait_s).groups()
            if int(number) != expected or int(length) > wire.MOST_FRAME_BYTES:
                break
            body = self._read_exactly(int(length))
            if crc32(body) != int(checksum, 16):
                break
            content += body
            if status == wire.DONE.encode():
                return wire.DONE, bytes(content)
            if status == wire.ERROR.encode():
                return wire.ERROR, body
            if status != wire.MORE.encode():
                break
            expected += 1
        raise _BadReplyError

    def _read_until(self, head: re.Pattern[bytes], wait_s: float) -> re.Match[bytes]:
        # Another program may chatter for ever, so silence alone cannot be the limit.
        deadline_s = time.monotonic() + 2 * wait_s
        line = bytearray()
        for _ in range(_MOST_JUNK_BYTES):
            line += self._read_exactly(1)
            if line.endswith(b"\n"):
                if found := head.search(bytes(line)):
                    return found
                line.clear()
            if time.monotonic() > deadline_s:
                break
        raise _BadReplyError

    def _read_exactly(self, size: int) -> bytes:
        data = b""
        while len(data) < size:
            more = self._port.read(size - len(data))
            if not more:
                raise _BadReplyError
            data += more
        return data


def _fresh_tag() -> str:
    return secrets.token_hex(3)


def _port_problem(error: OSError, port: Port) -> ProblemError:
    from serial import SerialTimeoutException

    # A write times out when the board is there but nothing on it reads.
    if isinstance(error, SerialTimeoutException):
        return NoAnswerError()
    return DisconnectedError(getattr(port, "name", ""))


@contextmanager
def connect(port: str | None) -> Iterator[Link]:
    """A link to the gadget on `port`, or to the one that is found, with its calendar set."""
    from mouthful.device.ports import open_port

    with closing(open_port(port)) as serial_port:
        link = Link(serial_port)
        link.set_time()
        yield link
