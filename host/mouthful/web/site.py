"""The web server that the simulator and the scoreboard share."""

import asyncio
import logging
import os
import signal
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click
from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler, Middleware

from mouthful.web import guard, pages
from mouthful.web.feed import Feed
from mouthful.web.listening import is_private, listen, page_addresses

# Not from `mimetypes`, which on Windows can call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}

# A malformed request, or one that a page gave up in a stall, needs no traceback in the terminal.
_NOT_OUR_FAULT = (HttpProcessingError, ConnectionError)

_log = logging.getLogger(__name__)
_log.addFilter(lambda line: not (line.exc_info and isinstance(line.exc_info[1], _NOT_OUR_FAULT)))


@dataclass(frozen=True)
class Listening:
    """What the user asked for with the options in `mouthful.web.options`."""

    host: str | None = None
    port: int | None = None
    opens_browser: bool = True


class Site:
    """Takes its port at once, so that a busy one is reported before anything else starts."""

    def __init__(self, home_page: str, listening: Listening, usual_port: int) -> None:
        self._listening = listening
        self._listener = listen(listening.host, listening.port, usual_port)
        self._names = guard.own_names(listening.host)
        self._app = web.Application()
        self._app.middlewares.append(self._guard())
        self._app.on_response_prepare.append(_add_headers)
        html = pages.rendered()
        for name, page in (html | {"": html[home_page]}).items():
            self._app.router.add_get("/" + name, _page_handler(page))
        for path in pages.STATIC.iterdir():
            if path.suffix in _TYPES:
                self._app.router.add_get("/" + path.name, _file_handler(path))

    def add_feed(self, path: str, feed: Feed, handler: Handler | None = None) -> None:
        self._app.router.add_get(path, handler or feed.serve_viewer)
        self._app.on_shutdown.append(feed.close)

    def add_post(self, path: str, handler: Handler) -> None:
        self._app.router.add_post(path, handler)

    @asynccontextmanager
    async def serving(self, title: str) -> AsyncIterator[None]:
        runner = web.AppRunner(self._app, access_log=None, logger=_log, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.SockSite(runner, self._listener).start()
            self._announce(title)
            yield
        finally:
            await runner.cleanup()

    def _announce(self, title: str) -> None:
        addresses = page_addresses(*self._listener.getsockname()[:2])
        click.echo(f"{title}: {'  '.join(addresses)}")
        if not is_private(self._listener):
            click.echo("Anyone on your network can open it.")
        if self._listening.opens_browser and _has_desktop():
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=addresses[:1], daemon=True).start()

    def _guard(self) -> Middleware:
        @web.middleware
        async def refuse_strangers(request: web.Request, handler: Handler) -> web.StreamResponse:
            if not guard.is_welcome(request.headers, self._names):
                raise web.HTTPForbidden(text="Open the address that mouthful printed.\n")
            return await handler(request)

        return refuse_strangers


def run_until_stopped(serve: Callable[[asyncio.Event], Coroutine[Any, Any, None]]) -> None:
    """Run `serve`, whose event is set by Ctrl-C, by `kill` or by closing the terminal."""

    async def run() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
            number = getattr(signal, name, None)
            # Under nohup the hang-up is to stay ignored.
            if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):
                signal.signal(
                    number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop.set)
                )
        await serve(stop)

    asyncio.run(run())


def _page_handler(html: str) -> Handler:
    async def send(_request: web.Request) -> web.Response:
        return web.Response(text=html, content_type="text/html")

    return send


def _file_handler(path: Path) -> Handler:
    async def send(_request: web.Request) -> web.Response:
        return web.Response(
            body=path.read_bytes(), content_type=_TYPES[path.suffix], charset="utf-8"
        )

    return send


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(guard.HEADERS)


def _has_desktop() -> bool:
    """Without one, `webbrowser` would start a text browser in the user's terminal."""
    hints = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, hints))
