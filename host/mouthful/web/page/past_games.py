"""The history's games, for the page. Given a gadget's id, any other games stay private."""

import base64
from datetime import date
from typing import Any

from mouthful.history.analysis import wording
from mouthful.history.analysis.game_entry import Entry
from mouthful.history.analysis.notes import person_key
from mouthful.history.store import edits
from mouthful.history.store.archive import as_zip
from mouthful.history.store.games import History, open_history
from mouthful.history.store.selection import Filter
from mouthful.history.views.report.page import figures_of, render
from mouthful.languages import Language
from mouthful.system.terminal import printable
from mouthful.web.page.wording import worded
from mouthful_core.options import LETTERS

_MOST_CHARTS = 50  # a phone draws them


def listing(gadget_id: str | None, language: Language) -> dict[str, Any]:
    """The latest first."""
    with open_history() as history:
        entries, damage = _entries(history, gadget_id), history.damage()
    people = {person_key(name): name for e in entries if not e.is_deleted for name in e.everyone()}
    return {
        "games": [_row(entry, language) for entry in entries[::-1]],
        "people": [people[key] for key in sorted(people)],
    } | ({"problem": worded(damage[0], language)} if damage else {})


def set_deleted(gadget_id: str | None, game_id: str, is_deleted: bool) -> None:
    with open_history() as history:
        own = [entry.game_id for entry in _entries(history, gadget_id) if entry.game_id == game_id]
        history.edit(edits.deleting(own, is_deleted))


def rename(gadget_id: str | None, old: str, new: str) -> None:
    with open_history() as history:
        history.edit(edits.renaming(_entries(history, gadget_id), old, new))


def report(gadget_id: str | None, language: Language, only_last_evening: bool) -> dict[str, Any]:
    with open_history() as history:
        entries = [entry for entry in _entries(history, gadget_id) if not entry.is_deleted]
        if only_last_evening:
            entries = [entry for entry in entries if entry.evening == entries[-1].evening]
        figures = figures_of(history, entries)
        page = render(history, entries, figures, _MOST_CHARTS, Filter(), language.code)
    return _download("report", ".html", page.encode())


def archive(gadget_id: str | None) -> dict[str, Any]:
    with open_history() as history:
        game_ids = {entry.game_id for entry in _entries(history, gadget_id)}
        return _download("games", ".zip", as_zip(history, game_ids))


def _entries(history: History, gadget_id: str | None) -> list[Entry]:
    """With those that were deleted."""
    return Filter(gadget=gadget_id).apply(history, history.all_entries())


def _row(entry: Entry, language: Language) -> dict[str, Any]:
    summary = entry.summary
    return {
        "id": entry.game_id,
        "is_deleted": entry.is_deleted,
        "title": language.game_title(summary.rules),
        "date": entry.when.in_words(language.code),
        "verdict": wording.verdict(entry.result, summary.ended, language.code),
        "sides": [
            {
                "letter": LETTERS[side],
                "people": _people(entry, side, language),
                "score": score,
                "has_won": side in entry.result.winners,
            }
            for side, score in enumerate(entry.result.scores)
        ],
    }


def _people(entry: Entry, side: int, language: Language) -> str:
    if entry.has_gone_home(side):
        return language.say("report.game.went_home")
    return printable(wording.name_list(entry.people(side)))


def _download(what: str, ending: str, data: bytes) -> dict[str, Any]:
    name = f"mouthful-{what}-{date.today()}{ending}"
    return {"name": name, "data": base64.b64encode(data).decode()}
