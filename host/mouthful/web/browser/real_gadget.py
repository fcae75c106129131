"""The page's "My gadget". The work is done by the code of `doctor`, `flash`, `pull` and `watch`."""

import asyncio
import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from mouthful.decks.bundled import namesake
from mouthful.decks.compiler import CompiledDeck
from mouthful.device import client, inventory, ports
from mouthful.device.doctor import checks
from mouthful.device.doctor.findings import Finding
from mouthful.device.repl import Repl
from mouthful.flash import carry_over, in_place, update
from mouthful.flash.request import Request
from mouthful.history.store.games import open_history
from mouthful.history.store.pull import pull
from mouthful.image import menu_choices
from mouthful.image.deck_list import Bundled
from mouthful.languages import Language
from mouthful.scoreboard.watcher import Watcher
from mouthful.system.errors import ProblemError
from mouthful.system.messages import Message
from mouthful.web.browser.page_dialogue import PageDialogue, Panel
from mouthful.web.browser.saved_games import SavedGames
from mouthful.web.page.party.keeper import SheetKeeper
from mouthful.web.page.party.validation import validate
from mouthful.web.page.scoreboard_values import keep_fed
from mouthful.web.page.state import Values
from mouthful.web.page.wording import explained, refusal, worded
from mouthful_core import defaults, paths
from mouthful_core.deckfile import RESERVED_NAMES
from mouthful_core.guests import as_known

_SHEET_SETTINGS = ("language", "cards", "guests")


class _Stopped(NamedTuple):
    """A gadget whose program has been stopped, so that its files can be read and written."""

    repl: Repl
    found: inventory.Inventory
    source: carry_over.Source
    flashed: carry_over.Flashed


