"""The SQLite file. SQLite cannot tell a damaged cell, so its two tables vouch for each other.

A row of `games` is a sealed document with a spare copy: an id, notes, and the digests of that
game's rows in `logs`. A file of an older version, or with damaged pages, is written afresh.
"""

import hashlib
import json
import sqlite3
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from mouthful.history.analysis.notes import Notes
from mouthful.history.store import notes_file
from mouthful.history.store.incoming_logs import identify
from mouthful.system import safe_writes
from mouthful.system.errors import ProblemError
from mouthful_core import sealed

VERSION = 3
WAIT_FOR_LOCK_S = 30.0
_SCHEMA = ["CREATE TABLE games (sealed BLOB)", "CREATE TABLE logs (game_id TEXT, data BLOB)"]
_LOCKED = ("SQLITE_BUSY", "SQLITE_LOCKED")
_UNUSABLE = ("SQLITE_FULL", "SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_IOERR")
_LEAST_ROW_BYTES = 50


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    """The database at its current version, created if need be."""
    try:
        connection = sqlite3.connect(path, timeout=WAIT_FOR_LOCK_S, isolation_level=None)
        connection.text_factory = bytes  # damaged text may not decode
        with closing(connection):
            try:
                _make_ready(connection, path)
            except UnicodeDecodeError as error:  # SQLite has quoted a damaged name
                raise sqlite3.DatabaseError("malformed database schema") from error
            yield connection
    except sqlite3.DatabaseError as error:
        raise _explained(error, path) from error


def digest(game_id: str, log: bytes) -> str:
    return hashlib.sha256(game_id.encode() + log).hexdigest()[:16]


def seal(game_id: str, notes: Notes, digests: list[str]) -> bytes:
    return sealed.seal({"id": game_id, "logs": digests, "notes": notes._asdict()}, copies=2)


def text(cell: object) -> str:
    return blob(cell).decode(errors="replace")


def blob(cell: object) -> bytes:
    """A damaged cell may be of any type."""
    return cell if isinstance(cell, bytes) else b""


def _layout(connection: sqlite3.Connection, path: Path) -> tuple[int, list[str]]:
    """Its version and its tables."""
    [(version,)] = connection.execute("PRAGMA user_version")
    if version > VERSION:
        raise ProblemError(
            f"The history in {path} comes from a newer version of Mouthful.",
            "Upgrade Mouthful on this computer. Nothing was changed.",
        )
    return version, [text(sql) for (sql,) in connection.execute("SELECT sql FROM sqlite_master")]


def _is_intact(connection: sqlite3.Connection) -> bool:
    with suppress(sqlite3.DatabaseError):
        return connection.execute("PRAGMA quick_check(1)").fetchall() == [(b"ok",)]
    return False


def _make_ready(connection: sqlite3.Connection, path: Path) -> None:
    is_current = _layout(connection, path) == (VERSION, _SCHEMA)
    if not _is_intact(connection):  # Before the lock, which closing the file would release.
        safe_writes.write(Path(f"{path}.damaged-{int(time.time())}"), path.read_bytes())
    elif is_current:
        return
    # In this mode the lock outlasts the COMMIT, as the backup into the file needs.
    connection.executescript("BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE; COMMIT")
    layout = _layout(connection, path)  # again, since another command may have come first
    if layout != (VERSION, _SCHEMA) or not _is_intact(connection):
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as fresh:
            fresh.executescript(";".join([*_SCHEMA, f"PRAGMA user_version = {VERSION}"]))
            if any(layout):
                _copy(connection, fresh, path.stat().st_size // _LEAST_ROW_BYTES)
            fresh.backup(connection)
    connection.execute("PRAGMA locking_mode = NORMAL")


def _copy(old: sqlite3.Connection, fresh: sqlite3.Connection, most_rows: int) -> None:
    digests = defaultdict(list)
    for *_, name, data in _rows(old, "logs", most_rows):
        fresh.execute("INSERT INTO logs VALUES (?, ?)", (text(name), blob(data)))
        game_id = identify(blob(data), text(name))
        digests[game_id].append(digest(game_id, blob(data)))
    for _, *cells in _rows(old, "games", most_rows):
        # A row that makes no sense is left out, and then its log is named as having lost it.
        with suppress(*notes_file.FAULTS):
            if len(cells) > 1:
                game_id, notes = _from_version_2(*cells)
                cells = [seal(game_id, notes, digests[game_id])]
            fresh.execute("INSERT INTO games VALUES (?)", (blob(cells[0]),))


def _from_version_2(arrival: int, game_id: bytes, *cells: Any) -> tuple[str, Notes]:
    seen_s, started_s, day, names, times = [*cells, b"{}"][:5]  # version 1 has no times
    game = {"first_seen_s": seen_s, "started_s": started_s, "set_date": day.decode()}
    game["names"] = json.loads(names)
    # An edit of unknown time still outranks one of unknown time that is imported later.
    return text(game_id), notes_file.from_version_1(arrival, game, json.loads(times), unknown_ms=1)


def _rows(connection: sqlite3.Connection, table: str, most_rows: int) -> Iterator[Any]:
    """All that can be read. Past a damaged page, they are asked for one by one."""
    key = 0
    try:
        for row in connection.execute(f"SELECT rowid, * FROM {table}"):
            key = row[0]
            yield row
    except sqlite3.DatabaseError as error:
        if _name_of(error) != "SQLITE_CORRUPT":
            raise
        for later in range(key + 1 if 0 < key < most_rows else 1, most_rows):
            with suppress(sqlite3.DatabaseError):
                yield from connection.execute(f"SELECT rowid, * FROM {table} WHERE rowid = {later}")


def _name_of(error: sqlite3.DatabaseError) -> str:
    return getattr(error, "sqlite_errorname", "")


def _explained(error: sqlite3.DatabaseError, path: Path) -> ProblemError:
    if _name_of(error).startswith(_LOCKED):
        return ProblemError(
            f"Another program keeps the history in {path} locked.",
            "Let it finish or close it, and try again.",
        )
    if _name_of(error).startswith(_UNUSABLE):
        return ProblemError(
            f"The history in {path} cannot be used: {error}.",
            "Check its permissions and the free space, and try again.",
        )
    return ProblemError(
        f"The history in {path} is damaged: {error}.",
        "Restore it from a backup; or move it aside, then pull again and import any exported logs.",
    )
