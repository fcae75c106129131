"""The scoreboard of a gadget that has a guest list."""

import io

import pytest
from rich.console import Console

from mouthful.device.client import Link
from mouthful.scoreboard import terminal_view
from mouthful.scoreboard.status import Reading
from mouthful.scoreboard.view_model import as_line, scoreboard, teams_line
from tests.support.party import LONGEST, guests, numbered, party
from tests.support.simulated import go_on

FOUR = guests("Ann", "Bob", "Cy", "Di")
SEVEN = FOUR + guests("Ed", "Flo", "Gus")
SHORT = {"rounds": 1, "turn_seconds": 6}
A_WINS = "A, go, A, wait 7, go, wait 7"
A_WINS_OF_FIVE = A_WINS + ", go, wait 7" * 3
PLAYERS = "hold go" + ", next" * 5 + ", go"


def status_of(gadget):
    return Link(gadget.open_port()).status()


def board_of(status):
    return scoreboard(Reading().followed_by(status, 1), 1)


def board_after(steps, people=FOUR, **settings):
    return board_of(status_of(party(steps, guests=people, **{"cards": "paper"} | SHORT | settings)))


def drawn(board, width=80, height=24):
    console = Console(file=io.StringIO(), width=width, height=height)
    console.print(terminal_view.as_screen(board, console))
    return console.file.getvalue()


def test_the_reader_and_the_teams_are_named():
    board = board_after("B, go")
    assert (board.headline, teams_line(board)) == ("Cy reads for B", "A: Ann, Bob | B: Cy, Di")
    assert [side.reader for side in board.sides] == ["", "Cy"]


def test_a_latecomer_without_a_name_is_counted_and_called_by_number():
    board = board_after(f"A, {PLAYERS}" + ", next" * 4 + ", A, go")
    assert (board.headline, board.sides[0].people) == ("Team A, reader 3", ("Ann", "Bob", "1 more"))


@pytest.mark.parametrize(
    ("people", "steps", "told"),
    [
        (SEVEN, "A", "Ann performs | Get ready"),
        (SEVEN, "A, go, C, go", "Ann against Ed | Go!"),
        (SEVEN, "A, go, B, go, B", "Cy wins the duel | Ann against Cy"),
        (SEVEN, "A, go" + ", next" * 5 + ", go, A, B", "Caught: Ann, Cy / Di |"),
        (LONGEST, "B, go, C, go", "Шушаника МхитарE against Шушаника МхитарI |"),
        (SEVEN, "A, go, C, go, powercut", "Ann against Ed | Paused"),
    ],
)
def test_a_task_names_those_in_it(people, steps, told):
    assert told in as_line(board_after(steps, people, rules="challenge"))


@pytest.mark.parametrize(
    ("people", "rules", "steps", "headline"),
    [
        (FOUR, "original", A_WINS, "Ann and Bob win"),
        (LONGEST, "original", A_WINS_OF_FIVE, "Team A wins"),
        (FOUR[:2], "challenge", "A, go, next, go, A, go, go, next, go, go", "Ann wins"),
        (FOUR[:2], "challenge", "A" + ", go, next, go, go" * 2, "A draw: Ann, Bob"),
    ],
)
def test_winners_are_named_if_they_are_few(people, rules, steps, headline):
    assert board_after(steps, people, rules=rules).headline == headline


def test_the_evening_shows_at_game_over_and_between_games_but_not_in_play():
    gadget = party(f"{A_WINS}, go, {A_WINS}", guests=FOUR, cards="paper", **SHORT)
    wins = "This evening's wins: Ann 2, Bob 2, Cy 0, Di 0"
    assert as_line(board_of(status_of(gadget))).endswith(wins)
    between_games = board_of(status_of(go_on(gadget, "go")))
    assert "1. Bob 2 of 2 3. Cy 0 of 2" in " ".join(drawn(between_games).split())
    assert [row.leads for row in between_games.evening] == [True, True, False, False]
    assert board_of(status_of(go_on(gadget, "A"))).evening == ()


