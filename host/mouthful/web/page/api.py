"""Answering what the play page asks for its party sheet and its list of games."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any, Protocol, TypeVar

from mouthful import languages
from mouthful.decks.read.limits import MOST_FILE_BYTES
from mouthful.decks.read.options import GRIDS
from mouthful.image.deck_list import Bundled
from mouthful.system.errors import ProblemError
from mouthful.web.page import past_games
from mouthful.web.page.party.keeper import SheetKeeper
from mouthful.web.page.party.sheet import Sheet
from mouthful.web.page.party.validation import validate
from mouthful.web.page.state import PageState, Values
from mouthful.web.page.wording import explained, worded
from mouthful_core.options import LETTERS

_Result = TypeVar("_Result")


class Backend(Protocol):
    """What differs between a server and a browser's tab."""

    def flash(self, files: dict[str, bytes]) -> None: ...

    def gadget_shown(self) -> str | None:
        """Returns the id of the gadget whose games the page may see, or None for all."""

    async def collect(self) -> object:
        """Pull the gadget's games into the history."""

    async def work(self, job: Callable[[], _Result]) -> _Result:
        """Do a slow job, which leaves the gadget alone."""


class PageApi:
    def __init__(
        self,
        state: PageState,
        backend: Backend,
        sheets: SheetKeeper,
        settings: dict[str, Any],
        bundled: Bundled,
    ) -> None:
        """Of `settings`, those for which the sheet has no place are kept."""
        self._state = state
        self._backend = backend
        self._sheets = sheets
        self._settings = settings
        self._bundled = bundled
        state.is_party_waiting = sheets.is_waiting

    async def answer(self, question: str, details: Values) -> Values:
        try:
            return await self._answer(question, details)
        except ProblemError as problem:
            return self._refusal(problem)

    async def _answer(self, question: str, details: Values) -> Values:
        gadget_id, language = self._backend.gadget_shown(), self._state.language
        work = self._backend.work
        match question:
            case "sheet":
                return self._form()
            case "check" | "close" | "play":
                return await self._try(Sheet.from_json(details), question)
            case "games":
                trouble = await self._collected()
                return await work(lambda: past_games.listing(gadget_id, language)) | trouble
            case "delete" | "restore":
                game_id, is_deleted = str(details.get("id")), question == "delete"
                await work(lambda: past_games.set_deleted(gadget_id, game_id, is_deleted))
                return await work(lambda: past_games.listing(gadget_id, language))
            case "rename":
                old, new = str(details.get("old", "")), str(details.get("new", ""))
                await work(lambda: past_games.rename(gadget_id, old, new))
                return await work(lambda: past_games.listing(gadget_id, language))
            case "report" | "evening-report":
                is_of_evening = question == "evening-report"
                return await work(lambda: past_games.report(gadget_id, language, is_of_evening))
            case "archive":
                return await work(lambda: past_games.archive(gadget_id))
        raise ValueError(f"there is no question called {question}")

    async def _collected(self) -> Values:
        """A pull that fails must not hide the games of earlier ones."""
        if not self._state.gadget.is_on:
            return {"problem": self._state.language.say("page.games_while_off")}
        try:
            await self._backend.collect()
        except ProblemError as problem:
            return self._refusal(problem)
        return {}

    def _form(self) -> Values:
        gadget, language = self._state.gadget, self._state.language
        match = gadget.firmware.director.match if gadget.firmware else None
        self._sheets.follow_language(language.code)
        grids = [(name, worded(meaning, language)) for name, meaning in GRIDS.items()]
        return {
            "sheet": self._sheets.draft.as_form(),
            "teams": list(LETTERS[: gadget.settings["team_buttons"]]),
            "languages": [
                (code, languages.load(code).say("language.name")) for code in languages.codes()
            ],
            "grids": [("", language.say("sheet.grid.none")), *grids],
            "most_file_bytes": MOST_FILE_BYTES,
            "is_game_in_play": bool(match and not match.game.winners),
        }

    async def _try(self, sheet: Sheet, question: str) -> Values:
        """Closing a sheet that has changed is playing it."""
        report, party = await self._backend.work(
            lambda: validate(sheet, self._settings, self._bundled, self._state.language)
        )
        self._sheets.fill_in(sheet)
        if party and (question == "play" or (question == "close" and self._sheets.is_waiting)):
            self._backend.flash(party.files)
            self._sheets.note_played(sheet)
        # The page is not to warn of a sheet that is still being filled in.
        if question == "close" or not self._sheets.is_waiting:
            self._state.is_party_waiting = self._sheets.is_waiting
        return asdict(report)

    def _refusal(self, problem: ProblemError) -> Values:
        return {"problem": explained(problem, self._state.language)}
