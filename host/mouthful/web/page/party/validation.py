"""Checking a party sheet with the code of `mouthful flash`, so that both say the same of it."""

import base64
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from mouthful.decks import check_report, csv_writer
from mouthful.decks.loader import read_deck
from mouthful.decks.model import Deck
from mouthful.decks.read.options import quoted
from mouthful.image import deal_table, flash_space, payload, settings
from mouthful.image.deck_list import Bundled
from mouthful.simulator.flash import SimulatedFlash
from mouthful.system.errors import ProblemError
from mouthful.system.terminal import printable
from mouthful.web.page.party.sheet import Sheet

MOST_LISTS = 10
_MOST_CARDS_SHOWN = 200

# The sheet is tried at every change, and most changes leave its lists as they were.
_read_deck = lru_cache(maxsize=MOST_LISTS)(read_deck)


@dataclass
class ListReport:
    """What the reader made of a list."""

    summary: str = ""
    remarks: list[str] = field(default_factory=list)
    cards: list[tuple[int, str]] = field(default_factory=list)  # the first few, by line
    unshown: int = 0
    problem: str = ""


@dataclass
class Report:
    """With a `problem`, there is nothing to play or to save."""

    lists: list[ListReport]
    problem: str = ""
    notes: list[str] = field(default_factory=list)
    table: deal_table.DealTable | None = None
    downloads: dict[str, str] = field(default_factory=dict)  # in base64, by name
    command: str = ""


def validate(
    sheet: Sheet, other_settings: dict[str, Any], bundled: Bundled
) -> tuple[Report, dict[str, bytes]]:
    """Also the gadget's files, unless there is a problem."""
    report = Report([ListReport() for _ in sheet.lists])

    def note(line: str) -> None:
        report.notes.append(printable(line))

    try:
        sheet.check_size()
        toml = sheet.as_toml(other_settings)
        decks = _read_lists(sheet, report.lists)
        values = settings.load(settings.USUAL_FILE, "utf-8", note, toml)
        _require_all_read(report.lists)
        # Each list's report has said already what is left out of it.
        own_decks = payload.compile_read_decks(decks, warn=lambda _line: None)
        files = payload.assemble(values, own_decks, warn=note, bundled=bundled)
        flash_space.checked_games(SimulatedFlash(files).free_blocks())
    except ProblemError as problem:
        report.problem = printable(str(problem).strip())
        return report, {}
    report.table = deal_table.of(files)
    saved = {f"{deck.name}.csv": csv_writer.as_csv(deck.cards) for _, deck in decks}
    report.command = printable(" ".join(["mouthful flash", *map(quoted, saved)]))
    for name, data in ({str(settings.USUAL_FILE): toml} | saved).items():
        report.downloads[name] = base64.b64encode(data).decode()
    return report, files


def _read_lists(sheet: Sheet, reports: list[ListReport]) -> list[tuple[Path, Deck]]:
    """Those that can be read. The others' reports say why not."""
    if len(sheet.lists) > MOST_LISTS:
        raise ProblemError(f"The sheet takes {MOST_LISTS} lists.", "Join some, or remove them.")
    decks = []
    for given, report in zip(sheet.lists, reports, strict=True):
        if given.is_blank:
            continue
        try:
            deck = _read_deck(given.path, given.read_options(), given.contents())
        except ProblemError as problem:
            report.problem = printable(str(problem))
            continue
        _describe(deck, report)
        decks.append((given.path, deck))
    return decks


def _describe(deck: Deck, report: ListReport) -> None:
    shown = deck.cards[:_MOST_CARDS_SHOWN]
    report.summary = printable(check_report.summed_up(deck))
    report.remarks = list(map(printable, check_report.omissions(deck, in_full=False)))
    report.cards = [(card.line, " / ".join(card.texts)) for card in shown]
    report.unshown = len(deck.cards) - len(shown)


def _require_all_read(reports: list[ListReport]) -> None:
    for report in reports:
        if report.problem:
            raise ProblemError(report.problem, "")
