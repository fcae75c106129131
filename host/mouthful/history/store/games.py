"""The history: every log byte for byte, the notes beside them, and what the logs say."""

import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property

from mouthful.history.analysis import evenings, game_order
from mouthful.history.analysis.game_entry import Entry
from mouthful.history.analysis.game_stats import GameStats
from mouthful.history.analysis.notes import DELETED, Notes
from mouthful.history.analysis.summary import Summary
from mouthful.history.store import cache, database, notes_file
from mouthful.history.store.incoming_logs import Arrival, Intake, identify
from mouthful.system import parallel
from mouthful.system.folders import made_data_folder
from mouthful.system.messages import Message
from mouthful.system.progress import tracked
from mouthful.system.terminal import warn
from mouthful_core import sealed

FILE_NAME, CACHE_NAME = "history.sqlite3", "history.cache"
_ALL_NOTES = "any names, date and scores that it was given"


@contextmanager
def open_history() -> Iterator["History"]:
    with database.opened(made_data_folder() / FILE_NAME) as connection:
        history = History(connection)
        for damage in history.damage():
            warn(damage)
        try:
            yield history
        finally:
            history.save_cache()


@dataclass(slots=True)
class _Game:
    notes: Notes
    digests: list[str]  # of its logs, which are several only if they contradict each other
    key: int | None = None  # its row, if it has a sound one
    found: dict[str, int] = field(default_factory=dict)  # the rows of its logs, by their digests
    entry: Entry | None = None  # kept until it changes, so that an edit does not remake them all

    def sound(self) -> list[str]:
        return [digest for digest in self.digests if digest in self.found]

    def is_whole(self) -> bool:
        return bool(self.key) and 0 < len(self.sound()) == len(self.digests)


