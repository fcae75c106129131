"""One gadget's games in the history, for its page. The computer's other games stay private."""

import base64
from datetime import date
from typing import Any

from mouthful.history.analysis import wording
from mouthful.history.analysis.evenings import is_one_evening, whole_evenings
from mouthful.history.analysis.game_entry import Entry
from mouthful.history.store.export_zip import as_zip
from mouthful.history.store.games import History, open_history
from mouthful.history.store.selection import Filter
from mouthful.history.views.report.page import figures_of, render
from mouthful.languages import Language
from mouthful.system.terminal import printable
from mouthful_core.options import LETTERS

_MOST_CHARTS = 50  # a phone draws them


def listing(gadget_id: str, language: Language) -> dict[str, Any]:
    """The latest first."""
    with open_history() as history:
        return {"games": [_row(entry, language) for entry in _entries(history, gadget_id)[::-1]]}


def report(gadget_id: str, language: Language, only_last_evening: bool) -> dict[str, Any]:
    with open_history() as history:
        everything = _entries(history, gadget_id)
        entries = whole_evenings(everything, everything[-1:]) if only_last_evening else everything
        figures = figures_of(history, entries, is_one_evening(everything, entries))
        page = render(history, entries, figures, _MOST_CHARTS, Filter(), language.code)
    return _download("report", ".html", page.encode())


def archive(gadget_id: str) -> dict[str, Any]:
    with open_history() as history:
        game_ids = {entry.game_id for entry in _entries(history, gadget_id)}
        return _download("games", ".zip", as_zip(history, game_ids))


def _entries(history: History, gadget_id: str) -> list[Entry]:
    return Filter(gadget=gadget_id).apply(history, history.entries())


def _row(entry: Entry, language: Language) -> dict[str, Any]:
    summary = entry.summary
    return {
        "title": language.game_title(summary.rules),
        "date": entry.when.in_words(language.code),
        "verdict": wording.verdict(summary.result, summary.ended, language.code),
        "sides": [
            {
                "letter": LETTERS[side],
                "people": _people(entry, side, language),
                "score": score,
                "has_won": side in summary.result.winners,
            }
            for side, score in enumerate(summary.result.scores)
        ],
    }


def _people(entry: Entry, side: int, language: Language) -> str:
    if entry.has_gone_home(side):
        return language.say("report.game.went_home")
    return printable(wording.name_list(entry.people(side)))


def _download(what: str, ending: str, data: bytes) -> dict[str, Any]:
    name = f"mouthful-{what}-{date.today()}{ending}"
    return {"name": name, "data": base64.b64encode(data).decode()}
