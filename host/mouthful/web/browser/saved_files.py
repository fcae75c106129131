"""A tab's folders, and the gadget's files as the party sheet last made them."""

import pickle
from pathlib import Path

from mouthful.system import safe_writes
from mouthful.system.folders import data_folder, made_data_folder
from mouthful.web.page.saved_party import SavedParty

_FLASHED = "flashed.pickle"


def flash_folder() -> Path:
    return made_data_folder("flash")


def party() -> SavedParty:
    return SavedParty(data_folder() / "party")


def flashed_files(edition: str) -> dict[str, bytes] | None:
    """None if another edition made them, whose words and decks may not suit this firmware."""
    path = party().folder / _FLASHED
    if not path.exists():
        return None
    by_edition: dict[str, dict[str, bytes]] = pickle.loads(path.read_bytes())
    return by_edition.get(edition)


def save_flashed_files(edition: str, files: dict[str, bytes]) -> None:
    safe_writes.write(party().folder / _FLASHED, pickle.dumps({edition: files}))
