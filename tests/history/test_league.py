"""Rankings over several evenings, and what a ranking says that it leaves out."""

from itertools import count
from pathlib import Path

import pytest

from tests.support.logs import DAY, HOUR, NOON, figures, keep, mouthful, short_game

pytestmark = pytest.mark.usefixtures("zone")


def evenings(*each):
    """One every 31 days from 15 June. A game is its winners and its losers, or None if unnamed."""
    serials = count(1)
    for number, games in enumerate(each):
        logs = [
            short_game(
                next(serials),
                teams=game and [team.split() for team in game.split(" beat ")],
                evening=number,
                started=NOON + number * 31 * DAY + place * HOUR,
            )
            for place, game in enumerate(games)
        ]
        keep(*logs, first_seen_s=NOON + 400 * DAY)


def test_neither_coming_often_nor_one_lucky_night_wins_the_year():
    usual = ["Ann Bob beat Cy Di", "Cy Di beat Ann Bob"]
    visit = ["Eve Bob beat Ann Cy", "Eve Di beat Ann Bob", "Ann Cy beat Eve Di"]
    evenings(*[usual] * 6, visit, visit, ["Flo Di beat Bob Cy"] * 3)
    totals = figures()
    rows = {row.name: row for row in totals.ranking.rows}
    assert [row.name for row in totals.champions()] == ["Eve"]
    assert rows["Ann"].wins > rows["Eve"].wins
    assert (rows["Flo"].share, rows["Flo"].place, totals.ranking.least_games) == (1, 0, 5)
    assert (totals.partners["Eve"].name, totals.partners["Ann"].name) == ("Bob", "Cy")
    assert len(totals.months) == 9
    assert [row.name for row in totals.months[2026, 2].rows if row.place == 1] == ["Di", "Flo"]


def test_an_evening_stays_in_the_month_in_which_it_began_and_an_undated_one_is_owned_up_to():
    teams, midnight = [["Ann", "Bob"], ["Cy", "Di"]], NOON - 14 * DAY - 12 * HOUR
    keep(*(short_game(n, teams=teams, started=midnight + (2 * n - 3) * HOUR) for n in (1, 2)))
    keep(short_game(3, teams=teams, evening=1))
    totals = figures()
    assert {month: each.counted for month, each in totals.months.items()} == {(2025, 5): 2}
    assert [entry.number for entry in totals.of_no_month] == [3]


def test_an_evening_with_one_game_named_is_ranked_by_letter_until_its_hint_is_followed():
    keep(*(short_game(n, scores=(n // 3 * 2, 1), evening=0) for n in (1, 2, 3)))
    mouthful("name", "last", "A=Ann,Bob", "B=Cy,Di")
    said = mouthful("report", "--out", "evening.png").stdout
    assert [row.name for row in figures().champions()] == ["B"]
    assert "mouthful name 1 --evening A=Name,Name B=Name,Name" in said
    mouthful("name", 1, "--evening", "A=Ann,Bob", "B=Cy,Di")
    assert [row.name for row in figures().champions()] == ["Cy", "Di"]


def test_a_league_says_what_it_leaves_out_and_with_half_unnamed_crowns_nobody(page):
    evenings(["Ann Bob beat Cy Di"] * 3, [None] * 2, [None])
    assert figures().champions() == []
    mouthful("delete", 6)
    mouthful("report", "--out", "year.html")
    page.goto(Path("year.html").resolve().as_uri())
    left_out = "Leaves out 2 games with unnamed winners (4-5)."
    assert left_out in page.inner_text("#champion") and left_out in page.inner_text("#months")
    board = page.inner_text("#leaderboard")
    assert "mouthful name 4 --evening" in board and "coming often is not enough" in board
    assert page.locator("#months h3").all_inner_texts() == ["July 2025", "June 2025"]
    ann = page.locator("#people tbody tr").first.locator("td").all_inner_texts()
    assert ann == ["Ann", "3–0–0", "Bob 3 wins in 3 games", "2.0"]
