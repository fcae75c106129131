"""A tab's party sheet and history. It can be imported only once the second pack is there."""

import pickle
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import TypeVar

from mouthful.decks import names
from mouthful.decks.compiler import CompiledDeck
from mouthful.device.client import Link
from mouthful.history.store.pull import pull_from
from mouthful.image.deck_list import Bundled
from mouthful.web.browser import saved_party
from mouthful.web.browser.prebuilt import DECKS_FILE
from mouthful.web.page.api import PageApi
from mouthful.web.page.live_gadget import flashed_over
from mouthful.web.page.party.sheet import Sheet
from mouthful.web.page.party.validation import validate
from mouthful.web.page.state import PageState, Values
from mouthful_core.options import RULES

_Result = TypeVar("_Result")


class LazyFeatures:
    def __init__(self, state: PageState, edition: str, program_folder: Path) -> None:
        self._gadget = state.gadget
        self._edition = edition
        self.has_flashed = False
        draft = saved_party.sheet(saved_party.DRAFT)
        sheet = _upgraded(draft) if draft else Sheet(state.gadget.settings["language"])
        self._api = PageApi(state, self, sheet, {}, compiled_ahead(program_folder))

    async def answer(self, question: str, details: Values) -> Values:
        before = self._api.sheet
        answer = await self._api.answer(question, details)
        # A phone may close the tab while its owner looks for the list in another app.
        if self._api.sheet != before:
            saved_party.save_sheet(saved_party.DRAFT, asdict(self._api.sheet))
        return answer

    def flash(self, sheet: Sheet, files: dict[str, bytes]) -> None:
        saved_party.save_sheet(saved_party.PLAYED, asdict(sheet))
        saved_party.save_flashed_files(self._edition, files)
        self._gadget.restart(flashed_over(saved_party.flash_folder(), files))
        self.has_flashed = True

    async def collect(self) -> None:
        pull_from(Link(self._gadget.open_port())).require_complete()

    async def work(self, job: Callable[[], _Result]) -> _Result:
        return job()


def files_afresh(played: Values, edition: str, program_folder: Path) -> dict[str, bytes]:
    """Of a party that an earlier edition kept. None at all if this one refuses its sheet."""
    _, files = validate(_upgraded(played), {}, compiled_ahead(program_folder))
    if files:
        saved_party.save_flashed_files(edition, files)
    return files


def _upgraded(stored: Values) -> Sheet:
    """Version 1 let a list have a name that is now reserved, such as "mix"."""
    sheet = Sheet.from_json(stored["sheet"])
    if stored["version"] == 1:
        taken = [each.path.stem for each in sheet.lists]
        for each in sheet.lists:
            if names.is_reserved(each.path.stem):
                each.name = names.permitted(each.path.stem, taken)
    return sheet


def compiled_ahead(program_folder: Path) -> Bundled:
    by_language: dict[str, list[CompiledDeck]]
    by_language = pickle.loads((program_folder / DECKS_FILE).read_bytes())

    def bundled(codes: list[str]) -> list[CompiledDeck]:
        decks = (deck for code in codes for deck in by_language[code])
        return sorted(decks, key=lambda deck: deck.info.rules not in RULES)

    return bundled
