"""Checking a party sheet with the code of `mouthful flash`, so that both make the same of it."""

import base64
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from mouthful import languages
from mouthful.decks import csv_writer
from mouthful.decks.compiler import CompiledDeck, compile_own
from mouthful.decks.loader import read_deck
from mouthful.decks.model import Deck
from mouthful.decks.read.options import quoted
from mouthful.image import deal_table, flash_space, payload, settings
from mouthful.image.deck_list import Bundled
from mouthful.image.settings.source_lines import SettingError
from mouthful.languages import Language
from mouthful.simulator.flash import SimulatedFlash
from mouthful.system.errors import ProblemError
from mouthful.system.terminal import printable
from mouthful.web.page.party import list_report
from mouthful.web.page.party.list_report import ListReport
from mouthful.web.page.party.sheet import Sheet
from mouthful.web.page.wording import chain_of, explained, message_of, refusal

MOST_LISTS = 10
# The field of a list that a message is about, by the start of its key. Any other is on the cards.
_LIST_FIELDS = {
    "sheet.name.": "name",
    "sheet.list.no_column": "column",
    **{f"sheet.option.{option}": option for option in ("grid", "separator", "encoding")},
}

# The sheet is tried at every change, and most changes leave its lists as they were.
_read_deck = lru_cache(maxsize=MOST_LISTS)(read_deck)


@dataclass
class Fault:
    """`part` is "guests", "lists" or "deal". A fault with no `part` is of the whole sheet."""

    words: str
    part: str = ""
    row: int = 0
    field: str = ""


@dataclass
class Report:
    """With any `faults`, there is nothing to play or to save."""

    lists: list[ListReport]
    names: list[tuple[str, str]] = field(default_factory=list)  # of lists, and their languages
    faults: list[Fault] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # in English, on the command line's settings
    table: deal_table.DealTable | None = None
    downloads: dict[str, str] = field(default_factory=dict)  # in base64, by name
    command: str = ""


class Party(NamedTuple):
    """What a sheet with no faults comes to."""

    settings: dict[str, Any]
    decks: list[CompiledDeck]
    files: dict[str, bytes]  # of a simulated gadget


def validate(
    sheet: Sheet, other_settings: dict[str, Any], bundled: Bundled, language: Language
) -> tuple[Report, Party | None]:
    report = Report([ListReport() for _ in sheet.lists])

    def note(line: str) -> None:
        report.notes.append(printable(line))

    try:
        sheet.check_size()
        report.names = [each.split_name for each in sheet.lists]
        toml = sheet.as_toml(other_settings)
        decks = _read_lists(sheet, report, language)
        values = settings.load(settings.USUAL_FILE, "utf-8", note, toml)
        if report.faults:
            return report, None
        own_decks = [part for deck in decks for part in compile_own(deck)]
        files = payload.assemble(values, own_decks, warn=note, bundled=bundled)
        flash_space.checked_games(SimulatedFlash(files).free_blocks())
    except ProblemError as problem:
        report.faults.insert(0, _placed(problem, language))
        return report, None
    report.table = deal_table.of(files, language.code)
    saved = {f"{deck.name}.csv": csv_writer.as_csv(deck.cards) for deck in decks}
    report.command = printable(" ".join(["mouthful flash", *map(quoted, saved)]))
    for name, data in ({str(settings.USUAL_FILE): toml} | saved).items():
        report.downloads[name] = base64.b64encode(data).decode()
    return report, Party(values, own_decks, files)


def files_of(sheet: Sheet, other_settings: dict[str, Any], bundled: Bundled) -> dict[str, bytes]:
    """Returns a simulated gadget's files, or none at all if the sheet has a fault."""
    _, party = validate(sheet, other_settings, bundled, languages.load(languages.ENGLISH))
    return party.files if party else {}


def _read_lists(sheet: Sheet, report: Report, language: Language) -> list[Deck]:
    """Returns those that can be used. The report says why the others cannot."""
    if len(sheet.lists) > MOST_LISTS:
        raise refusal("sheet.too_many_lists", most=MOST_LISTS)
    decks: list[Deck] = []
    for row, given in enumerate(sheet.lists):
        if given.is_blank:
            continue
        deck = None
        try:
            deck = _read_deck(given.path, given.read_options(), given.contents())
            payload.check_usable(given.path, deck, decks)
            decks.append(deck)
        except ProblemError as problem:
            report.lists[row] = list_report.of_refusal(problem, language)
            report.faults.append(Fault(explained(problem, language), "lists", row, _field(problem)))
        if deck:
            report.lists[row] = list_report.of_deck(deck, language)
    return decks


def _field(problem: ProblemError) -> str:
    key = message.key if (message := message_of(problem)) else ""
    return next((name for start, name in _LIST_FIELDS.items() if key.startswith(start)), "")


def _placed(problem: ProblemError, language: Language) -> Fault:
    """A setting's place in the file that the sheet stands for says which field it came from."""
    words = explained(problem, language)
    places = (each.place for each in chain_of(problem) if isinstance(each, SettingError))
    match next(places, ()):
        case ("guest", int(row), str(name), *_):
            return Fault(words, "guests", row, name)
        case ("guest", int(row)):
            return Fault(words, "guests", row, "name")
        case ("game", "cards", *_):
            return Fault(words, "deal")
    return Fault(words)
