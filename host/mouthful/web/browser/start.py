"""The simulator as static/transport.js runs it: one page, and calls in place of a socket."""

import asyncio
import json
import time
from collections.abc import Awaitable, Coroutine
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, Protocol

from mouthful import languages
from mouthful.simulator import script
from mouthful.simulator.gadget import SimulatedGadget
from mouthful.web.browser import prebuilt, saved_files
from mouthful.web.page.live_gadget import LiveGadget, WallClock, flashed_over
from mouthful.web.page.saved_party import DRAFT, PLAYED
from mouthful.web.page.state import PageState, Values
from mouthful_core import link as wire

if TYPE_CHECKING:
    from mouthful.web.browser.lazy_features import LazyFeatures

_LOOK_FOR_ROOM_S = 1
_MOST_CALENDAR_ERROR_S = 5


class Browser(Protocol):
    usb: Any

    def show(self, changes: str) -> None:
        """Pass JSON to the page."""

    def keep(self) -> None:
        """Copy what has changed in the data folder to the browser's storage."""

    def unpack(self, pack: str) -> Awaitable[None]: ...


async def start(browser: Browser, program_folder: str, language: str) -> "Tab":
    """`language` is for a gadget that has no party."""
    program = Path(program_folder)
    built = prebuilt.unpacked(program)
    files, party = saved_files.flashed_files(built.edition), saved_files.party()
    played = None if files else party.read(PLAYED)
    if played:
        await browser.unpack("lazy")
        from mouthful.web.browser.lazy_features import files_afresh

        files = files_afresh(played, built.edition, program)
    is_party_waiting = bool((played and not files) or party.read(DRAFT).get("is_waiting"))
    files = files or built.first_files[language]
    _warm_up(files)
    return Tab(browser, program, built, files, is_party_waiting)


def _warm_up(files: dict[str, bytes]) -> None:
    """A spare gadget loads the code and the words that the first presses would wait for."""
    spare = SimulatedGadget(files)
    script.perform(spare, "A, go, A")
    assert spare.supervisor and spare.supervisor.gadget
    for code in spare.supervisor.gadget.storage.settings.languages:
        languages.load(code)


class Tab:
    def __init__(
        self,
        browser: Browser,
        program: Path,
        built: prebuilt.Prebuilt,
        files: dict[str, bytes],
        is_party_waiting: bool,
    ) -> None:
        self._browser = browser
        self._program = program
        self._edition = built.edition
        build = flashed_over(saved_files.flash_folder(), files)
        self._gadget = LiveGadget(build, WallClock(), saved_files.party())
        self._state = PageState(self._gadget, built.legend_pictures, self._show)
        self._state.is_party_waiting = is_party_waiting
        self._client = self._state.clients.join(hang_up=lambda: None)
        self._turn = asyncio.Lock()  # orders are obeyed as they came
        self._tasks: set[asyncio.Task[None]] = set()
        self._shown: Values = {}
        self._kept: dict[str, bytes] = {}
        self._lazy_features: LazyFeatures | None = None

    def run(self) -> "asyncio.Future[Any]":
        """It ends only by `stop`, or by a fault."""
        return asyncio.gather(self._begin(self._state.run()), self._begin(self._make_room()))

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    def hear(self, order: str) -> None:
        self._begin(self._obey(order))

    async def answer(self, question: str, details: str) -> str:
        lazy_features = await self._loaded_lazy_features()
        try:
            return json.dumps(await lazy_features.answer(question, json.loads(details)))
        finally:
            self._browser.keep()

    def _show(self, values: Values) -> None:
        # Nothing is ever late here, so the page needs no beat to echo.
        values.pop("beat")
        news = {key: new for key, new in values.items() if self._shown.get(key, ...) != new}
        if news:
            self._shown |= news
            self._browser.show(json.dumps(news))
        self._set_calendar()
        if self._gadget.flash_contents != self._kept:
            self._kept = dict(self._gadget.flash_contents)
            self._browser.keep()

    def _begin(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _obey(self, order: str) -> None:
        async with self._turn:
            await self._state.obey(self._client, order)

    async def _make_room(self) -> NoReturn:
        """A gadget deletes only games that were pulled. Pulling is slow, so it waits for Home."""
        pulled_after_games = None
        while True:
            await asyncio.sleep(_LOOK_FOR_ROOM_S)
            firmware = self._gadget.firmware
            if firmware and not firmware.director.match:
                games = firmware.storage.identity.games_begun()
                if firmware.health.games_left() is not None and games != pulled_after_games:
                    pulled_after_games = games
                    with suppress(Exception):  # such as a lost download; the gadget still warns
                        await self.answer("games", "{}")

    def _set_calendar(self) -> None:
        """A restart loses it, and it stands still while the phone sleeps."""
        firmware, now_s = self._gadget.firmware, int(time.time())
        date_s = firmware.storage.identity.date(firmware.now_ms) if firmware else now_s
        if abs(date_s - now_s) > _MOST_CALENDAR_ERROR_S:
            self._gadget.serial_write(wire.pack_request("tab", "time", (str(now_s),)))
            self._gadget.serial_read()

    async def _loaded_lazy_features(self) -> "LazyFeatures":
        await self._browser.unpack("lazy")
        from mouthful.web.browser.lazy_features import LazyFeatures

        self._lazy_features = self._lazy_features or LazyFeatures(
            self._state, self._edition, self._program, self._browser.usb
        )
        return self._lazy_features
