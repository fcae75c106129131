"""A tab's party sheet and history. It can be imported only once the second pack is there."""

import pickle
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import TypeVar

from mouthful.build.deck_list import Bundled
from mouthful.decks.compiler import CompiledDeck
from mouthful.device.client import Link
from mouthful.history.store.pull import pull_from
from mouthful.web.desk import Desk
from mouthful.web.live_gadget import flashed_over
from mouthful.web.party.sheet import Sheet
from mouthful.web.party.trial import try_sheet
from mouthful.web.stage import Stage, Values
from mouthful.web.tab import kept
from mouthful.web.tab.kit import DECKS_FILE
from mouthful_core.options import RULES

_Result = TypeVar("_Result")


class Annex:
    def __init__(self, stage: Stage, edition: str, program_folder: Path) -> None:
        self._gadget = stage.gadget
        self._edition = edition
        self.has_flashed = False
        draft = kept.sheet(kept.DRAFT)
        sheet = Sheet.from_json(draft) if draft else Sheet(stage.gadget.settings["language"])
        self._desk = Desk(stage, self, sheet, {}, compiled_ahead(program_folder))

    async def answer(self, question: str, details: Values) -> Values:
        before = self._desk.sheet
        answer = await self._desk.answer(question, details)
        # A phone may close the tab while its owner looks for the list in another app.
        if self._desk.sheet != before:
            kept.keep_sheet(kept.DRAFT, asdict(self._desk.sheet))
        return answer

    def flash(self, sheet: Sheet, files: dict[str, bytes]) -> None:
        kept.keep_sheet(kept.PLAYED, asdict(sheet))
        kept.keep_flashed_files(self._edition, files)
        self._gadget.restart(flashed_over(kept.flash_folder(), files))
        self.has_flashed = True

    async def collect(self) -> None:
        pull_from(Link(self._gadget.open_port())).require_complete()

    async def work(self, job: Callable[[], _Result]) -> _Result:
        return job()


def files_afresh(played: Values, edition: str, program_folder: Path) -> dict[str, bytes]:
    """Of a party that an earlier edition kept. None at all if this one refuses its sheet."""
    _, files = try_sheet(Sheet.from_json(played), {}, compiled_ahead(program_folder))
    if files:
        kept.keep_flashed_files(edition, files)
    return files


def compiled_ahead(program_folder: Path) -> Bundled:
    by_language: dict[str, list[CompiledDeck]]
    by_language = pickle.loads((program_folder / DECKS_FILE).read_bytes())

    def bundled(codes: list[str]) -> list[CompiledDeck]:
        decks = (deck for code in codes for deck in by_language[code])
        return sorted(decks, key=lambda deck: deck.info.rules not in RULES)

    return bundled
