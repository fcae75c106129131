"""Names that come from the log, and people who join and leave."""

import csv
import json
from pathlib import Path

import pytest

from mouthful.history.store.notes_file import NOTES_FILE
from mouthful_core import events
from tests.support.logs import (
    NOON,
    GameLog,
    answer,
    figures,
    keep,
    listed,
    mouthful,
    moves,
    short_game,
    shown,
)

TEAMS = [["Ann", "Bob"], ["Cy", "Di"]]

pytestmark = pytest.mark.usefixtures("zone")


def names():
    return [game["names"] for game in listed()]


def comings_and_goings():
    """Ann reads and leaves, Ed comes late, and Cy goes over to A, which wins 4 to 1."""
    game = GameLog(teams=TEAMS, rounds=2).turn((None, 5), (None, 5), (None, 5))
    game.join(0, "Ed").leave(0, "Ann").turn((None, 5))
    return game.turn((None, 5)).join(0, "Cy").leave(1, "Cy").turn()


def test_a_log_names_its_players_everywhere():
    keep(short_game(1, teams=[["Галина", "", "Mia"], ["Cy", ""]]), short_game(2, evening=0))
    assert names() == [{"A": ["Галина", "", "Mia"], "B": ["Cy"]}, {}]
    assert "A (Галина, Mia) 2, B (Cy) 1" in mouthful("history").stdout
    assert [game["players"] for game in listed("--player", "галина")] == [5]
    assert "Turn 2: Cy (B)" in shown(1)
    assert moves(1, "reader") == [("Галина",), ("Галина",), ("Cy",)]


def test_those_seated_at_the_end_share_the_result_and_a_leaver_keeps_her_turns():
    keep(comings_and_goings())
    [game] = listed("--player", "Ann")
    assert game["names"] == {"A": ["Ann", "Bob", "Ed", "Cy"], "B": ["Cy", "Di"]}
    assert (game["players"], game["joined"], game["left"]) == (4, ["A3", "A4"], ["A1", "B1"])
    totals = figures()
    board = [(each.place, each.name, each.wins, each.played) for each in totals.ranking.rows]
    assert board == [(1, "Bob", 1, 1), (1, "Cy", 1, 1), (1, "Ed", 1, 1), (4, "Di", 0, 1)]
    read = {each.name: each.cards_guessed for each in totals.readers}
    assert (read, totals.people) == ({"Ann": 3, "Cy": 1, "Ed": 1, "Di": 0}, 5)
    told = [line for line in shown(1) if line and not line.startswith(("5.0", "Score", "Round"))]
    assert told[4:] == [
        *("Turn 1: Ann (A)", "Ed joined A", "Ann left A", "Turn 2: Cy (B)", "Turn 3: Ed (A)"),
        *("Cy moved from B to A", "Turn 4: Di (B)"),
        *("Result: A won", "4 A (Bob, Ed, Cy)", "1 B (Di)"),
    ]


def test_a_join_that_outlasts_an_undo_costs_the_turn_no_time():
    game = GameLog(rules="ultimate", teams=TEAMS).event(events.START).deal("Mop").guess(4)
    game.event(events.DRAW_FACEOFF).event(events.BEGIN).event(events.WIN, 1).join(1, "")
    game.event(events.UNDO).event(events.WIN, 0).event(events.RESUME).deal("Map").guess(3)
    keep(game)
    assert moves(1, "text", "ms") == [("Mop", 4000), (None, None), ("Map", 3000)]
    assert "Reader 3 joined B" in shown(1)
    assert figures().reading_ms == 7000


def test_those_who_share_a_letter_in_challenge_perform_by_name():
    game = GameLog(rules="challenge", teams=[["Ann", "Bob", "Cy"], ["Di"]], rounds=2)
    for side in (0, 1, 0, 1):
        game.event(events.START).event(events.NEXT_FRAME).event(events.BEGIN)
        game.event(events.MARK, side).event(events.SCORE)
    keep(game)
    assert moves(1, "reader") == [("Ann",), ("Di",), ("Bob",), ("Di",)]
    assert any("Bob did it" in line for line in shown(1))
    mouthful("name", 1, "A=,,Cyril", "B=Di,Ed")
    assert names() == [{"A": ["Ann", "Bob", "Cyril"], "B": ["Di", "Ed"]}]


@pytest.mark.parametrize(
    ("commands", "team_a", "team_b"),
    [
        (["A=Anna"], ["Anna", "Bob"], ["Cy", "Di"]),
        (["A=,Rob"], ["Ann", "Rob"], ["Cy", "Di"]),
        (["A=X,Y B=Z", "A="], ["Ann", "Bob"], ["Z", "Di"]),
        (["A=CY"], ["CY", "Bob"], ["", "Di"]),
        (["A=Cy B=Ann"], ["Cy", "Bob"], ["Ann", "Di"]),
        (["A=Bob"], ["Bob"], ["Cy", "Di"]),
    ],
)
def test_name_lies_over_the_logs_names_seat_by_seat(commands, team_a, team_b):
    keep(short_game(teams=TEAMS))
    for command in commands:
        mouthful("name", 1, *command.split())
    assert names() == [{"A": team_a, "B": team_b}]


