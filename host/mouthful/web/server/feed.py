"""A table of values that open pages are kept up to date with."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from aiohttp import WSCloseCode, web

# A page that hears nothing for so long says that the connection is lost, and makes a new one.
PATIENCE_MS = 2000
_SIGN_OF_LIFE_S = 0.4
_HEARTBEAT_S = 4
_MOST_MESSAGE_BYTES = 1024


class Feed:
    """A page gets every value on connecting, and then those that change. A slow one skips some."""

    def __init__(self) -> None:
        self._values: dict[str, Any] = {"patience_ms": PATIENCE_MS}
        self._pages: dict[web.WebSocketResponse, asyncio.Event] = {}

    def update(self, **values: Any) -> None:
        updated = self._values | values
        if updated != self._values:
            self._values = updated
            for is_behind in self._pages.values():
                is_behind.set()

    @asynccontextmanager
    async def connection(self, request: web.Request) -> AsyncIterator[web.WebSocketResponse]:
        """A WebSocket that is fed for as long as the caller reads from it."""
        page = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_S, max_msg_size=_MOST_MESSAGE_BYTES, timeout=1, compress=False
        )
        await page.prepare(request)
        self._pages[page] = asyncio.Event()
        sending = asyncio.create_task(self._send_changes(page, self._pages[page]))
        try:
            yield page
        finally:
            sending.cancel()
            del self._pages[page]

    async def serve_viewer(self, request: web.Request) -> web.WebSocketResponse:
        """The handler for a page that only looks."""
        async with self.connection(request) as page:
            async for _ in page:
                pass
        return page

    async def close(self, _app: web.Application) -> None:
        await asyncio.gather(*(page.close(code=WSCloseCode.GOING_AWAY) for page in self._pages))

    async def _send_changes(self, page: web.WebSocketResponse, is_behind: asyncio.Event) -> None:
        sent: dict[str, Any] = {}
        with suppress(ConnectionError):
            while True:
                is_behind.clear()
                values = self._values
                news = {key: new for key, new in values.items() if sent.get(key, ...) != new}
                await page.send_str(json.dumps(news))
                sent = values
                with suppress(TimeoutError):
                    async with asyncio.timeout(_SIGN_OF_LIFE_S):
                        await is_behind.wait()
