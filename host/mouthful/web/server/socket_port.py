"""The simulated gadget's serial port, as pyserial's socket://. It is never open to the network."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from mouthful.web.page.live_gadget import LiveGadget
from mouthful.web.server.listening import LOOPBACK, listen
from mouthful_core import link as wire

_USUAL_PORT = 8751
_POLL_S = 0.002
_PATIENCE_S = 0.5
# Any web page can have a browser send text here, but only after an HTTP or TLS opening.
_BROWSER_OPENING = re.compile(rb"[A-Z]{3,7} |\x16\x03")


class SocketPort:
    """Several programs may connect at once: requests take turns, and each gets its own reply."""

    def __init__(self, gadget: LiveGadget) -> None:
        self._gadget = gadget
        self._listener = listen(LOOPBACK, None, _USUAL_PORT)
        self._turn = asyncio.Lock()
        self._clients: set[asyncio.Task[None]] = set()
        self.url = f"socket://{LOOPBACK}:{self._listener.getsockname()[1]}"

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        server = await asyncio.start_server(self._accept, sock=self._listener)
        try:
            yield
        finally:
            server.close()
            for client in self._clients:
                client.cancel()

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        client = asyncio.create_task(self._talk(reader, writer))
        self._clients.add(client)
        client.add_done_callback(self._clients.discard)
        client.add_done_callback(lambda _: writer.close())

    async def _talk(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        boot = self._gadget.boots
        with suppress(OSError):
            async for line in _lines(reader):
                # As with USB, switching off ends the connection, so the host sets the date again.
                if not self._gadget.is_on or self._gadget.boots != boot:
                    return
                if words := wire.unpack_request(line):
                    writer.write(await self._exchange(line, tag=words[0]))
                    await writer.drain()

    async def _exchange(self, request: bytes, tag: str) -> bytes:
        clock, reply = asyncio.get_running_loop().time, bytearray()
        async with self._turn:
            self._gadget.serial_write(b"\n" + request + b"\n")
            heard_at_s = clock()
            while not _is_whole(reply, tag):
                if more := self._gadget.serial_read():
                    reply += more
                    heard_at_s = clock()
                elif clock() - heard_at_s > _PATIENCE_S:
                    break
                await asyncio.sleep(0 if more else _POLL_S)
        return bytes(reply)


async def _lines(reader: asyncio.StreamReader) -> AsyncIterator[bytes]:
    """None at all from a browser. An endless line costs no memory."""
    pending, is_opening = b"", True
    while chunk := await reader.read(4096):
        pending += chunk
        if is_opening and _BROWSER_OPENING.match(pending):
            return
        *lines, pending = pending.split(b"\n")
        for line in lines:
            yield line
        is_opening = is_opening and not lines
        pending = pending[: wire.MOST_REQUEST_BYTES]


def _is_whole(reply: bytearray, tag: str) -> bool:
    last_head = rb"\n%s%s \d+ (?!%s)\w+ (\d+) \w+\n" % (
        wire.PREFIX,
        re.escape(tag.encode()),
        wire.MORE.encode(),
    )
    found = re.search(last_head, reply)
    return found is not None and len(reply) >= found.end() + int(found[1])
