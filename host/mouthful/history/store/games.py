"""The history: every log byte for byte, the user's notes, and what is derived from the logs."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from mouthful.history.analysis import game_order
from mouthful.history.analysis.dates import when_played
from mouthful.history.analysis.game_entry import Entry, Unreadable
from mouthful.history.analysis.game_stats import GameStats
from mouthful.history.analysis.notes import Notes
from mouthful.history.analysis.summary import Summary
from mouthful.history.store import database, derivation, derived_table
from mouthful.history.store.incoming_logs import Arrival, Intake
from mouthful.system.folders import made_data_folder
from mouthful.system.progress import tracked

FILE_NAME = "history.sqlite3"

_Item = TypeVar("_Item")

_NOTES = "first_seen_s, started_s, set_date, names, edited_ms"
_IN_ARRIVAL_ORDER = "ORDER BY first_seen_s, arrival"


@contextmanager
def open_history() -> Iterator["History"]:
    with database.opened(made_data_folder() / FILE_NAME) as connection:
        history = History(connection)
        history.refresh()
        yield history


class History:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._derived: dict[str, derived_table.Row] = {}

    def entries(self) -> list[Entry]:
        """Every game that can be read, oldest first."""
        entries = []
        for game_id, notes in self.notes().items():
            if summary := self.summary(game_id):
                origin = summary.origin
                when = when_played(origin, notes.started_s, notes.first_seen_s, notes.set_date)
                entries.append(Entry(summary, notes, when))
        return game_order.numbered(entries)

    def summary(self, game_id: str) -> Summary | None:
        row = self._derived.get(game_id)
        return Summary.from_stored(json.loads(row.summary)) if row and row.summary else None

    def unreadable(self) -> list[Unreadable]:
        return sorted(
            Unreadable(game_id, row.unreadable.decode())
            for game_id, row in self._derived.items()
            if row.unreadable
        )

    def notes(self) -> dict[str, Notes]:
        """Of every game, readable or not, in the order of their arrival."""
        rows = self._rows(f"SELECT id, {_NOTES} FROM games {_IN_ARRIVAL_ORDER}")
        return {game_id: _notes_from_row(*noted) for game_id, *noted in rows}

    def game_stats(self, game_id: str) -> GameStats:
        return GameStats.from_stored(json.loads(self._derived[game_id].game_stats))

    def dropped_texts(self) -> set[str]:
        """Of the cards that were dropped in any game."""
        # They are the last list in a game's stats, and seldom there, so most games need no parsing.
        with_drops = (
            game_id
            for game_id, row in self._derived.items()
            if row.game_stats and not row.game_stats.endswith(b",[]]")
        )
        return {text for game_id in with_drops for text in self.game_stats(game_id).dropped_texts}

    def log(self, game_id: str) -> bytes:
        """The best of a game's logs."""
        return self._best_copy(game_id)[1]

    def copies(self, game_id: str) -> dict[int, bytes]:
        """All of a game's logs, by key. There are several only if they contradict each other."""
        return dict(self._rows("SELECT key, data FROM logs WHERE game_id = ?", game_id))

    def add(self, arrivals: Sequence[Arrival], intake: Intake) -> None:
        """Keep logs, and count them in `intake`. They are committed when this returns."""
        if not all(map(self._holds, arrivals)):
            derived_table.make_writable(self._connection)
        for batch in _batches(arrivals, "Storing"):
            for arrival in batch:
                if not self._holds(arrival):
                    derivation.derive(arrival.data)
            with database.writing(self._connection):
                for arrival in batch:
                    self._add(arrival, intake)

    def annotate(self, game_ids: Iterable[str], change: Callable[[str, Notes], Notes]) -> None:
        """Change the notes of all these games, or of none if `change` raises."""
        with database.writing(self._connection):
            for game_id in game_ids:
                if notes := self._notes_of(game_id):
                    self._write_notes(game_id, change(game_id, notes))

    def refresh(self) -> None:
        """Derive again whatever is damaged, or was derived by other code with other rules."""
        game_ids = [game_id for (game_id,) in self._rows("SELECT id FROM games")]
        self._derived = derived_table.sound_rows(self._connection)
        stale = [game_id for game_id in game_ids if game_id not in self._derived]
        if stale:
            derived_table.make_writable(self._connection)
        for batch in _batches(stale, "Replaying"):
            for game_id in batch:
                derivation.derive(self.log(game_id))
            with database.writing(self._connection):
                for game_id in batch:
                    self._write_derived(game_id)

    def _holds(self, arrival: Arrival) -> bool:
        return any(copy.startswith(arrival.data) for copy in self.copies(arrival.game_id).values())

    def _add(self, arrival: Arrival, intake: Intake) -> None:
        game_id, data, notes = arrival
        earlier = self._notes_of(game_id)
        merged = earlier.filled_from(notes) if earlier else notes
        if merged != earlier:
            self._write_notes(game_id, merged)
        if self._holds(arrival):
            intake.known += 1
            return
        for key, copy in self.copies(game_id).items():
            if data.startswith(copy):
                self._rows("DELETE FROM logs WHERE key = ?", key)
        self._rows("INSERT INTO logs (game_id, data) VALUES (?, ?)", game_id, data)
        self._write_derived(game_id)
        if not earlier:
            intake.new.append(game_id)
        elif game_id not in intake.updated and game_id not in intake.new:
            intake.updated.append(game_id)

    def _best_copy(self, game_id: str) -> tuple[int, bytes]:
        """Its key and its bytes."""
        copies = list(self.copies(game_id).items())
        if len(copies) == 1:  # as good as always, and then there is no need to replay it
            return copies[0]
        return max(copies, key=lambda copy: (derivation.derive(copy[1]).merit, copy[0]))

    def _write_derived(self, game_id: str) -> None:
        key, data = self._best_copy(game_id)
        self._derived[game_id] = derived_table.write(self._connection, game_id, key, data)

    def _notes_of(self, game_id: str) -> Notes | None:
        rows = self._rows(f"SELECT {_NOTES} FROM games WHERE id = ?", game_id)
        return _notes_from_row(*rows[0]) if rows else None

    def _write_notes(self, game_id: str, notes: Notes) -> None:
        names = json.dumps(notes.names, ensure_ascii=False, sort_keys=True)
        edited_ms = json.dumps(notes.edited_ms)
        values = (notes.first_seen_s, notes.started_s, notes.set_date, names, edited_ms)
        self._rows(
            f"INSERT INTO games (id, {_NOTES}) VALUES (?, ?, ?, ?, ?, ?)"
            f" ON CONFLICT (id) DO UPDATE SET ({_NOTES}) = (?, ?, ?, ?, ?)",
            game_id,
            *values,
            *values,
        )

    def _rows(self, query: str, *values: object) -> list[Any]:
        # Fetched whole, so that no slow reader of ours holds a lock.
        return self._connection.execute(query, values).fetchall()


def _batches(items: Sequence[_Item], description: str) -> Iterator[Sequence[_Item]]:
    """Long work is replayed unlocked and written a batch at a time, so others get their turn."""
    for start in tracked(range(0, len(items), derivation.GAMES_AT_ONCE), description):
        yield items[start : start + derivation.GAMES_AT_ONCE]


def _notes_from_row(
    first_seen_s: int, started_s: int | None, set_date: str, names: str, edited_ms: str
) -> Notes:
    return Notes(first_seen_s, started_s, set_date, json.loads(names), json.loads(edited_ms))
