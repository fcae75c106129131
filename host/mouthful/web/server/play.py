"""The gadget in a browser: the real firmware, its page, and a serial port."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import click
from aiohttp import WSMsgType, web

from mouthful.decks.bundled import compile_bundled
from mouthful.image import deal_table
from mouthful.scoreboard.watcher import Watcher
from mouthful.simulator.flash import SimulatedFlash
from mouthful.simulator.legend import all_pictures
from mouthful.simulator.saved_game import missing_deck_notes
from mouthful.system import size_limits
from mouthful.system.terminal import warn
from mouthful.web.page.api import PageApi
from mouthful.web.page.live_gadget import LiveGadget, WallClock, flashed_over
from mouthful.web.page.party.keeper import SheetKeeper
from mouthful.web.page.saved_party import SavedParty
from mouthful.web.page.state import PageState, Values
from mouthful.web.server import kept_party, scoreboard
from mouthful.web.server.auto_pull import AutoPull
from mouthful.web.server.feed import Feed
from mouthful.web.server.flash_folder import claimed_flash_folder
from mouthful.web.server.http_server import HttpServer, Listening, run_until_stopped
from mouthful.web.server.kept_party import CommandLine
from mouthful.web.server.socket_port import SocketPort

_USUAL_PORT = 8750
_SETTLING_S = 0.6  # a move is on flash by then
_MOST_LISTS_MB = 12  # together, which leaves room for the largest deck
_MOST_QUESTION_BYTES = _MOST_LISTS_MB * 1024**2 * 4 // 3  # base64 adds a third
_MOST_QUESTION_PARTS = 10_000
_NONSENSE = (
    ValueError,
    TypeError,
    KeyError,
    AttributeError,
    RecursionError,
    web.RequestPayloadError,
)

_Result = TypeVar("_Result")


def serve(given: CommandLine, listening: Listening) -> None:
    """Runs until Ctrl-C."""
    server = HttpServer("play.html", listening, _USUAL_PORT)
    with claimed_flash_folder() as (number, folder):
        if number > 1:
            click.echo(f"Another simulator is running, so this is gadget {number}.")
        saved = SavedParty(folder / "party")
        sheets, files = kept_party.restored(saved, given)
        if files is not given.files:
            warn("Keeping the guests and lists from last time. Change them under Party.")
        deal_table.of(files).show(warn)
        for note in missing_deck_notes(SimulatedFlash(files, folder)):
            warn(note)
        gadget = LiveGadget(flashed_over(folder, files), WallClock(), saved)
        run_until_stopped(_Simulator(gadget, folder, server, given, sheets).run)


class _Simulator:
    def __init__(
        self,
        gadget: LiveGadget,
        folder: Path,
        server: HttpServer,
        given: CommandLine,
        sheets: SheetKeeper,
    ) -> None:
        self._given = given
        self._gadget = gadget
        self._folder = folder
        self._server = server
        self._port = SocketPort(gadget)
        # The scoreboard and the history learn of the game as they would from a real gadget.
        self._watcher = Watcher(self._port.url, gadget.settings["language"])
        self._auto_pull = AutoPull(self._port.url, self._watcher)
        self._feed = Feed()
        self._state = PageState(gadget, all_pictures(), self._show)
        self._api = PageApi(self._state, self, sheets, given.settings, compile_bundled)
        self._show(self._state.everything())
        server.add_feed("/feed/gadget", self._feed, self._serve_client)
        server.add_post("/ask/{question}", self._serve_answer)
        self._scoreboard_feed = scoreboard.add_scoreboard(server)

    async def run(self, stop: asyncio.Event) -> None:
        with self._watcher:
            await self._run(stop)

    def flash(self, files: dict[str, bytes]) -> None:
        self._gadget.take_party(flashed_over(self._folder, self._given.on_its_board(files)))

    def gadget_shown(self) -> str:
        return self._gadget.id

    async def collect(self) -> None:
        await self._auto_pull.collect()

    async def work(self, job: Callable[[], _Result]) -> _Result:
        return await asyncio.to_thread(job)

    async def _run(self, stop: asyncio.Event) -> None:
        async with self._port.serving(), asyncio.TaskGroup() as tasks:
            endless = [
                tasks.create_task(self._state.run()),
                tasks.create_task(scoreboard.keep_fed(self._scoreboard_feed, self._watcher)),
            ]
            async with self._server.serving("Play at"):
                click.echo(f"Port for pull, watch and doctor: {self._port.url}")
                click.echo("Finished games go into `mouthful history` by themselves. Ctrl-C stops.")
                await self._auto_pull.collect_until(stop)
            await self._collect_last_games()
            for task in endless:
                task.cancel()

    async def _collect_last_games(self) -> None:
        if self._watcher.reading.problem:
            self._gadget.set_power(False)
        self._gadget.set_power(True)
        await asyncio.sleep(_SETTLING_S)
        await self.collect()

    def _show(self, values: Values) -> None:
        self._feed.update(**values, saved=self._gadget.is_on and self._auto_pull.has_saved_ending())

    async def _serve_client(self, request: web.Request) -> web.WebSocketResponse:
        def hang_up() -> None:
            # With no closing handshake, for which a stalled page would keep us waiting.
            if request.transport:
                request.transport.abort()

        async with self._feed.connection(request) as page:
            client = self._state.clients.join(hang_up)
            try:
                async for message in page:
                    if message.type is WSMsgType.TEXT:
                        await self._state.obey(client, message.data)
            finally:
                await self._state.clients.leave(client)
        return page

    async def _serve_answer(self, request: web.Request) -> web.Response:
        try:
            answer = await self._api.answer(request.match_info["question"], await _details(request))
        except _NONSENSE as error:
            raise web.HTTPBadRequest(
                text=f"The play page asks no such thing: {error!r}\n"
            ) from error
        return web.json_response(answer)


async def _details(request: web.Request) -> Any:
    """The page sends JSON in UTF-8, so the charset that a request names is ignored."""
    with suppress(web.HTTPRequestEntityTooLarge):
        body = await request.clone(client_max_size=_MOST_QUESTION_BYTES).read()
        if not size_limits.json_has_more_parts_than(_MOST_QUESTION_PARTS, body):
            return json.loads(body.decode())
    raise web.HTTPRequestEntityTooLarge(
        _MOST_QUESTION_BYTES,
        request.content_length or 0,
        text=f"The sheet has far too many guests or lists, or over {_MOST_LISTS_MB} MB of cards. "
        "Remove some.\n",
    )