def test_draws_are_told_since_they_decide_places():
    board = board_after("A" + ", go, next, go, go" * 2, FOUR[:2], rules="challenge")
    assert [(row.out_of, row.leads) for row in board.evening] == [("of 1, 1 drawn", False)] * 2


def test_a_dropped_card_does_not_linger():
    gadget = party("A, go, A, wait 7", {"mine": numbered("Mop", 9)}, cards="mine", **SHORT)
    assert board_of(status_of(gadget)).card.startswith("Mop")
    assert board_of(status_of(go_on(gadget, "next, hold next"))).card == ""


def test_names_stay_text_in_a_terminal():
    names = ["[red]", "{x}", ":smile:", "[/b]"]
    screen = drawn(board_after(A_WINS, [{"name": name} for name in names]))
    assert "[red] and {x} win" in screen
    assert [screen.count(name) for name in names] == [3, 3, 2, 2]


def test_a_name_cannot_steer_the_terminal():
    status = status_of(party(A_WINS, guests=FOUR, cards="paper", **SHORT))
    status["game"]["names"]["B"][0] = status["evening"][0]["name"] = "\x1b[2J"
    assert drawn(board_of(status)).count(r"\x1b[2J") == 2


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("rules", "steps", "times"),
    [
        ("original", "A, go, A", 1),
        ("ultimate", "A, go, A", 1),
        ("challenge", "A, go, C, go, C", 1),
        ("original", A_WINS_OF_FIVE, 2),
        ("original", A_WINS_OF_FIVE + ", go", 1),
    ],
)
def test_twenty_long_names_fit_an_ordinary_terminal(rules, steps, times, language):
    status = status_of(party(steps, guests=LONGEST, rules=rules, cards="paper", **SHORT))
    if status["game"]:
        status["game"]["last_guessed"] = "Mop the balcony"
    screen = drawn(board_of(status | {"language": language}))
    assert len(screen.splitlines()) == 24
    assert min(screen.count(guest["name"]) for guest in LONGEST) == times


def test_a_small_terminal_keeps_the_scores_and_the_evenings_leaders():
    screen = drawn(board_after(A_WINS_OF_FIVE, LONGEST), 40, 12)
    assert "A\xa01, B\xa00" in screen
    assert screen.count(" 1 of 1") == 4


def test_plain_output_lists_the_teams_only_when_they_change(monkeypatch, capsys):
    boards = [board_after(steps) for steps in ("A", "A, go", f"A, {PLAYERS}, B, next, B, go")]
    monkeypatch.setattr(terminal_view, "_frames", lambda _: boards)
    terminal_view.show(None)
    assert [line for line in capsys.readouterr().out.splitlines() if line[1:2] == ":"] == [
        "A: Ann, Bob | B: Cy, Di",
        "B: Cy, Di, Bob, Ann",
    ]


@pytest.mark.parametrize(
    ("steps", "underlined"), [("", ["Ann", "Cy"]), (", A", ["Ann"]), (", B", ["Cy"])]
)
def test_both_duellists_are_underlined_until_one_has_lost(steps, underlined):
    board = board_after("A, go, B, go" + steps, SEVEN, rules="challenge")
    assert [side.reader for side in board.sides if side.reader] == underlined


def test_the_last_task_goes_when_the_next_card_is_drawn():
    decks = {"tasks": "kind,text\ngreen,Mop\ngreen,Pump\ngreen,Hum\n"}
    gadget = party("A, go, go, A, go", decks, rules="challenge", cards="tasks", guests=FOUR)
    assert board_of(status_of(gadget)).card in ("Mop", "Pump", "Hum")
    board = board_of(status_of(go_on(gadget, "go")))
    assert (board.frame, board.card_label, board.card) == ("green", "", "")
