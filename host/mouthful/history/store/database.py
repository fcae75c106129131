"""The SQLite file: its versions, its transactions, and what to say when it fails."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from mouthful.system.errors import ProblemError

# Step N takes the database from version N to N + 1. A released step never changes.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
            arrival INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            first_seen_s INTEGER NOT NULL,
            started_s INTEGER,
            set_date TEXT NOT NULL,
            names TEXT NOT NULL
        )""",
        """CREATE TABLE logs (
            key INTEGER PRIMARY KEY,
            game_id TEXT NOT NULL REFERENCES games (id),
            data BLOB NOT NULL
        )""",
        "CREATE INDEX logs_by_game ON logs (game_id)",
        """CREATE TABLE derived (
            game_id TEXT PRIMARY KEY REFERENCES games (id),
            stamp INTEGER NOT NULL,
            log_key INTEGER NOT NULL,
            unreadable TEXT NOT NULL,
            summary TEXT,
            feats TEXT
        )""",
    ),
    ("ALTER TABLE games ADD COLUMN edited_ms TEXT NOT NULL DEFAULT '{}'",),
)

WAIT_FOR_LOCK_S = 30.0
_LOCKED = ("SQLITE_BUSY", "SQLITE_LOCKED")
_UNUSABLE = ("SQLITE_FULL", "SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_IOERR")


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    """The database at its current version, created if need be."""
    try:
        connection = sqlite3.connect(path, timeout=WAIT_FOR_LOCK_S, isolation_level=None)
        with closing(connection):
            _migrate(connection, path)
            yield connection
    except sqlite3.DatabaseError as error:
        raise _explained(error, path) from error


@contextmanager
def writing(connection: sqlite3.Connection) -> Iterator[None]:
    """All or nothing. The lock comes first, so what is read inside stays true."""
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        yield


def is_intact(connection: sqlite3.Connection) -> bool:
    """Whether the file's pages and indexes are in order. SQLite cannot tell that of the cells."""
    try:
        query = "SELECT integrity_check = 'ok' FROM pragma_integrity_check LIMIT 1"
        return connection.execute(query).fetchall() == [(True,)]
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        return False


def is_damage(error: sqlite3.DatabaseError) -> bool:
    return not _name_of(error).startswith(_LOCKED + _UNUSABLE)


def _migrate(connection: sqlite3.Connection, path: Path) -> None:
    if _version(connection, path) == len(MIGRATIONS):
        return
    with writing(connection):
        # Asked again, because another command may have migrated while this one waited.
        for step in MIGRATIONS[_version(connection, path) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _version(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise ProblemError(
            f"The history in {path} comes from a newer version of Mouthful.",
            "Upgrade Mouthful on this computer. Nothing was changed.",
        )
    return version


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
