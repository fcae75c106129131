"""No damage to the `derived` table changes what a command says."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from mouthful.history.store import derivation
from mouthful.history.store.games import FILE_NAME, open_history
from tests.support.logs import GameLog, flipped, keep, listed, mouthful, short_game

PAGE_BYTES = 4096


@pytest.fixture
def file(home):
    dealt = GameLog(2, rounds=1).turn(("Пухлый пломбир", 4)).turn(stuck_on="Hard")
    keep(short_game(1), dealt, flipped(dealt.data, 70), b"MFL\x07new")
    return home / FILE_NAME


def sql(file, query, *values):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        return connection.execute(query, values).fetchall()


def everything():
    with open_history() as history:
        games = [(each.as_json(), history.game_stats(each.game_id)) for each in history.entries()]
        return games, history.unreadable(), [history.log(each) for each in history.notes()]


@pytest.mark.parametrize(
    "column", ["game_id", "stamp", "log_key", "unreadable", "summary", "feats"]
)
def test_a_flipped_bit_in_any_column_changes_nothing(file, column):
    whole, expected = file.read_bytes(), everything()
    cells = sql(file, f"SELECT rowid, {column} FROM derived WHERE {column} != ''")
    assert cells
    for rowid, cell in cells:
        if isinstance(cell, int):
            spoilt, new = [cell ^ bit for bit in (1, 2, 4, 1 << 31)], "?"
        else:
            data, new = bytearray(cell.encode()), "CAST(? AS TEXT)"
            spoilt = [
                data[:place] + bytes([data[place] ^ bit]) + data[place + 1 :]
                for place in (0, len(data) // 2, len(data) - 3)
                for bit in (4, 128)
            ]
        for value in spoilt:
            file.write_bytes(whole)
            sql(file, f"UPDATE derived SET {column} = {new} WHERE rowid = ?", value, rowid)
            assert everything() == expected


@pytest.mark.parametrize("tree", ["table", "index"])
def test_a_flipped_bit_in_its_pages_changes_nothing_and_games_can_still_be_added(file, tree):
    whole, expected = file.read_bytes(), everything()
    query = "SELECT rootpage FROM sqlite_master WHERE tbl_name = 'derived' AND type = ?"
    start = (sql(file, query, tree)[0][0] - 1) * PAGE_BYTES
    first_cell = start + int.from_bytes(whole[start + 5 : start + 7])
    for place in [*range(start, start + 10), *range(first_cell, first_cell + 12)]:
        file.write_bytes(flipped(whole, place))
        assert everything() == expected
        keep(short_game(3))
        assert sql(file, "PRAGMA integrity_check") == [("ok",)]
        assert len(listed()) == 3


def test_an_export_is_whole_and_the_mended_row_is_not_replayed_again(file, monkeypatch):
    mouthful("export", "--out", "before.json")
    sql(file, "UPDATE derived SET summary = replace(summary, '[2,1]', '[2,3]')")
    mouthful("export", "--out", "after.json")
    assert Path("after.json").read_bytes() == Path("before.json").read_bytes()
    monkeypatch.setattr(derivation, "derive", lambda _: pytest.fail("replayed"))
    assert listed()[0]["scores"] == [2, 1]


def test_a_log_that_is_damaged_in_the_database_is_named(file):
    game = short_game(1)
    sql(file, "UPDATE logs SET data = ? WHERE game_id = ?", flipped(game.data, 20), game.game_id)
    assert "is damaged" in mouthful("show", game.game_id, status=1).stderr
