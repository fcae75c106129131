"""Games of each kind, played on the simulated gadget and pulled.

The figures were worked out from the scripts. A tap takes 0.6 s and a hold 1.5 s; a team button
acts at the start of its tap, and GO and NEXT 0.1 s into it.
"""

import pytest

from mouthful.device.client import Link
from mouthful.history.store.games import open_history
from mouthful.history.store.pull import pull_from
from mouthful.history.views.report.page import figures_of
from tests.support.logs import listed, mouthful, moves, shown
from tests.support.simulated import play

MOP, PLATYPUS, LIGHTHOUSE = "Mop the balcony", "Утконос", "Маяк"
ONE_SHORT_ROUND = {"rounds": 1, "turn_seconds": 20}
EVENING = [
    (
        """A, go, wait 2.5, A, wait 1.4, A, wait 21,
        go, wait 4.5, B, hold go, next, go, B, next, go, go, wait 21,
        go, wait 3.5, A, back, wait 4.8, A, wait 11,   go, wait 19.8, B, wait 1,
        go, wait 21,                                   go, wait 0.5, B, wait 20""",
        ONE_SHORT_ROUND,
        MOP,
    ),
    (
        """A, go, wait 4.5, hold A, wait 1.4, next, go, A, go, wait 1.5, A, next, go, B,
        go, wait 5.5, B, wait 31""",
        {"rules": "ultimate", "rounds": 1},
        None,
    ),
    (
        "B, go, wait 11.4, next, wait 1.5, B, wait 20, go, wait 21",
        {"rules": "free", **ONE_SHORT_ROUND},
        PLATYPUS,
    ),
    ("A, go, wait 21, go, wait 12", {"rules": "free", **ONE_SHORT_ROUND}, LIGHTHOUSE),
    (
        """A, go, B, go, wait 4.5, B, hold A, go, wait 1.5, A, go,
        go, next, next, go, wait 2.5, A, C, go,
        go, next, next, next, next, next, go, A, go""",
        {"rules": "challenge", "players": 3, "rounds": 1},
        None,
    ),
]


@pytest.fixture(scope="module")
def gadgets():
    return [play(*game) for game in EVENING]


@pytest.fixture(autouse=True)
def pulled(home, gadgets):
    for gadget in gadgets:
        pull_from(Link(gadget.open_port()))
    mouthful("name", "1-4", "A=Ann,Bob", "B=Cy,Di")
    mouthful("name", "5", "A=Di", "B=Ann", "C=Bob")


def test_the_results_come_in_playing_order():
    keys = ("rules", "finished", "turns", "scores", "winners", "replayed", "damage")
    assert [tuple(game[key] for key in keys) for game in listed()] == [
        ("original", True, 6, [3, 4], ["B"], None, None),
        ("ultimate", True, 2, [4, 2], ["A"], None, None),
        ("free", True, 2, [0, 1], ["B"], None, None),
        ("free", False, 1, [0, 0], [], None, None),
        ("challenge", True, 3, [2, 1, 1], ["A"], None, None),
    ]


def test_original_with_a_correction_an_undo_a_late_guess_and_two_tie_breaks():
    assert moves(1, "turn", "tie_break", "reader", "action", "ms", "late", "points") == [
        (1, False, "Ann", "guessed", 3000, False, [1, 0]),
        (1, False, "Ann", "guessed", 2000, False, [1, 0]),
        (1, False, "Ann", "missed", 15_000, False, [0, 0]),
        (2, False, "Cy", "guessed", 5000, False, [0, 1]),
        (2, False, "Cy", "correction", None, False, [0, 1]),
        (2, False, "Cy", "missed", 15_000, False, [0, 0]),
        (3, True, "Bob", "guessed", 10_000, False, [1, 0]),
        (3, True, "Bob", "missed", 10_000, False, [0, 0]),
        (4, True, "Di", "guessed", 20_000, True, [0, 1]),
        (5, True, "Ann", "missed", 20_000, False, [0, 0]),
        (6, True, "Cy", "guessed", 1000, False, [0, 1]),
        (6, True, "Cy", "missed", 19_000, False, [0, 0]),
    ]
    lines = shown(1)
    assert {"Tie-break 2", "Turn 4: Di (B)", "correction B +1", "Result: B won"} < set(lines)
    assert f"20.0 s guessed at the buzzer B +1 {MOP}" in lines


def test_ultimate_with_a_paper_bonus_and_face_offs():
    assert moves(2, "turn", "action", "who", "kind", "text", "ms", "points") == [
        (1, "guessed", ["A"], "bonus", None, 5000, [2, 0]),
        (1, "faceoff", ["A"], "faceoff", None, None, [1, 0]),
        (1, "guessed", ["A"], "normal", None, 2000, [1, 0]),
        (1, "faceoff", ["B"], "faceoff", None, None, [0, 1]),
        (2, "guessed", ["B"], "normal", None, 6000, [0, 1]),
    ]
    assert "face-off: B won B +1 paper card" in shown(2)


def test_free_play_with_a_pass_and_never_the_card_in_hand():
    assert moves(3, "side", "action", "text", "ms") == [
        ("B", "passed", PLATYPUS, 12_000),
        ("B", "guessed", PLATYPUS, 2000),
        ("B", "missed", PLATYPUS, 6000),
        ("A", "missed", PLATYPUS, 20_000),
    ]
    assert moves(4, "turn", "action") == [(1, "missed")]


def test_challenge_with_a_rematch():
    assert moves(5, "reader", "action", "who", "opponent", "kind", "ms", "points") == [
        ("Di", "duel", ["B"], "B", "red", 5000, [0, 0, 0]),
        ("Di", "rematch", ["A"], None, None, None, [0, 0, 0]),
        ("Di", "duel", ["A"], "B", "red", 2000, [2, 0, 0]),
        ("Ann", "task", ["A", "C"], None, "yellow", 4300, [1, 1, 1]),
        ("Bob", "task", ["A"], None, "purple", 1200, [-1, 0, 0]),
    ]
    assert {"Di spent the Rematch", "1.2 s Di caught A -1 paper card (purple)"} < set(shown(5))


def test_a_dealt_card_is_told_by_the_text_that_was_chosen():
    deck = "kind,text,text2\ngreen,Whistle any tune,Hop like a wombat\n"
    gadget = play("A, go, next, go, A, go", {"rules": "challenge", "players": 2}, deck)
    pull_from(Link(gadget.open_port()))
    assert moves(6, "text", "points") == [("Hop like a wombat", [3, 0])]


def test_the_statistics():
    with open_history() as history:
        figures = figures_of(history, history.entries())
    assert [(each.name, each.wins, each.played) for each in figures.ranking.rows] == [
        ("Di", 3, 4),
        ("Cy", 2, 3),
        ("Ann", 1, 4),
        ("Bob", 1, 4),
    ]
    read = [(r.name, r.turns_read, r.cards_guessed, r.reading_ms) for r in figures.readers]
    assert read == [
        ("Cy", 4, 4, 90_000),
        ("Ann", 5, 4, 90_700),
        ("Bob", 1, 1, 20_000),
        ("Di", 1, 1, 20_000),
    ]
    assert [each.name for each in figures.champions() + figures.clearest_readers()] == ["Di", "Cy"]
    assert [record.guess for record in figures.fastest] == [
        (1000, 1, 1, MOP),
        (2000, 1, 1, PLATYPUS),
    ]
    assert [(each.card.text, each.held_ms) for each in figures.stumpers] == [(LIGHTHOUSE, 20_000)]