def test_one_who_moved_is_renamed_in_both_seats_and_the_later_name_stands():
    keep(comings_and_goings())
    mouthful("name", 1, "B=Cyril")
    assert names() == [{"A": ["Ann", "Bob", "Ed", "Cyril"], "B": ["Cyril", "Di"]}]
    mouthful("name", 1, "A=,,,Si")
    assert names() == [{"A": ["Ann", "Bob", "Ed", "Si"], "B": ["Si", "Di"]}]
    mouthful("name", 1, "A=,,,C", "B=C")
    assert "two seats" in mouthful("name", 1, "B=,C", status=1).stderr
    assert "room for 4" in mouthful("name", 1, "A=a,b,c,d,e", status=1).stderr


def test_naming_an_evening_spares_logs_with_other_names():
    line_ups = [TEAMS, TEAMS[::-1], TEAMS, [["", ""], ["", ""]]]
    keep(*(short_game(n, teams=teams, started=NOON + n) for n, teams in enumerate(line_ups, 1)))
    said = mouthful("name", 4, "--evening", "A=W,X").stderr
    assert [game["A"] for game in names()] == [*(teams[0] for teams in line_ups[:3]), ["W", "X"]]
    assert "on their own: 1-3." in said
    mouthful("name", 1, "--evening", "A=Anna")
    assert [game["A"][0] for game in names()] == ["Anna", "Cy", "Anna", "W"]


def test_a_folder_carries_a_logs_own_names_in_the_log_alone(move_house):
    keep(short_game(1, teams=TEAMS), short_game(2, teams=TEAMS))
    mouthful("name", 2, "B=,Diana")
    mouthful("export", "--out", "logs")
    noted = json.loads(Path("logs", NOTES_FILE).read_text(encoding="utf-8"))["games"]
    assert [list(game["edits"]) for game in noted.values()] == [[], ["B2"]]
    move_house()
    mouthful("import", "logs")
    assert [game["B"] for game in names()] == [["Cy", "Di"], ["Cy", "Diana"]]


def test_pull_asks_only_for_what_the_logs_lack():
    keep(short_game(1, teams=TEAMS, started=NOON))
    assert answer() == ""
    keep(short_game(2, teams=TEAMS, evening=1), short_game(3, teams=TEAMS, evening=1))
    assert answer("y", "2025-06-15").startswith("Set the dates now?")
    assert [game["date"] for game in listed()[1:]] == ["2025-06-15"] * 2
    keep(short_game(4, teams=[["Ann", "Bob"], ["Cy", "", "Ed"]], started=NOON, evening=2))
    assert answer("y", "Di, Jr.").count("Enter skips") == 1
    assert names()[3]["B"] == ["Cy", "Di, Jr.", "Ed"]


def test_odd_names_stay_text_and_stay_apart(page):
    keep(short_game(teams=[["=A1", "Tom, Jr."], ["<b>Al & Jo", "x=y"]]))
    assert 'A (=A1, "Tom, Jr.") 2, B (<b>Al & Jo, x=y) 1' in mouthful("history").stdout
    assert len(listed("--player", "Tom, Jr.", "--player", "<b>Al & Jo")) == 1
    mouthful("export", "--out", "games.csv")
    with Path("games.csv").open(encoding="utf-8-sig", newline="") as file:
        assert next(csv.DictReader(file))["names_A"] == '\'=A1, "Tom, Jr."'
    mouthful("report", "--out", "report.html")
    page.goto(Path("report.html").resolve().as_uri())
    board = page.locator("#leaderboard td.name").all_inner_texts()
    assert [name.strip() for name in board] == ["=A1", "Tom, Jr.", "<b>Al & Jo", "x=y"]


def test_a_player_who_went_home_keeps_their_name_and_is_said_to_have_gone():
    game = GameLog(rules="challenge", teams=[["Ann"], ["Bob"], ["Cy"]])
    game.event(events.START).event(events.NEXT_FRAME).event(events.BEGIN)
    game.event(events.MARK).event(events.SCORE).leave(0, "Ann").event(events.FINISH)
    keep(game)
    mouthful("report", "--out", "a.html")

    assert "Turn 1: Ann (A)" in shown(1) and "3 A (went home)" in shown(1)
    assert listed()[0]["winners"] == ["B", "C"]
    assert Path("a.html").read_text("utf-8").count("(went home)") == 1
