import io
from dataclasses import replace

import pytest
from rich.console import Console

from mouthful.device.client import Link
from mouthful.scoreboard.big_digits import big_lines
from mouthful.scoreboard.status import Reading
from mouthful.scoreboard.terminal_view import as_screen
from mouthful.scoreboard.view_model import as_line, scoreboard
from mouthful.system.errors import ProblemError
from tests.support.simulated import play

RUNNING = {
    "id": "0123456789ab",
    "rules": "original",
    "turns": 3,
    "scores": [4, 12],
    "winners": [],
    "phase": "running",
    "side": "B",
    "reader": 2,
    "round": 2,
    "rounds": 4,
    "tie_break": False,
    "clock_ms": 6000,
    "clock_direction": -1,
    "turn_ms": 60000,
    "last_guessed": "Mop the balcony",
    "task": None,
    "names": {},
    "reader_name": None,
    "opponent_name": None,
}
STOPWATCH = {"rules": "challenge", "phase": "task", "turn_ms": 0, "clock_direction": 1}
LONGEST_TASK = "Mumble " * 33 + "to a stop"
CHALLENGE = {"rules": "challenge"}
DUEL = "A, go, C, go"


def reply(game, language="en", evening=None):
    return {"language": language, "game": game, "evening": evening}


def read(language="en", **changes):
    return Reading().followed_by(reply(RUNNING | changes, language), now_s=100)


def drawn(reading, width=80, height=24):
    console = Console(file=io.StringIO(), width=width, height=height)
    console.print(as_screen(scoreboard(reading, 100), console))
    return console.file.getvalue()


def status_after(steps):
    return Link(play(steps, CHALLENGE).open_port()).status()


def board_of(status):
    return scoreboard(Reading().followed_by(status, 100), 100)


def standing_out(board):
    return "".join(side.letter for side in board.sides if side.stands_out)


def test_a_turn_is_told_in_full():
    assert as_line(scoreboard(read(), 100)) == (
        "Original | Round 2 of 4 | Team B, reader 2 | Guess! | 0:06 | A 4, B 12 | "
        "Last guessed: Mop the balcony"
    )


@pytest.mark.parametrize(
    ("changes", "later_s", "clock", "is_urgent"),
    [
        ({}, 0.9, "0:06", False),
        ({}, 1.0, "0:05", True),
        ({"clock_ms": 300}, 1.0, "0:00", True),
        ({"clock_direction": 0, "phase": "paused"}, 1.5, "0:06", False),
        ({"clock_ms": 50_000}, 30, "0:48", False),
        (STOPWATCH | {"clock_ms": 59_500}, 0.6, "1:00", False),
    ],
)
def test_the_clock_runs_between_polls_but_not_far(changes, later_s, clock, is_urgent):
    board = scoreboard(read(**changes), 100 + later_s)
    assert (board.clock, board.is_urgent) == (clock, is_urgent)


def test_a_slow_reply_does_not_turn_the_clock_back_but_a_real_change_does():
    assert read().followed_by(reply(RUNNING | {"clock_ms": 5040}), 101).clock_ms(101) == 5000
    assert read().followed_by(reply(RUNNING | {"clock_ms": 9000}), 101).clock_ms(101) == 9000


def test_a_lost_gadget_leaves_its_score_and_a_still_clock():
    board = scoreboard(replace(read(), problem="Unplugged."), 105)
    assert (board.clock, board.sides[1].score) == ("0:06", 12)
    assert "not answering" in board.notice


def test_a_gadget_that_falls_silent_is_reported_before_the_link_gives_up():
    assert not scoreboard(read(), 101.5).notice
    assert "not answering" in scoreboard(read(), 102.5).notice
    assert not scoreboard(Reading(), 100).notice


@pytest.mark.parametrize(
    ("steps", "headline", "phase", "letters"),
    [
        ("A, go", "Player A", "Choosing a task", "A"),
        (DUEL, "A against C", "Go!", "AC"),
        (DUEL + ", A", "A wins the duel", "A against C", "A"),
        (DUEL + ", C", "C wins the duel", "A against C", "C"),
        (DUEL + ", C, hold A", "A against C", "Rematch!", "AC"),
        (DUEL + ", hold go", "A against C", "Paused", "AC"),
        (DUEL + ", powercut", "A against C", "Paused", "AC"),
    ],
)
def test_a_duel_is_told_as_it_stands(steps, headline, phase, letters):
    board = board_of(status_after(steps))
    assert (board.headline, board.phase, standing_out(board)) == (headline, phase, letters)
    assert (board.frame, board.task) == ("red", "RED +2 · A duel. The winner scores")


