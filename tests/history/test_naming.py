import pytest

from tests.support.logs import DAY, HOUR, NOON, GameLog, answer, keep, listed, mouthful, short_game

TEAMS = {"A": ["Ann", "Bob"], "B": ["Cy", "Di"]}

pytestmark = pytest.mark.usefixtures("zone")


def names():
    return [game["names"] for game in listed()]


def test_names_are_set_by_seat_and_cleared_by_letter():
    keep(short_game())
    mouthful("name", "last", "a= Ann , Bob", "В=Cy,Di")
    assert names() == [TEAMS]
    mouthful("name", "last", "A=", "B=,Mary Ann")
    assert names() == [{"B": ["Cy", "Mary Ann"]}]


@pytest.mark.parametrize(
    ("given", "said"),
    [
        (["Ann,Bob"], "A=Ann,Bob"),
        (["AB=Ann"], "A= to E="),
        (["C=Ann"], "Game 2 has no C"),
        (["A=Ann,Bob,Cy"], "room for 2"),
        (["A=Ann", "A=Bob"], "twice"),
        (["A=Ann", "B=ANN"], "two seats"),
        (["A=" + "n" * 101], "too long"),
        (["A=\udcff"], "not valid text"),
        (["A=Ann", "--date", "2025-02-30"], "not a date"),
        (["--date", "2925-02-03"], "year"),
        (["--date", "0001-01-01"], "year"),
    ],
)
def test_bad_names_and_dates_change_no_game(given, said):
    keep(short_game(1, scores=(2, 1, 0)), short_game(2))
    before = listed()
    assert said in mouthful("name", "1-2", *given, status=1).stderr
    assert listed() == before


def test_a_pair_may_share_a_letter_in_challenge():
    keep(GameLog(rules="challenge", players=2))
    mouthful("name", 1, "A=Ann,Bob", "B=Cy,Di")
    assert names() == [TEAMS]


def test_a_date_is_set_as_a_day_or_a_local_time_and_can_be_taken_back(zone):
    zone("MSK-3")
    keep(short_game())
    mouthful("name", 1, "--date", "2025-06-01")
    assert listed()[0]["date"] == "2025-06-01"
    mouthful("name", 1, "--date", "2025-06-01 19:30")
    zone("UTC0")
    assert listed()[0]["date"] == "2025-06-01T16:30:00+00:00"
    mouthful("name", 1, "--date", "2025-06-01T1930")
    assert listed()[0]["date"] == "2025-06-01T19:30:00+00:00"
    mouthful("name", 1, "--date", "auto")
    assert listed()[0]["date"] is None


def test_an_evening_runs_past_midnight_and_leaves_other_teams_unnamed():
    midnight = NOON - 12 * HOUR
    keep(
        short_game(1, started=midnight - DAY),
        short_game(2, started=midnight - HOUR),
        short_game(3, scores=(2, 1, 0), started=midnight),
        short_game(4, started=midnight + HOUR),
        short_game(5),
    )
    result = mouthful("name", 2, "A=Ann,Bob", "B=Cy,Di", "--evening")
    assert names() == [{}, TEAMS, {}, TEAMS, {}]
    assert "on their own: 3." in result.stderr


def test_an_evening_has_the_undated_games_that_lie_within_it():
    starts = [NOON - DAY, 0, NOON - HOUR, 0, 0, NOON, 0]
    keep(*(short_game(serial, started=start) for serial, start in enumerate(starts, 1)))
    result = mouthful("name", 6, "A=Ann,Bob", "B=Cy,Di", "--evening")
    assert names() == [{}, {}, TEAMS, TEAMS, TEAMS, TEAMS, {}]
    assert "Games 3-6: A1 is now Ann." in result.stdout


def test_an_evening_on_battery_is_one_spell_of_power():
    keep(short_game(1, boot=7), short_game(2, boot=8), short_game(3, boot=8, uptime_s=900))
    mouthful("name", "last", "--evening", "--date", "2025-06-01")
    assert [game["date"] for game in listed()] == [None, "2025-06-01", "2025-06-01"]


def test_the_offer_asks_once_an_evening_and_again_after_a_mistake():
    keep(short_game(1, boot=7), short_game(2, boot=7), short_game(3, started=NOON))
    said = answer("y", "Ann,Bob,Cy", "", "Ann,Bob", "Cy,Di", "soon", "2025-06-01", "y")
    assert "room for 2" in said and "not a date" in said
    assert names() == [TEAMS] * 3
    assert [game["date"][:10] for game in listed()] == ["2025-06-01", "2025-06-01", "2025-06-15"]


def test_enter_declines_the_offer():
    keep(short_game())
    answer("")
    assert names() == [{}]