class History:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._is_cache_stale = False
        self._version = None  # of the file, as it was last read
        self._games: dict[str, _Game] = {}
        self._entries: list[Entry] | None = None
        connection.execute("BEGIN")
        with connection:
            self._catch_up()

    def all_entries(self) -> list[Entry]:
        """Every game that can be read, oldest first, and with those that were deleted."""
        if self._entries is None:
            self._fill_cache()
            entries = game_order.numbered(list(filter(None, map(self._entry, self.notes()))))
            if breaks := list(evenings.older_breaks(entries)):
                with self._transaction():
                    for entry, begins in breaks:
                        entry.notes = entry.notes._replace(begins_evening=begins)
                        if self._games[entry.game_id].key:  # or its damage would be forgotten
                            self._note(entry.game_id, entry.notes)
            evenings.mark_evenings(entries)
            self._entries = entries
        return self._entries

    def entries(self) -> list[Entry]:
        return [entry for entry in self.all_entries() if not entry.is_deleted]

    def notes(self) -> dict[str, Notes]:
        """Of every game, even if it is unreadable or deleted, in the order of their arrival."""
        games = sorted(self._games.items(), key=lambda pair: (pair[1].notes[:2], pair[0]))
        return {game_id: game.notes for game_id, game in games}

    def summary(self, game_id: str) -> Summary | None:
        return self._derived(game_id).summary() if game_id in self._games else None

    def game_stats(self, game_id: str) -> GameStats:
        return self._derived(game_id).stats()

    def unreadable(self) -> dict[str, str]:
        """By id, why not even a log's header can be read."""
        unlisted = self._games.keys() - {entry.game_id for entry in self.all_entries()}
        shown = (each for each in sorted(unlisted) if not self._games[each].notes.said(DELETED))
        return {each: reason for each in shown if (reason := self._derived(each).unreadable)}

    def damage(self) -> list[Message]:
        """A sentence for each game that is no longer as it was stored."""
        return [
            Message(
                "games.damaged",
                f"Game {game_id} is damaged in the database, and has lost "
                f"{'some of its log' if game.key else _ALL_NOTES}. "
                f"Import a backup to mend it, or hide it with `mouthful delete {game_id}`.",
            )
            for game_id, game in self._games.items()
            if not game.is_whole() and not game.notes.said(DELETED)
        ]

    def log(self, game_id: str) -> bytes:
        """The best of a game's logs."""
        return self._read(self._games[game_id].found.get(self._best(game_id), 0))

    def copies(self, game_id: str) -> list[bytes]:
        """All of a game's logs that are as they were stored."""
        game = self._games.get(game_id)
        return [self._read(game.found[digest]) for digest in game.sound()] if game else []

    def add(self, arrivals: Sequence[Arrival], intake: Intake) -> None:
        """Keep logs, and count them in `intake`. They are committed when this returns."""
        with self._transaction():
            for game_id, data, notes in tracked(arrivals, "Storing"):
                notes = notes._replace(arrival=notes.arrival or len(self._games) + 1)
                is_new = game_id not in self._games
                game = self._games.setdefault(game_id, _Game(notes, []))
                is_longer, before = self._keep_log(game_id, game, data), game.notes
                self._note(game_id, notes, is_longer)
                if is_new or game_id in intake.new:
                    intake.new.add(game_id)
                elif is_longer or game.notes.edits != before.edits:
                    intake.updated.setdefault(game_id, before)
                else:
                    intake.known += 1

    def edit(self, changes: Mapping[str, Mapping[str, str]]) -> dict[str, Notes]:
        """Set parts of games, which are given by id. Returns their notes from before."""
        with self._transaction():
            before = {game_id: self._games[game_id].notes for game_id in changes}
            for game_id, parts in changes.items():
                self._note(game_id, before[game_id].edited(parts, time.time_ns() // 1_000_000))
        return before

    def save_cache(self) -> None:
        if self._is_cache_stale:
            wanted = {digest for game in self._games.values() for digest in game.found}
            kept = {digest: each for digest, each in self._cache.items() if digest in wanted}
            cache.write(made_data_folder() / CACHE_NAME, kept)

    @cached_property
    def _cache(self) -> dict[str, cache.Derived]:
        return cache.read(made_data_folder() / CACHE_NAME)

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        """All or nothing. The lock comes first, so what is read inside stays true."""
        self._connection.execute("BEGIN IMMEDIATE")
        with self._connection:
            self._catch_up()
            self._entries = None
            yield

    def _catch_up(self) -> None:
        """Read the file, unless no other command has written to it since it was last read."""
        [(version,)] = self._connection.execute("PRAGMA data_version")
        if version == self._version:
            return
        self._version, self._games = version, {}
        games = self._games
        for key, cell in self._connection.execute("SELECT rowid, sealed FROM games"):
            with suppress(ValueError):
                row = sealed.unseal(database.blob(cell))
                games[row["id"]] = _Game(notes_file.from_json(**row["notes"]), row["logs"], key)
        for key, name, cell in self._connection.execute("SELECT rowid, game_id, data FROM logs"):
            game_id, data = database.text(name), database.blob(cell)
            digest = database.digest(game_id, data)
            if game_id not in games or digest not in games[game_id].digests:
                game_id = identify(data, game_id)
                digest = database.digest(game_id, data)
            game = games.setdefault(game_id, _Game(Notes(int(time.time()), key), []))
            game.found[digest] = key
            if not game.key:
                game.digests.append(digest)

    def _entry(self, game_id: str) -> Entry | None:
        game = self._games[game_id]
        if not game.entry and (summary := self._derived(game_id).summary()):
            game.entry = Entry(summary, game.notes)
        return game.entry

    def _fill_cache(self) -> None:
        unread = {
            digest: self._read(key)
            for game in self._games.values()
            for digest, key in game.found.items()
            if digest not in self._cache
        }
        results = parallel.mapped(cache.derive, list(unread.values()), "Replaying")
        for digest, derived in zip(unread, results, strict=True):
            self._cache[digest], self._is_cache_stale = derived, True

    def _best(self, game_id: str) -> str:
        """The digest of the log that goes furthest. A damaged one is a last resort."""
        game = self._games[game_id]
        digests = game.sound() or list(game.found) or [""]
        if len(digests) == 1:
            return digests[0]
        return max(digests, key=lambda digest: (self._derived(game_id, digest).merit, digest))

    def _derived(self, game_id: str, digest: str = "") -> cache.Derived:
        if (digest := digest or self._best(game_id)) and digest not in self._cache:
            self._cache[digest] = cache.derive(self._read(self._games[game_id].found[digest]))
            self._is_cache_stale = True
        return self._cache[digest] if digest else cache.Derived()

    def _read(self, key: int) -> bytes:
        rows = self._connection.execute("SELECT data FROM logs WHERE rowid = ?", [key]).fetchall()
        return database.blob(rows and rows[0][0])

    def _keep_log(self, game_id: str, game: _Game, data: bytes) -> bool:
        """It takes the place of a copy that it continues. Returns whether it brought anything."""
        copies = dict(zip(game.sound(), self.copies(game_id), strict=True))
        if any(copy.startswith(data) for copy in copies.values()):
            return False
        shorter = next((digest for digest, copy in copies.items() if data.startswith(copy)), "")
        row, digest = (game.found.pop(shorter, None), game_id, data), database.digest(game_id, data)
        query = "REPLACE INTO logs (rowid, game_id, data) VALUES (?, ?, ?)"
        game.found[digest] = self._connection.execute(query, row).lastrowid or 0
        game.digests = sorted({*game.sound(), digest})
        return True

    def _note(self, game_id: str, notes: Notes, has_new_log: bool = False) -> None:
        game = self._games[game_id]
        before, game.notes = game.notes, game.notes.merged_with(notes)
        if has_new_log or not game.key or game.notes != before:
            row = game.key, database.seal(game_id, game.notes, game.digests)
            query = "REPLACE INTO games (rowid, sealed) VALUES (?, ?)"
            game.key, game.entry = self._connection.execute(query, row).lastrowid, None
