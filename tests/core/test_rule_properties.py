"""Any events at the referee, against invariants written from the rules alone."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mouthful_core import cards, events, options
from mouthful_core.game import OVER
from mouthful_core.referee import Referee, new_game
from mouthful_core.rulebooks import BY_NAME
from tests.support.strategies import LONG_RUNS, examples, picked, rows_of_bytes

MOVES = range(events.START, events.TAKE_POINT + 1)
OTHERS = (*range(events.DEAL, events.UNDO), events.DISCARD, events.UNDO)
CORRECTIONS = (events.ADD_POINT, events.TAKE_POINT)
# Few games ever end unless these are likelier than undo.
TURN_STEPS = (events.START, events.GUESS, events.GUESS, events.BUZZER, events.TIME_UP)
TASK_STEPS = (events.START, events.OPPONENT, events.BEGIN, events.SCORE)
FACES = [
    cards.face_of(cards.pack(kind, cards.USUAL_POINTS[kind], "", ("a", "b")))
    for kind in range(len(cards.KIND_NAMES))
]


@st.composite
def line_ups(draw, rules):
    buttons = draw(st.integers(2, 5))
    players = draw(st.integers(BY_NAME[rules].fewest_players, BY_NAME[rules].most_players))
    sides = options.side_count(rules, players, buttons)
    first, rounds = draw(st.integers(0, sides - 1)), draw(st.integers(0, 3))
    return options.Options(rules, players, sides, first, 0, rounds, False, draw(st.booleans()))


def stream_of(codes, rows):
    """Events in any order, most of which the rules will refuse."""
    for first, second, third in rows:
        code = picked(codes, first)
        if code == events.DEAL:
            yield code, picked(FACES, second), 99
        else:
            yield code, picked(range(5), second), 1 + third * 117


def standing(game):
    """All of a game but its clock, and whether that is paused."""
    state = vars(game) | {"clock_ms": 0, "card": game.card and vars(game.card)}
    state["phase"] = game.phase.replace("paused", "running")
    return {key: value for key, value in state.items() if key != "paper_in_use"}


def check_invariants(line_up, stream, may_correct):
    """Returns the game as it ended."""
    archive = []
    referee = Referee(line_up, archive)
    most_turns = 0
    for event in stream:
        before = referee.game.copy()
        was_taken = referee.play(*event)
        game = referee.game
        if not was_taken:
            assert vars(game) == vars(before)
            continue
        assert bool(game.winners) == (game.phase == OVER)
        leaders = tuple(side for side, score in enumerate(game.scores) if score == max(game.scores))
        assert game.winners in ((), leaders)
        if game.winners:
            assert min(game.turns_by_side) >= line_up.rounds
            assert len(leaders) == 1 or not line_up.rulebook.plays_off_ties
        if game.round <= line_up.rounds:
            assert game.side == (line_up.first + game.turns) % line_up.sides
        assert 1 <= game.reader() <= line_up.sizes[game.side]
        if not may_correct and not line_up.rulebook.has_tasks:
            assert min(game.scores) >= 0
            assert event[0] == events.UNDO or all(map(int.__ge__, game.scores, before.scores))
        most_turns = max(most_turns, game.turns)
        assert game.turns >= most_turns - 1, "undo reached too far"

    retold = new_game(line_up)
    for event in archive + referee.recent_events():
        retold.apply(*event)
    assert standing(retold) == standing(referee.game)
    return referee.game


@pytest.mark.parametrize("rules", options.RULES)
@pytest.mark.parametrize("may_correct", [False, True])
def test_invariants(rules, may_correct):
    codes = [code for code in (*MOVES, *OTHERS) if may_correct or code not in CORRECTIONS]
    hurried = codes + 6 * list(TASK_STEPS if BY_NAME[rules].has_tasks else TURN_STEPS)
    games = []

    @examples(50, LONG_RUNS)
    @given(line_ups(rules), rows_of_bytes(3, 2500))
    def check(line_up, rows):
        check_invariants(line_up, stream_of(codes, rows), may_correct)
        games.append(check_invariants(line_up, stream_of(hurried, rows), may_correct))

    check()
    assert any(game.winners for game in games), "the streams must reach the end of a game"


@pytest.mark.parametrize("rules", options.RULES)
def test_undo_right_after_a_move_restores_the_game(rules):
    undone = []

    @examples(50, LONG_RUNS)
    @given(line_ups(rules), rows_of_bytes(3, 1500), st.integers(2, 5))
    def check(line_up, rows, undo_every):
        referee = Referee(line_up)
        for number, event in enumerate(stream_of((*MOVES, *OTHERS[:-1]), rows)):
            before = referee.game.copy()
            is_move = referee.play(*event) and events.is_move(event[0])
            if is_move and number % undo_every == 0 and referee.play(events.UNDO, 0, event[2]):
                assert standing(referee.game) == standing(before)
                undone.append(event)

    check()
    assert undone


@pytest.mark.parametrize(
    ("rules", "players", "buttons", "sizes"),
    [
        ("original", 3, 5, [3]),
        ("original", 5, 5, [2, 3]),
        ("original", 9, 5, [2, 2, 2, 3]),
        ("original", 10, 5, [2, 2, 2, 2, 2]),
        ("free", 10, 3, [3, 3, 4]),
        ("ultimate", 3, 5, [3]),
        ("ultimate", 9, 5, [5, 4]),
        ("challenge", 3, 5, [1, 1, 1]),
        ("challenge", 8, 5, [2, 2, 2, 2]),
        ("challenge", 7, 5, [2, 2, 3]),
        ("challenge", 3, 2, [1, 2]),
    ],
)
def test_teams(rules, players, buttons, sizes):
    line_up = options.Options(rules, players, options.side_count(rules, players, buttons))
    assert [line_up.sizes[side] for side in range(line_up.sides)] == sizes


def test_a_team_of_three_reads_1_2_3_1():
    referee, readers = Referee(options.Options("original", 3, 1)), []
    while not referee.game.winners:
        readers.append(referee.game.reader())
        for code in (events.START, events.BUZZER, events.TIME_UP):
            assert referee.play(code, 0, 0)
    assert readers == [1, 2, 3, 1]


def test_the_memory_for_undo_is_bounded_but_holds_two_busy_turns():
    referee = Referee(options.Options("free", 4, 2))
    referee.play(events.START, 0, 0)
    for _ in range(5000):
        referee.play(events.GUESS, 0, 1)
    undone = 0
    while referee.play(events.UNDO, 0, 1):
        undone += 1
    assert 420 <= undone <= 480
    assert referee.game.scores == (5000 - undone, 0)
