"""The evening's wins, by name and by letter.

A game that is over can be reopened, so it waits as `latest` until it is closed. Its winners are
never stored: they come from its log, and so no power cut can make the two disagree.
"""

from mouthful_core import const, evening, paths
from mouthful_core.options import LETTERS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .documents import Documents
    from .identity_and_date import Identity

    Standing = tuple[int, str, list[int]]  # a place, a name or a letter, and a record


class Tally:
    def __init__(self, documents: "Documents", identity: "Identity") -> None:
        self._documents = documents
        self._identity = identity
        self._stored = documents.read(paths.EVENING)

    def note_result(self, game_id: str, teams: "list[list[str]]") -> None:
        """A game has just ended, with these names seated. Without any, it counts by letter."""
        if self._stored.get("counted") == game_id:  # the power went before its log was saved
            return
        if not any(map(any, teams)):
            self._stored["latest"] = [
                game_id,
                "letters",
                [[each] for each in LETTERS[: len(teams)]],
            ]
        else:
            self._stored["latest"] = [game_id, "people", teams]
        self._save()

    def settle(self, game_id: str, winners: "Sequence[int]") -> None:
        """A game has been closed, and can change no more."""
        latest = self._stored.get("latest")
        if latest and latest[0] == game_id:
            self._stored[latest[1]] = self._records(latest[1], winners)
            self._stored["counted"] = self._stored.pop("latest")[0]
            self._save()

    def standings(self, is_by_name: bool, winners: "Sequence[int]" = ()) -> "list[Standing]":
        """With the game in play, if it has `winners`."""
        records = self._records("people" if is_by_name else "letters", winners)
        return [(place, name, records[name]) for place, name in evening.standings(records)]

    def end(self) -> None:
        """The logs count evenings too, so that the history parts them where the tally does."""
        self._identity.begin_evening()
        self._stored = {}
        self._save()

    def is_stale(self, now_ms: int) -> bool:
        return bool(self._stored) and self._identity.least_idle_s(now_ms) > evening.GAP_S

    def _records(self, kind: str, winners: "Sequence[int]") -> "evening.Records":
        records, latest = dict(self._stored.get(kind, {})), self._stored.get("latest")
        if latest and latest[1] == kind:
            evening.count(records, latest[2], winners)
        return records

    def _save(self) -> None:
        self._documents.write(paths.EVENING, self._stored)
