"""Deleting, renaming and correcting, and computers that do so apart."""

import json
import shutil
import tempfile
import time
from itertools import count
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mouthful.cli import main
from mouthful.history.store.games import FILE_NAME, open_history
from tests.support.logs import (
    DAY,
    NOON,
    GameLog,
    figures,
    keep,
    listed,
    mouthful,
    short_game,
    shown,
)

TEAMS = [["Ann", "Bob"], ["Cy", "Kitt"]]
DATA = Path(__file__).parents[1] / "data"

pytestmark = pytest.mark.usefixtures("zone")


def of_each(key, *filters):
    return [game[key] for game in listed(*filters)]


def test_deleted_games_keep_their_numbers_and_are_in_no_list_or_figure():
    games = [short_game(serial, teams=TEAMS) for serial in range(1, 7)]
    keep(*games)
    mouthful("export", "--out", "before")
    assert "Games 3-6: deleted." in mouthful("delete", "3-5", "last").stdout
    assert "Game 4: restored." in mouthful("restore", 4).stdout
    keep(*games)
    mouthful("import", "before")
    assert (of_each("number"), of_each("number", "--deleted")) == ([1, 2, 4], [3, 5, 6])
    assert (shown("last")[0], shown(3)[0]) == ("Game 4: Original", "Game 3: Original (deleted)")
    assert figures().ranking.counted == 3
    mouthful("export", "--out", "games.json")
    assert len(json.loads(Path("games.json").read_bytes())) == 3
    assert "mouthful restore 3" in mouthful("name", 3, "A=Zoe", status=1).stderr
    assert "Game 6: restored." in mouthful("restore", "last").stdout


def test_a_rename_merges_two_spellings_and_reaches_deleted_games():
    keep(short_game(1, teams=TEAMS), short_game(2, teams=[["Kit", "Bob"], ["Cy", "Di"]]))
    keep(short_game(3, teams=TEAMS))
    mouthful("delete", 3)
    assert "Games 1,3: B2 is now Kit, and was Kitt." in mouthful("rename", "kitt", "Kit").stdout
    mouthful("restore", 3)
    assert (of_each("number", "--player", "Kit"), listed("--player", "Kitt")) == ([1, 2, 3], [])


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("rename Kitt ann", "both played in game 1"),
        ("rename Zoe Zed", 'Nobody is called "Zoe"'),
        ("score 1 C=3", "Game 1 has no C"),
        ("score 1 A=3 B=nine", "not a score"),
        ("score 1 B=99999", "not a score"),
        ("delete 1-9", 'no game "9"'),
        ("restore all.zip", "`mouthful import` restores a backup"),
    ],
)
def test_a_refused_edit_changes_nothing(command, said):
    keep(short_game(1, teams=TEAMS), short_game(2, teams=[["Kitt", "Bob"], ["Cy", "Di"]]))
    before = listed()
    assert said in mouthful(*command.split(), status=1).stderr
    assert listed() == before


@pytest.mark.parametrize(
    ("scores", "winners"), [("B=9", ["B"]), ("B=2", ["A", "B"]), ("A=-1", ["B"]), ("B=", ["A"])]
)
def test_the_winners_follow_a_corrected_score(scores, winners):
    keep(short_game(teams=TEAMS))
    mouthful("score", 1, scores)
    assert (of_each("winners"), of_each("corrected")) == ([winners], [scores != "B="])
    on_top = {row.name for row in figures().ranking.rows if row.wins or row.draws}
    assert on_top == {name for letter in winners for name in TEAMS["AB".index(letter)]}
    assert ("The gadget recorded A 2, B 1." in " ".join(shown(1))) == (scores != "B=")


def test_a_final_score_finishes_a_game_and_a_team_that_went_home_cannot_win():
    game = GameLog(teams=[*TEAMS, ["Ed", "Flo"]]).turn((None, 5))
    keep(game.leave(2, "Ed").leave(2, "Flo"))
    mouthful("score", 1, "B=3", "C=9")
    assert (of_each("finished"), of_each("winners")) == ([True], [["B"]])


def test_naming_an_evening_changes_one_seat_and_spares_other_people():
    keep(*(short_game(serial, evening=0) for serial in (1, 2, 3, 4)))
    mouthful("name", "1-2", "A=Ann,Bob", "B=Cy,Kat")
    mouthful("name", 3, "A=Ed,Flo")
    result = mouthful("name", 1, "--evening", "B=,Kate")
    assert [names.get("B") for names in of_each("names")] == [
        *[["Cy", "Kate"]] * 2,
        None,
        ["", "Kate"],
    ]
    assert "on their own: 3." in result.stderr


def test_a_date_that_moves_games_or_goes_against_their_order_says_so():
    other = {"game_id": "b00000000001", "gadget": "bb00000000000000"}
    keep(*(short_game(serial, started=NOON - (9 - serial) * DAY) for serial in (1, 2)))
    keep(short_game(1, started=NOON, **other))
    moved = mouthful("name", 3, "--date", "2020-01-01")
    assert ("numbers are new: 1-3." in moved.stdout, moved.stderr) == (True, "")
    backwards = mouthful("name", 3, "--date", "2021-01-01")
    assert "Game 2 was played before game 3, but has a later date." in backwards.stderr
    assert "numbers are new" not in backwards.stdout


