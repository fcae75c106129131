"""The gadget in a browser: the real firmware, its page, and a serial port."""

import asyncio
import time
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NoReturn

import click
from aiohttp import WSMsgType, web

from mouthful import languages
from mouthful.scoreboard.board import as_line, scoreboard
from mouthful.scoreboard.watcher import Watcher
from mouthful.simulator.flash import SimulatedFlash
from mouthful.simulator.gadget import SimulatedGadget
from mouthful.simulator.kept_game import missing_deck_notes
from mouthful.system.terminal import warn
from mouthful.web import pages, scoreboard_page
from mouthful.web.collector import Collector
from mouthful.web.feed import Feed
from mouthful.web.flash_folder import claimed_flash_folder
from mouthful.web.live_gadget import LiveGadget, WallClock
from mouthful.web.players import Players
from mouthful.web.site import Listening, Site, run_until_stopped
from mouthful.web.socket_port import SocketPort
from mouthful_core import defaults
from mouthful_core.options import LETTERS

_USUAL_PORT = 8750
_FRAME_S = 1 / 50
_WORDS_S = 1 / 8  # they cost far more to make than a frame, and nobody reads faster
_SETTLING_S = 0.6  # a move is on flash by then


def serve(gadget_files: dict[str, bytes], settings: dict[str, Any], listening: Listening) -> None:
    """Runs until Ctrl-C. `settings` are those that `gadget_files` hold."""
    site = Site("play.html", listening, _USUAL_PORT)
    with claimed_flash_folder() as (number, folder):
        if number > 1:
            click.echo(f"Another simulator is running, so this is gadget {number}.")
        for note in missing_deck_notes(SimulatedFlash(gadget_files, folder)):
            warn(note)
        gadget = LiveGadget(
            lambda has_screen: SimulatedGadget(gadget_files, has_screen=has_screen, folder=folder),
            WallClock(),
        )
        run_until_stopped(_Simulator(gadget, site, defaults.with_defaults(settings)).run)


class _Simulator:
    def __init__(self, gadget: LiveGadget, site: Site, settings: Mapping[str, Any]) -> None:
        self._gadget = gadget
        self._site = site
        buttons = [*LETTERS[: settings["team_buttons"]], "go", "next", "back"]
        self._players = Players(gadget, buttons)
        self._port = SocketPort(gadget)
        # The scoreboard and the history learn of the game as they would from a real gadget.
        self._watcher = Watcher(self._port.url, settings["language"])
        self._collector = Collector(self._port.url, self._watcher)
        self._feed = Feed()
        self._feed.update(buttons=buttons)
        self._language = languages.load(settings["language"])
        self._show_parts()
        self._show_words()
        site.add_feed("/feed/gadget", self._feed, self._serve_player)
        self._scoreboard_feed = scoreboard_page.add_scoreboard(site)

    async def run(self, stop: asyncio.Event) -> None:
        with self._watcher:
            await self._run(stop)

    async def _run(self, stop: asyncio.Event) -> None:
        async with self._port.serving(), asyncio.TaskGroup() as tasks:
            endless = [
                tasks.create_task(self._animate()),
                tasks.create_task(self._narrate()),
                tasks.create_task(scoreboard_page.keep_fed(self._scoreboard_feed, self._watcher)),
            ]
            async with self._site.serving("Play at"):
                click.echo(f"Port for pull, watch and doctor: {self._port.url}")
                click.echo("Finished games go into `mouthful history` by themselves. Ctrl-C stops.")
                await self._collector.collect_until(stop)
            await self._collect_last_games()
            for task in endless:
                task.cancel()

    async def _collect_last_games(self) -> None:
        if self._watcher.reading.problem:
            self._gadget.set_power(False)
        self._gadget.set_power(True)
        await asyncio.sleep(_SETTLING_S)
        await self._collector.collect()

    async def _animate(self) -> NoReturn:
        while True:
            self._gadget.catch_up()
            self._players.look_after()
            self._show_parts()
            await asyncio.sleep(_FRAME_S)

    async def _narrate(self) -> NoReturn:
        while True:
            self._show_words()
            await asyncio.sleep(_WORDS_S)

    def _show_parts(self) -> None:
        self._feed.update(
            **self._gadget.parts(),
            **self._players.news(),
            saved=self._gadget.is_on and self._collector.has_saved_ending(),
        )

    def _show_words(self) -> None:
        """All of the page speaks as the screen does, or last did."""
        firmware = self._gadget.firmware
        if firmware:
            self._language = languages.load(firmware.director.language())
        language = self._language
        board = scoreboard(replace(self._watcher.reading, language=language.code), time.monotonic())
        self._feed.update(
            **pages.guide(firmware, language),
            language=language.tag,
            words=pages.words(language),
            legend=pages.legend(language),
            spoken=as_line(board, with_clock=False) if firmware else "",
        )

    async def _serve_player(self, request: web.Request) -> web.WebSocketResponse:
        def hang_up() -> None:
            # With no closing handshake, for which a stalled page would keep us waiting.
            if request.transport:
                request.transport.abort()

        async with self._feed.connection(request) as page:
            player = self._players.join(hang_up)
            try:
                async for message in page:
                    if message.type is WSMsgType.TEXT:
                        await self._players.obey(player, message.data)
            finally:
                await self._players.leave(player)
        return page
