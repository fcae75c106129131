"""The side file of an export folder, which holds its games' names and dates."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mouthful.history.analysis.dates import when_set
from mouthful.history.analysis.notes import PART, Notes
from mouthful.history.store.names import check_name
from mouthful.system import safe_writes
from mouthful.system.errors import ProblemError
from mouthful_core.options import LETTERS

NOTES_FILE = "mouthful-notes.json"
WAIT_FOR_LOCK_S = 60.0
_LOCK_FILE = ".mouthful-export.lock"
_VERSION = 1
_MOST_UNIX_S = 2**32
_KEYS = ("first_seen_s", "started_s", "set_date", "names")


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other exports out of the folder."""
    from filelock import SoftFileLock, Timeout  # The static site lacks it.

    # A soft lock holds on a network drive too, and leaves nothing in the user's folder.
    lock = SoftFileLock(folder / _LOCK_FILE, timeout=WAIT_FOR_LOCK_S)
    try:
        held = lock.acquire()
    except Timeout as error:
        raise ProblemError(
            f"Another export is writing to {folder}.",
            f"Let it finish, and try again. If none is running, delete {folder / _LOCK_FILE}.",
        ) from error
    with held:
        yield


def read(folder: Path) -> dict[str, Notes]:
    """By game id, in the order in which the games arrived."""
    path = folder / NOTES_FILE
    if not path.exists():
        return {}
    try:
        stored = json.loads(path.read_text(encoding="utf-8-sig"))
        if stored["version"] <= _VERSION:
            edits = stored.get("edited_ms", {})
            return {
                game_id: _checked(**each, edited_ms=edits.get(game_id, {}))
                for game_id, each in stored["games"].items()
            }
        fault = "comes from a newer version of Mouthful"
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError, OSError, ProblemError):
        fault = "is damaged"
    raise ProblemError(
        f"{path} {fault}, so its names and dates cannot be read.", "Move it out of that folder."
    )


def write(folder: Path, notes: dict[str, Notes]) -> None:
    safe_writes.write(folder / NOTES_FILE, packed(notes))


def packed(notes: dict[str, Notes]) -> bytes:
    stored = {
        "version": _VERSION,
        "games": {
            game_id: {key: getattr(each, key) for key in _KEYS} for game_id, each in notes.items()
        },
        # In version 1 of this file the times are optional, and have a key of their own.
        "edited_ms": {game_id: each.edited_ms for game_id, each in notes.items() if each.edited_ms},
    }
    return json.dumps(stored, ensure_ascii=False, indent=1).encode()


def _checked(first_seen_s: Any, started_s: Any, set_date: Any, names: Any, edited_ms: Any) -> Notes:
    for unix_s in (first_seen_s, first_seen_s if started_s is None else started_s):
        if not (isinstance(unix_s, int) and 0 < unix_s < _MOST_UNIX_S):
            raise ValueError("not a time")
    for part, unix_ms in edited_ms.items():
        if not (PART.fullmatch(part) and isinstance(unix_ms, int) and unix_ms > 0):
            raise ValueError("not an edit")
    if set_date != "":
        when_set(set_date)
    for letter, seats in names.items():
        if letter not in list(LETTERS) or not isinstance(seats, list):
            raise ValueError("not a team")
        for name in seats:
            if not isinstance(name, str):
                raise ValueError("not a name")
            check_name(name)
    return Notes(first_seen_s, started_s, set_date, names, edited_ms)