def test_a_report_of_a_period_names_the_undated_games_that_it_leaves_out():
    keep(short_game(1, teams=TEAMS, started=NOON - 9 * DAY), short_game(2, teams=TEAMS, evening=1))
    mouthful("name", 1, "--date", "2025-01-01")
    mouthful("report", "--until", "2025-01-02", "--out", "year.html")
    page = Path("year.html").read_text(encoding="utf-8")
    assert "Leaves out 1 game of unknown date (2)." in page


def test_a_backup_is_whole_and_an_emptier_history_cannot_spoil_it(move_house):
    keep(*(short_game(serial, teams=TEAMS) for serial in (1, 2, 3)))
    for command in ("delete 2", "score 1 B=9", "rename Kitt Kit", "name 3 --date 2025-06-01"):
        mouthful(*command.split())
    before = listed(), listed("--deleted")
    assert "3 games to all.zip, with 1 marked" in mouthful("export", "--out", "all.zip").stdout
    move_house()
    assert "keeps 3 more" in mouthful("export", "--out", "all.zip").stdout
    assert "keeps 3 more" in mouthful("export", "--out", "all.zip", "--force").stdout
    mouthful("import", "all.zip")
    assert (listed(), listed("--deleted")) == before
    shutil.make_archive("photos", "zip", ".", "all.zip")
    assert "not Mouthful's own" in mouthful("export", "--out", "photos.zip", status=1).stderr


@pytest.mark.parametrize(
    "stored", [f"0.4 {FILE_NAME}", "0.4 export", f"0.5 {FILE_NAME}", "0.5 backup.zip"]
)
def test_a_released_history_keeps_its_names_dates_order_and_evenings(home, stored):
    version, name = stored.split()
    released = DATA / f"release-{version}-history"
    expected = json.loads((released / "expected.json").read_bytes())
    if name == FILE_NAME:
        home.mkdir()
        shutil.copy(released / name, home)
    else:
        mouthful("import", released / name)
    games, evenings = expected["games"], expected["evenings"]
    assert [{key: game[key] for key in games[0]} for game in listed()] == games
    assert [of_each("number", "--evening", run[0]) for run in evenings] == evenings


GROWING = GameLog(4, rounds=1, evening=0).turn((None, 5))
LOGS = [
    short_game(1).data,
    short_game(2, teams=TEAMS, is_sure=False).data,
    short_game(3, teams=TEAMS, is_sure=False, not_before=NOON - DAY).data,
    GROWING.data,
    GROWING.turn().data,
    short_game(1, game_id="b00000000001", gadget="bb00000000000000", evening=0).data,
]
NAME = st.sampled_from(["Ann", "ANN", "Kit", "Kitt", "Zoe"])
GAME = st.sampled_from(["1", "2", "3", "last", "1-2"])
STEP = st.one_of(
    st.lists(st.sampled_from(LOGS), min_size=1),
    st.builds(
        "name {} {}={}{}".format, GAME, st.sampled_from("AB"), st.sampled_from(["", ","]), NAME
    ),
    st.builds("name {} {}".format, GAME, st.sampled_from(["B=", "--evening A=Di"])),
    st.builds(
        "name {} --date {}".format, GAME, st.sampled_from(["auto", "2025-06-01", "2024-01-01"])
    ),
    st.builds("rename {} {}".format, NAME, NAME),
    st.builds("score {} B={}".format, GAME, st.sampled_from(["", "2", "9"])),
    st.builds("{} {}".format, st.sampled_from(["delete", "restore"]), GAME),
    st.builds(
        "{} {}".format,
        st.sampled_from(["export --out", "import"]),
        st.sampled_from(["logs", "a.zip"]),
    ),
)


@settings(max_examples=40, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    steps=st.lists(st.tuples(st.sampled_from("12"), STEP), min_size=8, max_size=25),
    skew_ms=st.sampled_from([0, 3, -(10**6)]),
)
def test_two_computers_that_edit_export_and_import_in_any_order_agree(steps, skew_ms):
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        ticks = count()

        def on(computer, step):
            patch.setenv("MOUTHFUL_HOME", str(Path(folder, computer)))
            # The second clock is wrong, and two edits may fall in one millisecond.
            now_ms = NOON * 1000 + next(ticks) // 2 + skew_ms * (computer == "2")
            patch.setattr(time, "time_ns", lambda: now_ms * 10**6)
            if isinstance(step, list):
                keep(*step, first_seen_s=NOON + now_ms % 3)
            else:
                CliRunner().invoke(main, step.split(), catch_exceptions=False)

        def whole(computer, backup):
            on(computer, f"import {backup}")
            with open_history() as history:
                return [(e.as_json(), e.is_deleted, e.evening) for e in history.all_entries()]

        for computer, step in [
            ("1", LOGS[:2]),
            *steps,
            ("1", "export --out 1.zip"),
            ("2", "export --out 2.zip"),
        ]:
            on(computer, step)
        first = whole("1", "2.zip")
        assert first == whole("2", "1.zip") == whole("3", "2.zip 1.zip") != []
