"""The evening's wins, by name and by letter.

A game that is over can be reopened, so it waits as `latest` until it is closed. Its winners, and
whether it was added to the earlier wins, are never stored here: they come from its log, and so no
power cut can make the two disagree.
"""

from mouthful_core import const, evening, paths
from mouthful_core.options import LETTERS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from .documents import Documents
    from .identity_and_date import Identity

    Standing = tuple[int, str, evening.Record]  # a place, a name or a letter, and a record


class Tally:
    def __init__(self, documents: "Documents", identity: "Identity") -> None:
        self._documents = documents
        self._identity = identity
        self._stored = documents.read(paths.EVENING)
        if self._stored and "evening" not in self._stored:
            from . import migrations

            self._stored = migrations.tally(self._stored, documents.read(paths.COUNTERS))

    def note_result(self, game_id: str, teams: "list[list[str]]") -> bool:
        """A game has just ended. Returns whether there are earlier wins that it could join."""
        self._identity.has_played = True
        stored, number = self._stored, self._identity.evening()
        if stored.get("counted") == game_id:  # it was reopened after it had been counted
            return False
        stored["latest"] = [game_id, teams]
        self._documents.write(paths.EVENING, stored)
        return (
            stored.setdefault("evening", number) != number and "wins" in stored and len(teams) > 1
        )

    def settle(self, game_id: str, winners: "Sequence[int]", is_added: bool) -> None:
        """A game has been closed, and can change no more."""
        latest = self._stored.get("latest")
        if latest and latest[0] == game_id:
            if evening.is_contest(len(latest[1]), winners):
                self._stored["wins"] = self._wins(winners, is_added)
                self._stored["evening"] = self._identity.evening()
            self._stored["counted"] = self._stored.pop("latest")[0]
            self._documents.write(paths.EVENING, self._stored)

    def standings(self, winners: "Sequence[int]", is_added: bool) -> "list[Standing]":
        """With the game in play, if it has `winners`. By name only if all the games have names."""
        wins = self._wins(winners, is_added)
        records = wins.get("people", wins["letters"])
        return [(place, name, records[name]) for place, name in evening.standings(records)]

    def end(self) -> None:
        self._identity.begin_evening()
        closed = self._stored.get("latest", [""])[0]
        self._stored = {"evening": self._identity.evening(), "counted": closed}
        self._documents.write(paths.EVENING, self._stored)

    def _wins(self, winners: "Sequence[int]", is_added: bool) -> "dict[str, Any]":
        stored = self._stored
        wins: dict[str, Any] = {"people": {}, "letters": {}}
        if "wins" in stored and (is_added or stored["evening"] == self._identity.evening()):
            wins = {kind: dict(records) for kind, records in stored["wins"].items()}
        teams = stored.get("latest", ["", []])[1]
        if evening.is_contest(len(teams), winners):
            evening.count(wins["letters"], [[each] for each in LETTERS[: len(teams)]], winners)
            if "people" in wins and evening.has_names(teams, winners):
                evening.count(wins["people"], teams, winners)
            else:
                wins.pop("people", None)
        return wins
