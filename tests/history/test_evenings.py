import json
from pathlib import Path

import pytest

from mouthful.history.store.games import open_history
from tests.support.logs import DAY, HOUR, NOON, keep, listed, mouthful, short_game

MIDNIGHT = NOON - 12 * HOUR  # before the pull at NOON
FLASHED = MIDNIGHT - 3 * DAY
TEAMS = [["Ann", "Bob"], ["Cy", "Di"]]

pytestmark = pytest.mark.usefixtures("zone")


def runs():
    with open_history() as history:
        entries = history.entries()
    evenings = dict.fromkeys(entry.evening for entry in entries)
    return [[entry.number for entry in entries if entry.evening == each] for each in evenings]


def play(*origins, first_serial=1, **when_kept):
    """Each game is of an older gadget, and has a boot of its own, unless it says otherwise."""
    usual = {"evening": 0, "not_before": FLASHED, "is_sure": False}
    games = [short_game(n, **usual | each) for n, each in enumerate(origins, first_serial)]
    keep(*games, **when_kept)


def at(unix_s, **more):
    """A game on a gadget that knows the time."""
    return {"started": unix_s, "not_before": unix_s, **more}


@pytest.mark.parametrize(
    ("origins", "expected"),
    [
        ([{}, {}, {}], [[1, 2, 3]]),
        ([{"not_before": 0}] * 2, [[1, 2]]),
        ([{}, {"evening": 1}, {"evening": 1}], [[1], [2, 3]]),
        ([at(MIDNIGHT), at(MIDNIGHT + 60, evening=1)], [[1], [2]]),
        ([at(MIDNIGHT, evening=None), at(MIDNIGHT + 60)], [[1, 2]]),
        ([at(MIDNIGHT, evening=None), at(MIDNIGHT + 60, evening=1)], [[1], [2]]),
        ([{"evening": None}, {"evening": None}, {}], [[1], [2], [3]]),
        ([at(MIDNIGHT), at(MIDNIGHT + 5 * HOUR), at(MIDNIGHT + 10 * HOUR + 1)], [[1, 2], [3]]),
        ([{"boot": 7}, {"boot": 7, "uptime_s": 5 * HOUR + 1}], [[1], [2]]),
        # It was unplugged from the scoreboard, and then met a computer again the next day.
        ([at(FLASHED), {}, {"not_before": FLASHED + DAY}], [[1, 2], [3]]),
        ([at(FLASHED), {}, {"not_before": FLASHED + HOUR}], [[1, 2, 3]]),
    ],
)
def test_where_an_older_gadgets_evening_ends(origins, expected):
    play(*origins)
    assert runs() == expected


def test_a_wipe_ends_an_evening():
    keep(short_game(1, evening=0), short_game(1, evening=0, boot=9, game_id="b00000000001"))
    assert runs() == [[1], [2]]


def test_the_pull_on_the_morning_after_parts_two_parties_on_battery():
    play({}, {})
    play({"not_before": NOON}, {"not_before": NOON}, first_serial=3, first_seen_s=NOON + 7 * DAY)
    assert runs() == [[1, 2], [3, 4]]


@pytest.mark.parametrize(
    ("origins", "expected"),
    [
        ([{}, {"not_before": FLASHED + DAY}, {"evening": 1}], [[1, 2], [3]]),
        ([at(MIDNIGHT), at(MIDNIGHT + 5 * HOUR), at(MIDNIGHT + 10 * HOUR + 1)], [[1, 2], [3]]),
        ([{"is_sure": False}, {}], [[1, 2]]),
    ],
)
def test_todays_gadget_is_believed_but_for_a_known_gap(origins, expected):
    play(*({"is_sure": True} | each for each in origins))
    assert runs() == expected


@pytest.mark.parametrize(
    ("dates", "expected"),
    [
        ({"1-2": "2025-06-13"}, [[1, 2, 3, 4]]),
        ({"1-2": "2025-06-13", "3-4": "2025-06-14"}, [[1, 2], [3, 4]]),
        ({"1-3": "2025-06-14", "4": "2025-06-15 00:30"}, [[1, 2, 3, 4]]),
        ({"1-3": "2025-06-14", "4": "2025-06-15 09:00"}, [[1, 2, 3], [4]]),
        ({"1": "2025-06-14 18:00", "2": "2025-06-13 18:00"}, [[1], [2, 3, 4]]),
    ],
)
def test_dates_that_come_later_part_only_what_cannot_be_one_evening(dates, expected):
    play({}, {}, {}, {})
    for games, date in dates.items():
        mouthful("name", games, "--date", date)
    assert runs() == expected


def test_older_logs_are_grouped_once_and_an_export_carries_that(move_house):
    play({"evening": None}, {"evening": None})
    mouthful("name", "1-2", "--date", "2025-06-13")
    mouthful("export", "--out", "all.zip")
    assert runs() == [[1], [2]]
    move_house()
    mouthful("import", "all.zip")
    assert runs() == [[1], [2]]


def test_a_deleted_game_does_not_part_its_evening():
    play(at(MIDNIGHT), at(MIDNIGHT + 4 * HOUR), at(MIDNIGHT + 8 * HOUR))
    mouthful("delete", 2)
    assert runs() == [[1, 3]]


def test_the_filter_crosses_midnight_and_goes_with_the_others():
    starts = [MIDNIGHT - DAY, MIDNIGHT - 4 * HOUR, MIDNIGHT, MIDNIGHT + 4 * HOUR]
    play(*(at(start, rules="original" if start == MIDNIGHT else "free") for start in starts))
    assert [game["number"] for game in listed("--evening", "last")] == [2, 3, 4]
    assert [game["number"] for game in listed("--evening", 2, "--game", "free")] == [2, 4]
    mouthful("export", "--evening", 1, "--out", "games.json")
    assert [game["number"] for game in json.loads(Path("games.json").read_bytes())] == [1]
    assert 'no game "9"' in mouthful("history", "--evening", 9, status=1).stderr


def champion(page, *options):
    mouthful("report", "--out", "report.html", *options)
    page.goto(Path("report.html").resolve().as_uri())
    return page.locator("#champion p").all_inner_texts()


def test_a_party_on_battery_has_its_champion_the_morning_after(page):
    play(
        {"teams": TEAMS},
        {"teams": [["Ann", "Cy"], ["Bob", "Di"]], "scores": (0, 1)},
    )
    assert champion(page) == ["Bob", "2 wins in 2 games"]
    assert page.locator("#leaderboard td:first-child").all_inner_texts() == ["1", "2", "2", "4"]
    play({"teams": [["Ed", "Flo"], ["Gus", "Hal"]], "evening": 1}, first_serial=3)
    assert champion(page)[0] == "Too little data"
    assert champion(page, "--evening", 1)[0] == "Bob"
    russian = champion(page, "--evening", "last", "--language", "ru")
    assert russian == ["Ed & Flo", "1 победа в 1 игре"]


def test_an_evening_without_names_is_won_by_a_letter(page):
    play({"scores": (0, 1)}, {"scores": (0, 1, 2)}, {"scores": (0, 1)})
    assert champion(page) == ["Team B", "2 wins in 3 games"]


def test_an_evening_of_version_1_logs_has_a_champion_after_one_game(page):
    keep(short_game())
    mouthful("name", 1, "A=Ann", "B=Cy")
    assert champion(page)[0] == "Ann"
