from itertools import pairwise
from pathlib import Path

import pytest

from mouthful.decks.loader import read_deck
from mouthful.history.analysis.story import tell
from mouthful.history.views.report import score_chart
from mouthful_core import cards, events
from tests.support.logs import GameLog, figures, keep, mouthful, short_game


def visit(page, *options):
    mouthful("report", "--out", "report.html", *options)
    page.goto(Path("report.html").resolve().as_uri())


def test_a_stumper_had_a_fair_try_and_was_never_guessed():
    game = GameLog()
    game.turn(("Easy", 58), stuck_on="Only just drawn")
    game.turn(("Easy", 30), stuck_on="=Hard")
    game.turn(stuck_on="Got later").turn(("Got later", 40), stuck_on="=Hard")
    game.event(events.START).deal("Пухлый бонус", kind=cards.BONUS).event(events.PASS, 0, 48_000)
    game.deal("Skipped", kind=cards.BONUS).event(events.PASS, 0, 47_000).time_up()
    # A wrong guess that is taken back after the turn was not in hand until the buzzer.
    keep(game.turn(("Taken back", 2)).event(events.UNDO))
    stumpers = [(each.card.text, each.tries, each.held_ms) for each in figures().stumpers]
    assert stumpers == [("=Hard", 2, 50_000), ("Пухлый бонус", 1, 12_000)]
    mouthful("report", "--stumpers", "revenge.csv")
    saved = [(card.kind_name, card.texts) for card in read_deck(Path("revenge.csv")).cards]
    assert saved == [("normal", ("=Hard",)), ("bonus", ("Пухлый бонус",))]


def test_the_fastest_guess_is_neither_late_nor_undone_nor_on_paper():
    game = GameLog().event(events.START).deal("Undone").guess(0.5).event(events.UNDO).guess(8.5)
    game.deal("Quick").guess(3).deal("Slow").guess(47.9).deal("Late")
    game.event(events.BUZZER, clock_ms=0).guess(0).event(events.TIME_UP)
    keep(GameLog(2).turn((None, 1)))
    assert [record.guess.took_ms for record in figures().fastest] == [1000]
    keep(game)
    assert [record.guess[::3] for record in figures().fastest] == [(3000, "Quick")]


def test_a_stray_press_is_no_fastest_guess():
    long = "My plumber proposed to a mermaid by the wheelbarrow"
    keep(GameLog().turn(("Stray", 0.5), (long, 1.5), ("Quick", 1.6)), GameLog(2).turn((None, 0.9)))
    assert [record.guess.text for record in figures().fastest] == ["Quick"]


def test_only_finished_games_between_sides_count_on_the_leaderboard():
    keep(short_game(1), short_game(2, scores=(5,)), GameLog(3).turn((None, 1)))
    mouthful("name", "1-2", "A=ANN")
    mouthful("name", "3", "A=Ann")
    assert [(each.name, each.wins, each.played) for each in figures().ranking.rows] == [
        ("Ann", 1, 1)
    ]


def test_a_race_steps_when_the_points_came():
    game = GameLog().event(events.ADD_POINT, 1).turn((None, 15), (None, 30)).turn((None, 6))
    steps = score_chart.steps_of(tell(game.event(events.TAKE_POINT, 0).data))
    assert steps == [[(0, 0), (0.25, 1), (0.75, 2), (2, 1)], [(0, 0), (0, 1), (1.1, 2)]]


def test_level_sides_get_labels_of_their_own_inside_the_chart():
    lines = score_chart.race_of(tell(GameLog(players=10).data)).lines
    heights = sorted(line.label_y for line in lines)
    assert all(lower - upper >= 12 for upper, lower in pairwise(heights))
    assert heights[0] > 0 and heights[-1] < score_chart.HEIGHT


def test_claims_wait_for_enough_data(page):
    visit(page)
    assert page.locator(".claim").all_inner_texts() == ["Too little data"] * 3
    keep(short_game(1), short_game(2))
    mouthful("name", "1-2", "A=Ann", "B=Cy")
    visit(page)
    assert page.locator(".claim").all_inner_texts() == ["Too little data"] * 2 + ["5.0 s"]
    keep(short_game(3, scores=(0, 3)))
    mouthful("name", "3", "A=Ann", "B=Cy")
    visit(page)
    assert page.locator(".claim").all_inner_texts() == ["Ann", "Cy", "5.0 s"]
    assert "1.7 cards guessed a minute" in page.locator("#clearest").inner_text()


def test_a_report_of_challenge_alone_has_no_figures_on_reading(page):
    game = GameLog(rules="challenge", players=2, rounds=1)
    for side in (0, 1):
        game.event(events.START).event(events.NEXT_FRAME).event(events.BEGIN)
        game.event(events.MARK, side).event(events.SCORE)
    keep(game)
    visit(page)
    assert "mouthful name" in page.inner_text("main")
    mouthful("name", 1, "A=Ann", "B=Cy")
    visit(page)
    assert page.locator(".totals li").all_text_contents() == ["1 game", "2 players"]
    assert page.locator("h2").all_text_contents() == ["Champion", "Leaderboard", "Score races"]
    assert "mouthful name" not in page.inner_text("main")


def test_a_guess_in_an_unfinished_turn_counts_wherever_it_is_shown(page):
    keep(GameLog().event(events.START).deal("Quick").guess(3))
    mouthful("name", 1, "A=Ann,Bob", "B=Cy,Di")
    visit(page)
    totals = page.locator(".totals li").all_text_contents()
    assert totals == ["1 game", "4 players", "1 card guessed"]
    assert "Quick" in page.inner_text("#records ol")
    assert "mouthful name" not in page.inner_text("main")
    assert not figures().readers


@pytest.mark.parametrize("width", [320, 800, 1280])
def test_text_stays_text_and_nothing_is_fetched_or_sticks_out(open_page, width):
    markup, long_name = "</style><img src=x><script>throw 1</script>", "W" * 100
    for serial in (1, 2, 3):
        keep(GameLog(serial, rounds=1).turn((markup, 2)).turn(stuck_on=markup + "m" * 60))
    mouthful("name", "1-3", f"A={markup}", f"B={long_name}")
    page, requests = open_page(viewport={"width": width, "height": 700}), []
    page.on("request", lambda request: requests.append(request.url))
    visit(page, "--player", markup)
    assert page.locator("#champion .claim").inner_text() == markup
    assert page.locator("#fastest q").inner_text() == markup
    assert page.locator("img, script").count() == 0
    assert requests == [page.url]
    assert page.evaluate("document.documentElement.scrollWidth") == width


def test_every_game_counts_and_the_latest_are_charted(page):
    keep(*(short_game(serial) for serial in range(1, 21)))
    visit(page)
    assert page.locator(".game svg").count() == 20
    visit(page, "--charts", 2)
    assert page.locator(".game").evaluate_all("all => all.map(game => game.id)") == [
        "game-20",
        "game-19",
    ]
    assert "All 20 games count" in page.locator("#races").inner_text()
