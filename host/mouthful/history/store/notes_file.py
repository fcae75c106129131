"""Notes as JSON, and the side file of an export that holds them.

docs/reference/files.md has the keys. Version 1 is still read, and an edit of unknown time there
counts as the earliest.
"""

import json
import re
from typing import Any

from mouthful.history.analysis.dates import when_set
from mouthful.history.analysis.notes import DATE, DELETED, Notes
from mouthful.history.analysis.roster import by_seat
from mouthful.system.errors import ProblemError
from mouthful_core.options import LETTERS

NOTES_FILE = "mouthful-notes.json"
MOST_NAME_CHARACTERS, MOST_SCORE = 100, 9999
FAULTS = (ValueError, TypeError, KeyError, AttributeError, RecursionError, OverflowError, OSError)
_VERSION, _MOST_UNIX_S = 2, 2**32
_PART = re.compile(f"[{LETTERS}][1-9][0-9]?|{DATE}|{DELETED}")


def pack(notes: dict[str, Notes]) -> bytes:
    games = {game_id: each._asdict() for game_id, each in notes.items()}
    return json.dumps({"version": _VERSION, "games": games}, ensure_ascii=False).encode()


def unpack(data: bytes, path: object) -> dict[str, Notes]:
    """By game id."""
    fault = "comes from a newer version of Mouthful"
    try:
        stored = json.loads(data)
        if stored["version"] == _VERSION:
            return {key: _checked(from_json(**each)) for key, each in stored["games"].items()}
        if stored["version"] < _VERSION:
            times = stored.get("edited_ms", {})
            return {
                game_id: from_version_1(arrival, each, times.get(game_id, {}))
                for arrival, (game_id, each) in enumerate(stored["games"].items(), 1)
            }
    except FAULTS:
        fault = "is damaged"
    raise ProblemError(
        f"{path} {fault}, so its names and dates cannot be read.", "Move it out of that folder."
    )


def from_json(edits: dict[str, Any], **sighting: Any) -> Notes:
    return Notes(**sighting, edits={part: (at_ms, text) for part, (at_ms, text) in edits.items()})


def from_version_1(arrival: int, game: Any, times: Any, unknown_ms: int = 0) -> Notes:
    """That had names by letter, and apart from them the times of some edits."""
    if not all(isinstance(seats, list) for seats in game["names"].values()):
        raise ValueError("not a team")
    texts = by_seat(game["names"]) | ({DATE: game["set_date"]} if game["set_date"] else {})
    edits = {part: (times.get(part, unknown_ms), texts.get(part, "")) for part in [*texts, *times]}
    return _checked(Notes(game["first_seen_s"], arrival, game["started_s"], None, edits))


def _checked(notes: Notes) -> Notes:
    times = [notes.first_seen_s, notes.started_s or 1, notes.arrival + 1]
    is_sound = all(isinstance(each, int) and 0 < each < _MOST_UNIX_S for each in times)
    for part, (at_ms, text) in notes.edits.items():
        is_sound &= isinstance(at_ms, int) and len(text.encode().decode()) <= MOST_NAME_CHARACTERS
        if part == DATE and text:
            when_set(text)
        elif part in list(LETTERS):
            is_sound &= abs(int(text or 0)) <= MOST_SCORE
        else:
            is_sound &= bool(_PART.fullmatch(part))
    if not is_sound or notes.begins_evening not in (None, False, True):
        raise ValueError("these notes make no sense")
    return notes
