"""Reading a file that "Save the games" made, and that the user has picked."""

import base64
import tempfile
from pathlib import Path

from mouthful.history.store import archive
from mouthful.history.store.games import open_history
from mouthful.history.store.incoming_logs import Intake, logs_in
from mouthful.web.page.wording import refusal


class SavedGames:
    def __init__(self, base64_zip: str) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            path = Path(scratch, "games.zip")
            path.write_bytes(base64.b64decode(base64_zip))
            self._arrivals, faults = archive.read_logs([path])
        if faults:
            raise refusal("games.not_games")
        self._copies: dict[str, list[bytes]] = {}
        for game_id, data, _ in self._arrivals:
            self._copies.setdefault(game_id, []).append(data)
        self.lacking: set[str] = set()  # the logs for which `holds` has said no

    def holds(self, name: str, data: bytes) -> bool:
        """Whether the file has the whole of each game that is in this log of a gadget's."""
        is_held = bool(self._copies) and all(
            any(copy.startswith(log) for copy in self._copies.get(game_id, ()))
            for game_id, log in logs_in(data, name)
        )
        if not is_held:
            self.lacking.add(name)
        return is_held

    def add_to_history(self) -> int:
        """Returns how many of its games are new."""
        intake = Intake()
        with open_history() as history:
            history.add(self._arrivals, intake)
        return len(intake.new)
