"""No flipped bit in the database gives a traceback or a silent change."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from mouthful.history.store.games import FILE_NAME, open_history
from mouthful.system.errors import ProblemError
from tests.support.logs import GameLog, flipped, keep, listed, mouthful, short_game

RELEASED = Path(__file__).parents[1] / "data" / "release-0.4-history"

pytestmark = pytest.mark.usefixtures("zone")


@pytest.fixture
def file(home):
    dealt = GameLog(2, rounds=1).turn(("Пухлый пломбир", 4)).turn(stuck_on="Hard")
    keep(short_game(1), dealt, flipped(dealt.data, 70), short_game(3), b"MFL\x07new")
    mouthful("name", 1, "A=Ann", "--date", "2025-06-01")
    mouthful("delete", 3)
    return home / FILE_NAME


def sql(file, query, *values):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        return connection.execute(query, values).fetchall()


def everything():
    """Each game by its id, and what is said of damage."""
    with open_history() as history:
        history.all_entries()
        games = {
            key: (notes, sorted(history.copies(key))) for key, notes in history.notes().items()
        }
        return games, " ".join(history.damage())


def check_flips(file, flips):
    whole, (expected, damage), refused = file.read_bytes(), everything(), 0
    assert not damage
    for place, bit in flips:
        file.write_bytes(whole[:place] + bytes([whole[place] ^ 1 << bit]) + whole[place + 1 :])
        try:
            games, damage = everything()
        except ProblemError:
            assert place < 4096, "only the header and the schema may stop a command"
            refused += 1
            continue
        for game_id in expected.keys() | games.keys():
            is_hidden = game_id == "a00000000003" and games[game_id][0].said("deleted")
            assert games.get(game_id) == expected.get(game_id) or game_id in damage or is_hidden
    return refused


def test_a_flipped_bit_changes_nothing_or_is_named(file):
    used = [place for place, byte in enumerate(file.read_bytes()) if byte]
    flips = [(place, place % 8) for place in used[::5]]
    assert check_flips(file, flips) < len(flips) / 10


@pytest.mark.slow
def test_so_does_every_bit_that_is_in_use(file):
    data = file.read_bytes()
    used = [place for place in range(len(data)) if any(data[max(0, place - 8) : place + 8])]
    assert check_flips(file, [(place, bit) for place in used for bit in range(8)])


def test_the_rest_are_served_and_exported_and_a_backup_mends_it(file):
    before = listed()
    mouthful("export", "--out", "backup.zip")
    sql(file, "UPDATE games SET sealed = 7 WHERE rowid = 1")
    sql(file, "DELETE FROM logs WHERE game_id = 'a00000000002'")
    result = mouthful("export", "--out", "rescued")
    assert "a00000000001 is damaged" in result.stderr and "a00000000002 is dam" in result.stderr
    assert Path("rescued/a00000000001.mfl").read_bytes() == short_game(1).data
    mouthful("import", "backup.zip")
    assert (listed(), everything()[1]) == (before, "")


def test_a_game_that_is_past_mending_can_be_hidden(file):
    sql(file, "DELETE FROM logs WHERE game_id = 'a00000000002'")
    mouthful("delete", "a00000000002")
    assert "a00000000002" not in mouthful("history").stderr


def test_a_damaged_page_costs_only_its_own_games_and_the_file_is_kept(home):
    keep(*(short_game(serial) for serial in range(1, 201)))
    file = home / FILE_NAME
    data = file.read_bytes()
    file.write_bytes(damaged := flipped(data, data.index(short_game(100).data) // 4096 * 4096))
    result = mouthful("history", "--json")
    assert 160 < len(json.loads(result.stdout)) == 200 - result.stderr.count("is damaged")
    assert [path.read_bytes() for path in home.glob("*.damaged-*")] == [damaged]
    assert sql(file, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize(
    ("damage", "is_named"),
    [
        ("UPDATE games SET names = '{\"A\": [' WHERE arrival = 1", True),
        ("UPDATE games SET set_date = CAST(x'ff' AS TEXT) WHERE arrival = 1", True),
        ("UPDATE games SET first_seen_s = 1 << 60 WHERE arrival = 1", True),
        ("UPDATE games SET id = 'q00000000001' WHERE arrival = 1", True),
        ("UPDATE logs SET game_id = 'q00000000001' WHERE key = 1", False),
    ],
)
def test_a_database_of_version_2_that_was_damaged_is_migrated(home, damage, is_named):
    home.mkdir()
    sql(shutil.copy(RELEASED / FILE_NAME, home), damage)
    result = mouthful("history", "--json")
    assert len(json.loads(result.stdout)) == 9
    assert ("a00000000001 is damaged" in result.stderr) == is_named
    mouthful("export", "--out", "backup.zip")
