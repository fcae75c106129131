"""The web server that the simulator and the scoreboard share."""

import asyncio
import io
import logging
import signal
import threading
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click
import segno
from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler, Middleware

from mouthful.system import desktop
from mouthful.web.page import assets
from mouthful.web.server import access_control
from mouthful.web.server.feed import Feed
from mouthful.web.server.listening import listen, page_addresses

# Not from `mimetypes`, which on Windows can call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}

# A malformed request, or one that a page gave up in a stall, needs no traceback in the terminal.
_NOT_OUR_FAULT = (HttpProcessingError, web.RequestPayloadError, ConnectionError)

_log = logging.getLogger(__name__)
_log.addFilter(lambda line: not (line.exc_info and isinstance(line.exc_info[1], _NOT_OUR_FAULT)))


@dataclass(frozen=True)
class Listening:
    """What the user asked for with the options in `mouthful.web.options`."""

    host: str | None = None
    port: int | None = None
    opens_browser: bool = True


class HttpServer:
    """Takes its port at once, so that a busy one is reported before anything else starts."""

    def __init__(self, home_page: str, listening: Listening, usual_port: int) -> None:
        self._listening = listening
        self._listener = listen(listening.host, listening.port, usual_port)
        self._names = access_control.own_names(listening.host)
        self._token = access_control.new_token()
        self._app = web.Application()
        self._app.middlewares.append(self._guard())
        self._app.on_response_prepare.append(_add_headers)
        html = assets.rendered()
        for name, page in (html | {"": html[home_page]}).items():
            self._add("GET", "/" + name, _page_handler(page))
        for path in assets.STATIC.iterdir():
            if path.suffix in _TYPES:
                self._add("GET", "/" + path.name, _file_handler(path))
        self._app.router.add_get(f"/{self._token}", _add_slash)

    def add_feed(self, path: str, feed: Feed, handler: Handler | None = None) -> None:
        self._add("GET", path, handler or feed.serve_viewer)
        self._app.on_shutdown.append(feed.close)

    def add_post(self, path: str, handler: Handler) -> None:
        self._add("POST", path, handler)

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

    def _add(self, method: str, path: str, handler: Handler) -> None:
        self._app.add_routes(
            web.route(method, top + path, handler) for top in ("", f"/{self._token}")
        )

    def _announce(self, title: str) -> None:
        host, port = self._listener.getsockname()[:2]
        addresses = page_addresses(host, port, self._token)
        click.echo(f"{title}: {'  '.join(addresses)}")
        if shared := next((each for each in addresses if self._token in each), None):
            click.echo(f"On your network, only those who have the whole address can open {shared}")
            click.echo(_qr_code(shared))
        if self._listening.opens_browser:
            threading.Thread(target=desktop.open_page, args=addresses[:1], daemon=True).start()

    def _guard(self) -> Middleware:
        @web.middleware
        async def refuse_strangers(request: web.Request, handler: Handler) -> web.StreamResponse:
            is_known = access_control.is_this_computer(request.remote) or access_control.has_token(
                request.path, self._token
            )
            if not (is_known and access_control.is_welcome(request.headers, self._names)):
                raise web.HTTPForbidden(
                    text="Open the whole address that mouthful printed. It is new at each start.\n"
                )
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


def _qr_code(address: str) -> str:
    drawn = io.StringIO()
    segno.make_qr(address).terminal(drawn, compact=True)
    # Its light squares are the text, which on a light terminal would otherwise be dark.
    lines = drawn.getvalue().splitlines()
    return "\n".join(click.style(line, fg="bright_white", bg="black") for line in lines)


async def _add_slash(request: web.Request) -> web.Response:
    raise web.HTTPFound(request.path + "/")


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
    response.headers.update(access_control.HEADERS)
