import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from mouthful.history.store import cache, database
from mouthful.history.store.games import CACHE_NAME, FILE_NAME, open_history
from mouthful_core import log
from tests.support.logs import GameLog, flipped, keep, listed, mouthful, short_game

VERSION_1 = Path(__file__).parents[1] / "data" / "history-v1.sql"


def copies(game):
    with open_history() as history:
        return sorted(history.copies(game.game_id))


def sql(home, script):
    home.mkdir(exist_ok=True)
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        connection.executescript(script)


def test_a_log_that_grew_replaces_the_shorter_one_and_keeps_its_names():
    game = GameLog(rounds=1).turn((None, 5))
    keep(game)
    mouthful("name", 1, "A=Ann,Bob", "--date", "2025-06-01")
    assert list(keep(game.turn()).updated) == [game.game_id]
    [entry] = listed()
    assert (entry["finished"], entry["winners"]) == (True, ["A"])
    assert (entry["names"], entry["date"]) == ({"A": ["Ann", "Bob"]}, "2025-06-01")
    assert copies(game) == [game.data]


def test_a_shorter_log_never_replaces_a_longer_one():
    game = short_game()
    intake = keep(game, game.data[:70], game)
    assert (len(intake.new), intake.updated, intake.known) == (1, {}, 0)
    assert copies(game) == [game.data]


@pytest.mark.parametrize("order", [1, -1])
def test_logs_that_contradict_are_both_kept_and_the_better_is_shown(order):
    game = short_game()
    both = [game.data, flipped(game.data, 70)][::order]
    keep(*both)
    assert copies(game) == sorted(both)
    assert [entry["damage"] for entry in listed()] == [None]


def test_a_damaged_log_shows_what_is_readable_and_the_result_that_outlived_the_damage():
    game = GameLog(rounds=1).turn(("Mop the balcony", 4))
    first_turn_bytes = len(game.data)
    game.turn(("Puffy mittens", 3), ("Bumpy bamboo", 3))
    keep(flipped(game.data, first_turn_bytes + 3), short_game(2))
    damaged, whole = listed()
    assert (damaged["scores"], damaged["winners"], damaged["replayed"]) == ([1, 2], ["B"], None)
    assert f"at byte {first_turn_bytes} of" in damaged["damage"]
    assert whole["damage"] is None
    assert game.game_id in mouthful("history").stderr
    shown = mouthful("show", 1).stdout
    assert "Mop the balcony" in shown and "Puffy" not in shown and "damaged" in shown


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda data: b"MFL\x04" + data[4:], "newer version"),
        (lambda data: flipped(data, 20), "damaged"),
        (lambda data: b"", "damaged"),
    ],
)
def test_an_unreadable_log_is_kept_and_named_and_the_rest_load(spoil, said):
    data = spoil(short_game(1).data)
    [game_id] = keep(data).new
    keep(short_game(2))
    assert [entry["id"] for entry in listed()] == ["a00000000002"]
    warning = mouthful("history").stderr
    assert game_id in warning and said in warning
    assert said in mouthful("show", game_id, status=1).stderr
    mouthful("export", "--out", "logs")
    assert Path("logs", f"{game_id}.mfl").read_bytes() == data


def test_a_recorded_result_that_todays_rules_dispute_is_shown_beside_theirs():
    game, other = GameLog(rounds=1).turn((None, 5)), short_game(scores=(1, 3))
    game.data += log.pack_result(log.RESULT, other.game)
    keep(game)
    [entry] = listed()
    assert (entry["scores"], entry["winners"]) == ([1, 3], ["B"])
    assert entry["replayed"] == {"finished": False, "turns": 1, "scores": [1, 0], "winners": []}
    shown = mouthful("show", "last").stdout
    assert "recorded A 1, B 3" in shown and "replay it as A 1, B 0" in shown


@pytest.mark.parametrize("mishap", ["upgrade", "flipped bit", "gone"])
def test_the_cache_saves_the_replay_and_is_made_again_after_any_mishap(home, monkeypatch, mishap):
    keep(short_game())
    before, path, replayed, derive = listed(), home / CACHE_NAME, [], cache.derive
    monkeypatch.setattr(cache, "derive", lambda data: replayed.append(data) or derive(data))
    assert (listed(), replayed) == (before, [])
    if mishap == "upgrade":
        monkeypatch.setattr(cache, "_stamp", lambda: 1)
    elif mishap == "gone":
        path.unlink()
    else:
        path.write_bytes(flipped(path.read_bytes(), 300))
    assert listed() == listed() == before
    assert len(replayed) == 1


def test_a_version_1_database_opens(home):
    sql(home, VERSION_1.read_text(encoding="utf-8"))
    games = listed()
    assert [(game["rules"], game["scores"], game["winners"]) for game in games] == [
        ("original", [2, 1], ["A"]),
        ("free", [1, 0], []),
    ]
    assert (games[0]["names"], games[0]["date"]) == ({"A": ["Ann", "Боб"]}, "2025-06-01")
    assert "Пухлый пломбир" in mouthful("show", 2).stdout


def test_a_migration_that_fails_changes_nothing(home, monkeypatch):
    sql(home, VERSION_1.read_text(encoding="utf-8"))
    before = (home / FILE_NAME).read_bytes()
    monkeypatch.setattr(database, "_SCHEMA", ["CREATE TABLE logs (game_id, data)"])
    mouthful("history", status=1)
    assert (home / FILE_NAME).read_bytes() == before


def test_a_newer_database_is_left_alone(home):
    sql(home, "PRAGMA user_version = 99")
    before = (home / FILE_NAME).read_bytes()
    assert "newer version" in mouthful("history", status=1).stderr
    assert (home / FILE_NAME).read_bytes() == before


def test_a_file_that_is_no_database_is_explained_and_left_alone(home):
    home.mkdir()
    (home / FILE_NAME).write_bytes(b"shopping list " * 99)
    assert "move it aside" in mouthful("history", status=1).stderr
    assert (home / FILE_NAME).read_bytes() == b"shopping list " * 99


def test_a_lock_that_is_never_released_is_explained(home, monkeypatch):
    keep(short_game())
    monkeypatch.setattr(database, "WAIT_FOR_LOCK_S", 0.05)
    with closing(sqlite3.connect(home / FILE_NAME)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert "locked" in mouthful("name", 1, "A=Ann", status=1).stderr


def test_commands_at_once_on_a_fresh_history_add_each_game_once():
    Path("logs").mkdir()
    for serial in range(1, 251):
        game = short_game(serial)
        Path("logs", f"{game.game_id}.mfl").write_bytes(game.data)
    program = [sys.executable, "-c", "from mouthful.cli import main; main()"]
    commands = [["import", "logs"]] * 3 + [["history"]]
    running = [subprocess.Popen(program + each, stdout=subprocess.DEVNULL) for each in commands]
    assert [process.wait(60) for process in running] == [0] * 4
    assert [game["id"] for game in listed()] == [f"a{serial:011x}" for serial in range(1, 251)]
