"""A tab's party sheet and history. It can be imported only once the second pack is there."""

import pickle
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from mouthful.decks.compiler import CompiledDeck
from mouthful.device.client import Link
from mouthful.history.store.pull import pull_from
from mouthful.image.deck_list import Bundled
from mouthful.system.errors import ProblemError
from mouthful.web.browser import saved_files
from mouthful.web.browser.prebuilt import DECKS_FILE, PROGRAM_FILE
from mouthful.web.browser.saved_games import SavedGames
from mouthful.web.page.api import PageApi
from mouthful.web.page.live_gadget import flashed_over
from mouthful.web.page.party.keeper import SheetKeeper
from mouthful.web.page.party.sheet import Sheet
from mouthful.web.page.party.validation import files_of
from mouthful.web.page.saved_party import DRAFT, PLAYED
from mouthful.web.page.state import PageState, Values
from mouthful.web.page.wording import explained
from mouthful_core.options import RULES

if TYPE_CHECKING:
    from mouthful.web.browser.real_gadget import RealGadget

_FOR_A_REAL_GADGET = "gadget-"

_Result = TypeVar("_Result")


class LazyFeatures:
    def __init__(self, state: PageState, edition: str, program_folder: Path, usb: Any) -> None:
        """`usb` has the `cable` and the `panel` of static/my-gadget.js."""
        self._state = state
        self._edition = edition
        self._program_folder = program_folder
        self._usb = usb
        self._bundled = compiled_ahead(program_folder)
        saved, blank = saved_files.party(), Sheet(state.gadget.settings["language"])
        played = Sheet.from_stored(saved.read(PLAYED)) or blank
        draft = Sheet.from_stored(saved.read(DRAFT)) or played
        is_in_use = saved_files.flashed_files(edition) is not None
        self._sheets = SheetKeeper(saved, played if is_in_use else blank, draft)
        self._api = PageApi(state, self, self._sheets, {}, self._bundled)

    async def answer(self, question: str, details: Values) -> Values:
        if question == "open-games":
            return await self._open_games(details["data"])
        if not question.startswith(_FOR_A_REAL_GADGET):
            return await self._api.answer(question, details)
        language = self._state.language
        self._sheets.follow_language(language.code)
        question = question.removeprefix(_FOR_A_REAL_GADGET)
        answer = await self._real_gadget.answer(question, details, language)
        self._state.is_party_waiting = self._sheets.is_waiting
        return answer

    def flash(self, files: dict[str, bytes]) -> None:
        saved_files.save_flashed_files(self._edition, files)
        self._state.gadget.take_party(flashed_over(saved_files.flash_folder(), files))

    def gadget_shown(self) -> None:
        """All of a tab's history is its user's own, whichever gadget it was pulled from."""

    async def collect(self) -> None:
        pull_from(Link(self._state.gadget.open_port())).require_complete()

    async def work(self, job: Callable[[], _Result]) -> _Result:
        return job()

    async def _open_games(self, base64_zip: str) -> Values:
        language = self._state.language
        try:
            said = language.say("games.opened", SavedGames(base64_zip).add_to_history())
        except ProblemError as problem:
            return {"problem": explained(problem, language)}
        return await self._api.answer("games", {}) | {"said": said}

    @cached_property
    def _real_gadget(self) -> "RealGadget":
        """Its code comes in a third pack."""
        from mouthful.web.browser import protocol_webserial

        protocol_webserial.register(self._usb.cable)
        from mouthful.web.browser.real_gadget import RealGadget

        program = pickle.loads((self._program_folder / PROGRAM_FILE).read_bytes())
        return RealGadget(
            protocol_webserial.URL, self._usb.panel, self._sheets, program, self._bundled
        )


def files_afresh(played: Values, edition: str, program_folder: Path) -> dict[str, bytes]:
    """Of a party that an earlier edition kept. None at all if this one refuses its sheet."""
    sheet = Sheet.from_stored(played)
    files = files_of(sheet, {}, compiled_ahead(program_folder)) if sheet else {}
    if files:
        saved_files.save_flashed_files(edition, files)
    return files


def compiled_ahead(program_folder: Path) -> Bundled:
    by_language: dict[str, list[CompiledDeck]]
    by_language = pickle.loads((program_folder / DECKS_FILE).read_bytes())

    def bundled(codes: list[str]) -> list[CompiledDeck]:
        decks = (deck for code in codes for deck in by_language.get(code, ()))
        return sorted(decks, key=lambda deck: deck.info.rules not in RULES)

    return bundled
