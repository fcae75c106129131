"""What a tab keeps in its data folder, beside the history. docs/formats.md has the files."""

import json
import pickle
from pathlib import Path
from typing import Any

from mouthful.system import safe_writes
from mouthful.system.errors import ProblemError
from mouthful.system.folders import data_folder, made_data_folder

PLAYED, DRAFT = "played.json", "draft.json"
_FLASHED = "flashed.pickle"
_FOLDER = "party"
_VERSION = 2


def flash_folder() -> Path:
    return made_data_folder("flash")


def sheet(name: str) -> dict[str, Any] | None:
    """The stored document, with its "version" and its "sheet"."""
    path = data_folder() / _FOLDER / name
    if not path.exists():
        return None
    stored = json.loads(path.read_bytes())
    if stored["version"] > _VERSION:
        raise ProblemError(
            "The party was stored by a newer version of this site.", "Publish that one again."
        )
    return dict(stored)


def save_sheet(name: str, filled: dict[str, Any]) -> None:
    stored = json.dumps({"version": _VERSION, "sheet": filled})
    safe_writes.write(data_folder() / _FOLDER / name, stored.encode())


def flashed_files(edition: str) -> dict[str, bytes] | None:
    """None if another edition made them, whose words and decks may not suit this firmware."""
    path = data_folder() / _FOLDER / _FLASHED
    if not path.exists():
        return None
    by_edition: dict[str, dict[str, bytes]] = pickle.loads(path.read_bytes())
    return by_edition.get(edition)


def save_flashed_files(edition: str, files: dict[str, bytes]) -> None:
    safe_writes.write(data_folder() / _FOLDER / _FLASHED, pickle.dumps({edition: files}))
