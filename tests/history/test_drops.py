from pathlib import Path

from mouthful.decks.loader import read_deck
from mouthful.history.analysis.story import tell
from mouthful.history.views.report import score_chart
from mouthful_core import cards, events
from tests.support.logs import GameLog, figures, keep, mouthful, moves, shown

TEAMS = [["Ann", "Bob"], ["Cy", "Di"]]


def started(serial=1, **given):
    return GameLog(serial, teams=TEAMS, **given).event(events.START)


def test_a_card_dropped_in_hand_keeps_its_own_time():
    game = started().deal("Rude", kind=cards.BONUS).pause(27).drop("Rude").event(events.RESUME)
    keep(game.deal("Mop").guess(3).time_up())
    assert moves(1, "turn", "reader", "action", "kind", "text", "ms", "points") == [
        (1, "Ann", "dropped", "bonus", "Rude", 27_000, [0, 0]),
        (1, "Ann", "guessed", "normal", "Mop", 3000, [1, 0]),
    ]
    assert "27.0 s dropped Rude (bonus)" in shown(1)
    assert score_chart.steps_of(tell(game.data))[0] == [(0, 0), (0.5, 1)]
    assert not figures().stumpers


def test_a_drop_that_was_taken_back_leaves_no_trace():
    game = started().deal("Mop").pause(2).drop("Mop").event(events.UNDROP)
    keep(game.event(events.RESUME).guess(3))
    assert moves(1, "action", "ms") == [("guessed", 5000)]
    assert figures().fastest[0].guess.text == "Mop"


def test_a_played_card_keeps_its_point_and_loses_its_honours():
    game = GameLog(teams=TEAMS).turn(("Rude", 1), ("Mop", 4), stuck_on="Ruder")
    keep(game.drop("Rude").drop("Ruder").turn(stuck_on="Hard"))
    assert moves(1, "turn", "action", "text", "ms", "points")[:5] == [
        (1, "guessed", "Rude", 1000, [1, 0]),
        (1, "guessed", "Mop", 4000, [1, 0]),
        (1, "missed", "Ruder", 55_000, [0, 0]),
        (None, "dropped", "Rude", None, [0, 0]),
        (None, "dropped", "Ruder", None, [0, 0]),
    ]
    assert "dropped between turns Rude" in shown(1)
    mouthful("report", "--out", "report.html", "--stumpers", "deck.csv")
    page = Path("report.html").read_text(encoding="utf-8")
    assert "Rude" not in page and "<q>Mop</q>" in page
    assert [card.texts for card in read_deck(Path("deck.csv")).cards] == [("Hard",)]


def test_a_drop_reaches_the_games_of_other_evenings():
    keep(GameLog(1).turn(("Rude", 1), ("Mop", 4), stuck_on="Ruder"))
    game = started(2, evening=1)
    for text in ("Rude", "Ruder"):
        game.deal(text).pause(1).drop(text).event(events.RESUME)
    keep(game)
    mouthful("report", "--evening", 1, "--out", "report.html")
    page = Path("report.html").read_text(encoding="utf-8")
    assert "Rude" not in page and "<q>Mop</q>" in page


def test_a_drop_outlasts_the_undoing_of_its_deal():
    game = started().deal("Mop").guess(2).deal("Rude", kind=cards.BONUS).pause(3).drop("Rude")
    keep(game.event(events.RESUME).event(events.UNDO).guess(1))
    assert moves(1, "action", "kind", "text", "ms") == [
        ("dropped", "bonus", "Rude", None),
        ("guessed", "normal", "Mop", 6000),
    ]


def test_a_drop_outlasts_the_first_turn():
    keep(started().deal("Rude").pause(3).drop("Rude").event(events.UNDO))
    assert moves(1, "turn", "action", "text") == [(None, "dropped", "Rude")]


def test_a_dropped_card_that_an_undo_returns_charges_the_next_nothing():
    game = started(rules="ultimate").deal("Rude").guess(9).event(events.DRAW_FACEOFF)
    game.event(events.BEGIN).event(events.WIN, 1).drop("Rude")
    for _ in range(4):
        game.event(events.UNDO)
    keep(game.event(events.RESUME, 0, 21_000).deal("Mop").guess(2))
    assert moves(1, "action", "text", "ms") == [("dropped", "Rude", 9000), ("guessed", "Mop", 2000)]


def test_a_challenge_turn_whose_card_is_dropped_is_still_one_turn():
    game = started(rules="challenge").deal("Sing", "Swear", kind=cards.GREEN)
    game.event(events.BEGIN, 1).drop("Sing").event(events.START).deal("Hop", kind=cards.GREEN)
    keep(game.event(events.BEGIN).event(events.MARK, 0, 4000).event(events.SCORE))
    assert moves(1, "turn", "reader", "action", "text") == [
        (1, "Ann", "dropped", "Swear"),
        (1, "Ann", "task", "Hop"),
    ]
    assert [line for line in shown(1) if line.startswith("Turn")] == ["Turn 1: Ann (A)"]