def test_other_frames_show_their_marks_until_the_turn_is_scored():
    marked = "A, go" + ", next" * 5 + ", go, A, D"
    assert "Player A | Go! | PURPLE -1 · Caught: A, D" in as_line(board_of(status_after(marked)))
    assert board_of(status_after(marked + ", go")).task == ""


@pytest.mark.parametrize(
    ("changes", "headline"),
    [
        ({"winners": ["B"]}, "Team B wins"),
        ({"winners": ["A"], "scores": [7]}, "Final score: 7"),
        ({"winners": ["A"], "rules": "challenge"}, "Player A wins"),
        ({"winners": ["A", "B"], "rules": "challenge"}, "A draw: A, B"),
    ],
)
def test_the_result_replaces_the_clock(changes, headline):
    board = scoreboard(read(phase="over", **changes), 100)
    assert (board.headline, board.clock) == (headline, "")
    assert [side.letter for side in board.sides if side.stands_out] == changes["winners"]


def test_it_speaks_the_gadgets_language_or_else_english():
    assert scoreboard(read("ru"), 100).progress == "Раунд 2 из 4"
    assert scoreboard(read("xx"), 100).progress == "Round 2 of 4"


@pytest.mark.parametrize(
    "game",
    [
        *(3, {}, RUNNING | {"scores": ["x"]}, RUNNING | {"clock_ms": None}),
        *(RUNNING | {"names": names} for names in (["Ann"], {"A": "Ann"}, {"A": [None]}, 3)),
        RUNNING | {"task": "red"},
        RUNNING | {"task": {"frame": "pink", "points": 1, "opponent": None, "marked": []}},
        RUNNING | {"rules": "chess"},
        RUNNING | {"phase": "asleep"},
        {key: value for key, value in RUNNING.items() if key != "task"},
        RUNNING | {"reader_name": ["Ann"]},
    ],
)
def test_a_strange_status_is_explained(game):
    with pytest.raises(ProblemError, match="mouthful flash"):
        Reading().followed_by(reply(game), 100)


@pytest.mark.parametrize("evening", [3, "", {}, ["Ann"], [{"name": "Ann"}], [{"name": None}]])
def test_a_strange_evening_is_explained(evening):
    with pytest.raises(ProblemError, match="mouthful flash"):
        Reading().followed_by(reply(None, evening=evening), 100)


def test_card_text_stays_text_in_a_terminal():
    assert r"[red]Pop[/b] :smile: \x1b[2J" in drawn(
        read(last_guessed="[red]Pop[/b] :smile: \x1b[2J")
    )


@pytest.mark.parametrize(("width", "height"), [(40, 14), (80, 24), (120, 32), (200, 60)])
def test_five_scores_and_the_card_fit_the_terminal(width, height):
    screen = drawn(read(scores=[-12, 0, 3, 45, 6]), width, height)
    assert len(screen.splitlines()) == height
    assert "Mop the balcony" in screen
    assert "…" not in screen


@pytest.mark.parametrize(("width", "height"), [(40, 16), (30, 40), (60, 24), (80, 24), (100, 32)])
@pytest.mark.parametrize("problem", ["", "Unplugged."])
def test_the_longest_task_is_whole_in_a_terminal(width, height, problem):
    reading = read(scores=[-100, 0, 3, 145, -6], last_guessed=LONGEST_TASK)
    screen = drawn(replace(reading, problem=problem), width, height)
    assert len(screen.splitlines()) == height
    assert LONGEST_TASK in " ".join(screen.split())
    assert ("not answering" in screen) == bool(problem)


def test_negative_scores_of_five_sides_are_whole_in_big_digits():
    screen = drawn(read(scores=[-12, 0, 3, 145, -6]))
    assert all(line.strip() in screen for line in big_lines("-12", 1) + big_lines("145", 1))
