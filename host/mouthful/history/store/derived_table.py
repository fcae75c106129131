"""The `derived` table. It only saves time, so whatever is wrong with it is made again.

A row's stamp is a checksum of the row, of its log and of the code that derived it. One test thus
finds a flipped bit and a change to the rules alike.
"""

import sqlite3
from binascii import crc32
from contextlib import suppress
from typing import NamedTuple

from mouthful.history.store import database, derivation

# Cast, because a damaged cell may be of any type, or be text that does not decode.
_ROWS_WITH_LOGS = """
    SELECT id, CAST(stamp AS INTEGER), CAST(data AS BLOB), ifnull(CAST(unreadable AS BLOB), x''),
        ifnull(CAST(summary AS BLOB), x''), ifnull(CAST(feats AS BLOB), x'')
    FROM games JOIN derived ON derived.game_id = id JOIN logs ON key = log_key
"""


class Row(NamedTuple):
    """The texts of a `Derived` in UTF-8, with empty bytes for none."""

    unreadable: bytes
    summary: bytes
    game_stats: bytes  # from the column `feats`


def sound_rows(connection: sqlite3.Connection) -> dict[str, Row]:
    """Those that can be trusted, by game id."""
    rows = {}
    try:
        for game_id, stamp, log, *cells in connection.execute(_ROWS_WITH_LOGS):
            if stamp == _stamp(game_id, log, row := Row(*cells)):
                rows[game_id] = row
    except sqlite3.DatabaseError as error:
        if not database.is_damage(error):
            raise
        return {}
    return rows


def write(connection: sqlite3.Connection, game_id: str, log_key: int, log: bytes) -> Row:
    derived = derivation.derive(log)
    texts = (derived.unreadable, derived.summary, derived.game_stats)
    row = Row(*((text or "").encode() for text in texts))
    values = (game_id, _stamp(game_id, log, row), log_key, *texts)
    connection.execute("INSERT OR REPLACE INTO derived VALUES (?, ?, ?, ?, ?, ?)", values)
    return row


def make_writable(connection: sqlite3.Connection) -> None:
    """If SQLite's own pages are damaged, start again with an empty table."""
    if database.is_intact(connection):
        return
    with database.writing(connection):
        query = "SELECT sql FROM sqlite_master WHERE name = 'derived'"
        [(creation,)] = connection.execute(query).fetchall()
        # Not DROP, which would follow a damaged pointer and free a page of some other table.
        connection.execute("PRAGMA writable_schema = ON")
        connection.execute("DELETE FROM sqlite_master WHERE tbl_name = 'derived'")
        connection.execute("PRAGMA writable_schema = RESET")
        connection.execute(creation)
    with suppress(sqlite3.DatabaseError):  # it only takes back the forgotten pages
        connection.execute("VACUUM")


def _stamp(game_id: str, log: bytes, row: Row) -> int:
    return crc32(b"\0".join([game_id.encode(), log, *row]), derivation.stamp())
