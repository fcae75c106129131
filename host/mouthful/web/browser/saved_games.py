"""Reading a file that "Save the games" made, and that the user has picked."""

import base64
import tempfile
from pathlib import Path

from mouthful.history.store import archive
from mouthful.history.store.games import open_history
from mouthful.history.store.incoming_logs import Arrival, Intake
from mouthful.web.page.wording import refusal


def logs_of(base64_zip: str) -> list[Arrival]:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "games.zip")
        path.write_bytes(base64.b64decode(base64_zip))
        arrivals, faults = archive.read_logs([path])
    if faults:
        raise refusal("games.not_games")
    return arrivals


def add_to_history(base64_zip: str) -> int:
    """Returns how many of its games are new."""
    intake = Intake()
    with open_history() as history:
        history.add(logs_of(base64_zip), intake)
    return len(intake.new)