class RealGadget:
    def __init__(
        self,
        port: str,
        panel: Panel,
        sheets: SheetKeeper,
        program: dict[str, bytes],
        bundled: Bundled,
    ) -> None:
        self._port = port
        self._panel = panel
        self._sheets = sheets
        self._program = program
        self._bundled = bundled
        self._turn = asyncio.Lock()  # the port can be opened only once

    async def answer(self, question: str, details: Values, language: Language) -> Values:
        """The answer has what there is to be `said`, and a `problem` if there was one."""
        dialogue = PageDialogue(self._panel, language)
        async with self._turn:
            # Python can wait for a promise only in a step that the event loop has begun.
            await asyncio.sleep(0)
            try:
                answer = self._answer(question, details, dialogue) or {}
            except ProblemError as problem:
                answer = {"problem": explained(problem, language)}
        return answer | {"said": dialogue.said}

    def _answer(self, question: str, details: Values, dialogue: PageDialogue) -> Values | None:
        match question:
            case "form":
                return {"vendors": ports.LIKELY_VENDORS} | self._party_to_send()
            case "health":
                return self._health(dialogue.language)
            case "send":
                self._send(dialogue)
            case "update":
                self._flash(dialogue)
                dialogue.tell("gadget.updated")
            case "remove":
                dialogue.ask("gadget.list_leaves", name=details["name"])
                self._flash(dialogue, to_remove=(details["name"],))
                dialogue.tell("gadget.list_removed")
            case "guests":
                self._copy_guests(dialogue)
                return self._party_to_send()
            case "pull":
                return self._pull(dialogue, None)
            case "check-file":
                return self._pull(dialogue, SavedGames(details["data"]))
            case "watch":
                self._watch(dialogue.language)
            case _:
                raise ValueError(f"there is no question called {question}")
        return None

    def _party_to_send(self) -> Values:
        sheet = self._sheets.draft
        lists = [each.path.stem for each in sheet.lists if not each.is_blank]
        return {"party": {"guests": _names(sheet.guests), "lists": lists}}

    def _health(self, language: Language) -> Values:
        findings = list(checks.examine_gadget(self._port, lambda: self._program))
        shown = [each for each in findings if each.level != "ok" or isinstance(each.text, Message)]
        lines = dict.fromkeys((each.level, _words(each, language)) for each in shown)
        is_running = any(getattr(each.text, "key", "") == "health.board" for each in findings)
        return {"findings": list(lines), "lists": self._own_lists() if is_running else []}

    def _own_lists(self) -> list[str]:
        with client.connect(self._port) as link:
            names = [str(deck["name"]) for deck in link.health()["decks"]]
        return [name for name in dict.fromkeys(names) if not namesake(name)]

    def _send(self, dialogue: PageDialogue) -> None:
        sheet = self._sheets.draft
        _, party = validate(sheet, {}, self._bundled, dialogue.language)
        if not party:
            raise refusal("gadget.mend_party")
        changes = {key: party.settings.get(key, []) for key in _SHEET_SETTINGS}
        self._flash(dialogue, changes, party.decks)
        lists = {deck.info.name for deck in party.decks}
        dialogue.tell("gadget.sent", guests=len(changes["guests"]), lists=len(lists))

    def _flash(
        self,
        dialogue: PageDialogue,
        changes: dict[str, Any] | None = None,
        decks: list[CompiledDeck] | None = None,
        to_remove: tuple[str, ...] = (),
    ) -> None:
        """Every other setting, the wiring too, and every other deck stay as the gadget has them."""
        request = Request(
            board=None,
            micropython=None,
            program=self._program,
            settings=None,
            decks=decks or [],
            decks_to_remove=to_remove,
            reinstall=False,
            changes=changes or {},
            bundled=self._bundled,
        )
        with self._stopped(dialogue) as (repl, found, source, flashed):
            python = found.interpreter
            if not python.can_run_mouthful:
                raise refusal("gadget.unfit_micropython")
            if changes and (names := _missing(flashed.values.get("guests", []), changes["guests"])):
                dialogue.ask("gadget.guests_leave", names=names)
            contents = request.contents_for(python.chip, python.machine, source, dialogue.say)
            in_place.bring_up_to_date(repl, found, contents, dialogue)
            if changes:
                _overrule_menus(repl)
        in_place.confirm_running(self._port, dialogue)

    def _copy_guests(self, dialogue: PageDialogue) -> None:
        with self._stopped(dialogue) as gadget:
            values = defaults.with_defaults(gadget.flashed.values)
        sheet, guests = self._sheets.draft, values.get("guests", [])
        if not guests:
            dialogue.tell("gadget.no_guests")
            return
        if names := _missing(sheet.guests, guests):
            dialogue.ask("gadget.guests_replaced", names=names)
        # Sending replaces these too. A deal that names a list would find none on the sheet.
        cards = values["cards"] if values["cards"] in RESERVED_NAMES else sheet.cards
        self._sheets.fill_in(
            replace(sheet, guests=guests, language=values["language"], cards=cards)
        )
        dialogue.tell("gadget.copied", names=", ".join(_names(guests)))

    @contextmanager
    def _stopped(self, dialogue: PageDialogue) -> Iterator[_Stopped]:
        with Repl(self._port) as repl:
            found = inventory.take(repl)
            source = carry_over.Source(found.files, repl.read_file)
            # Only its settings say which board it is, and so which pins it has.
            if not (flashed := carry_over.last_flashed(source, dialogue.say)):
                raise refusal("gadget.not_installed")
            yield _Stopped(repl, found, source, flashed)

    def _pull(self, dialogue: PageDialogue, file: SavedGames | None) -> Values:
        """A browser may clear its storage, so only a log that is in a saved file is confirmed."""
        with open_history() as history:
            result = pull(self._port, history, file.holds if file else lambda *_: False)
        result.require_complete()
        if not (result.intake.new or result.intake.updated or result.intake.known):
            dialogue.tell("gadget.no_games")
            return {"has_games": False}
        if not file:
            dialogue.tell("gadget.pulled")
        elif not file.lacking.issuperset(result.unconfirmed):  # their receipts went astray
            raise refusal("gadget.no_answer")
        elif file.lacking:
            dialogue.tell("gadget.not_in_file")
        dialogue.tell(
            "gadget.kept" if result.unconfirmed else "gadget.all_safe", len(result.unconfirmed)
        )
        return {"has_games": True}

    def _watch(self, language: Language) -> None:
        def has_ended_after(seconds: float) -> bool:
            time.sleep(seconds)
            return not self._panel.is_watching()

        watcher = Watcher(self._port, language.code)
        feeding = asyncio.ensure_future(
            keep_fed(lambda values: self._panel.show_scoreboard(json.dumps(values)), watcher)
        )
        try:
            watcher.follow(has_ended_after)
        finally:
            feeding.cancel()


def _overrule_menus(repl: Repl) -> None:
    if inventory.has_file(repl, paths.CHOICES):
        stored = repl.read_file(paths.CHOICES)
        if (fewer := menu_choices.without_the_sheets(stored)) != stored:
            update.write(repl, paths.CHOICES, fewer)


def _words(finding: Finding, language: Language) -> str:
    if isinstance(finding.text, Message):
        return worded(finding.text, language)
    return explained(ProblemError(finding.text, finding.fix), language)


def _names(guests: list[dict[str, Any]]) -> list[str]:
    return [guest["name"] for guest in guests]


def _missing(guests: list[dict[str, Any]], among: list[dict[str, Any]]) -> str:
    """Returns the names of those `guests` who are not `among` the others."""
    others = _names(among)
    return ", ".join(name for name in as_known(_names(guests), others) if name not in others)
