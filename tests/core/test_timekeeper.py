"""A game's time, with no gadget: the test says what time it is."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mouthful_core import events
from mouthful_core.events import BUZZER, CLOCK, GUESS, PAUSE, RESUME, START, TIME_UP, WAS_BONUS
from mouthful_core.options import RULES, Options
from mouthful_core.referee import Referee
from mouthful_core.timekeeper import MOST_STOPWATCH_MS, NOTE_CLOCK_MS, Timekeeper


def keeper_after(rules, *moves):
    keeper = Timekeeper(Referee(Options(rules, players=4, sides=2)))
    for move in moves:
        assert keeper.play(move)
    return keeper


@pytest.fixture
def countdown():
    return keeper_after("original", START)


@pytest.fixture
def stopwatch():
    return keeper_after("challenge", START, events.NEXT_FRAME, events.BEGIN)


def codes(happened):
    return [code for code, _, _ in happened]


def after_a_cut(keeper, at_ms=0):
    """The referee holds just what the log would."""
    resumed = Timekeeper(keeper.referee, at_ms)
    return resumed, resumed.resume()


def test_the_buzzer_sounds_as_the_time_runs_out_and_the_turn_ends_a_second_later(countdown):
    assert BUZZER not in codes(countdown.advance(59_999))
    assert countdown.wait_ms() == 1
    assert countdown.advance(60_000) == ((BUZZER, 0, 0),)
    assert countdown.wait_ms() == 1000
    assert countdown.advance(60_999) == ()
    assert countdown.advance(61_000) == ((TIME_UP, 0, 0),)
    assert countdown.wait_ms() is None


def test_the_grace_second_counts_from_the_end_of_time_however_late_that_is_noticed(countdown):
    assert codes(countdown.advance(60_700)) == [BUZZER]
    assert countdown.wait_ms() == 300
    assert codes(keeper_after("original", START).advance(90_000)) == [BUZZER, TIME_UP]


def test_the_grace_second_takes_one_guess_and_nothing_else(countdown):
    countdown.play(GUESS)
    countdown.advance(60_500)
    assert not countdown.play(PAUSE) and not countdown.play(events.UNDO)
    assert countdown.play(GUESS)
    assert not countdown.play(GUESS)
    assert countdown.referee.game.scores == (2, 0)


@pytest.mark.parametrize(("rules", "waits"), [("original", True), ("free", False)])
def test_the_turn_waits_for_a_held_guess_only_if_it_may_be_a_bonus(rules, waits):
    keeper = keeper_after(rules, START)
    keeper.advance(60_900)
    keeper.play(GUESS)
    assert codes(keeper.advance(61_600, is_guess_held=True)) == ([] if waits else [TIME_UP])
    assert keeper.wait_ms() is None
    assert bool(keeper.play(WAS_BONUS)) == waits
    keeper.advance(61_600)
    assert (keeper.referee.game.turns, keeper.referee.game.scores) == (1, (1 + waits, 0))


def test_a_pause_takes_no_time_from_the_turn(countdown):
    countdown.advance(1234)
    assert countdown.play(PAUSE) == ((PAUSE, 0, 58_766),)
    countdown.advance(500_000)
    countdown.play(RESUME)
    countdown.advance(501_000)
    assert countdown.clock_ms() == 57_766


def test_a_running_clock_is_noted_for_the_log_when_no_move_has_done_so(countdown):
    countdown.advance(1000)
    countdown.play(GUESS)
    assert countdown.wait_ms() == NOTE_CLOCK_MS
    assert countdown.advance(999 + NOTE_CLOCK_MS) == ()
    assert countdown.advance(1000 + NOTE_CLOCK_MS) == ((CLOCK, 0, 59_000 - NOTE_CLOCK_MS),)


def test_either_clock_stays_paused_until_a_player_goes_on(countdown, stopwatch):
    for keeper in (countdown, stopwatch):
        keeper.advance(2000)
        assert keeper.pause() and not keeper.pause()
        keeper.advance(90_000)
        assert keeper.play(RESUME)
        keeper.advance(91_000)
    assert (countdown.clock_ms(), stopwatch.clock_ms()) == (57_000, 3000)


def test_a_stopwatch_stops_after_an_hour(stopwatch):
    stopwatch.advance(4_000_000)
    assert (stopwatch.clock_ms(), stopwatch.clock_direction()) == (MOST_STOPWATCH_MS, 0)
    assert stopwatch.wait_ms() is None


def test_a_power_cut_pauses_a_countdown_where_it_was_last_noted(countdown):
    countdown.advance(5000)
    countdown.advance(7000)
    resumed, happened = after_a_cut(countdown)
    assert happened == ((PAUSE, 0, 55_000),)
    assert resumed.is_resumed and resumed.play(RESUME) and not resumed.is_resumed


def test_a_power_cut_in_the_grace_second_ends_the_turn(countdown):
    countdown.advance(60_200)
    assert codes(after_a_cut(countdown)[1]) == [TIME_UP]


def test_a_power_cut_that_left_no_time_ends_the_turn(countdown):
    countdown.referee.play(CLOCK, 0, 0)
    assert codes(after_a_cut(countdown)[1]) == [BUZZER, TIME_UP]


def test_a_power_cut_pauses_a_stopwatch_and_undoing_a_mark_leaves_it_so(stopwatch):
    stopwatch.advance(9000)
    stopwatch.play(events.MARK)
    resumed, happened = after_a_cut(stopwatch, at_ms=100)
    assert happened == ((PAUSE, 0, 9000),)
    assert resumed.play(events.UNDO) and not resumed.play(events.MARK)
    resumed.advance(30_000)
    assert resumed.play(RESUME)
    resumed.advance(30_500)
    assert resumed.clock_ms() == 9500


_MOVES = [*range(START, events.FINISH + 1), WAS_BONUS, PAUSE, RESUME, events.UNDO]
_STEPS = st.one_of(
    st.tuples(st.sampled_from([START, GUESS, events.BEGIN]), st.just(0)),
    st.tuples(st.sampled_from(_MOVES), st.integers(0, 1)),
    st.integers(0, 7000),
    st.sampled_from(["pause", "cut"]),
)


@given(st.sampled_from(RULES), st.lists(_STEPS, min_size=20, max_size=80))
def test_what_it_returns_is_a_log_of_the_game_and_nothing_falls_due_unannounced(rules, steps):
    options = Options(rules, players=4, sides=2, turn_seconds=5)
    keeper, log = Timekeeper(Referee(options)), []
    for step in steps:
        if step == "cut":
            keeper, happened = after_a_cut(keeper)
        elif step == "pause":
            happened = keeper.pause()
        elif isinstance(step, int):
            wait_ms = keeper.wait_ms()
            happened = keeper.advance(keeper.now_ms + step)
            assert bool(happened) == (wait_ms is not None and step >= wait_ms)
        else:
            happened = keeper.play(*step)
        log += happened
    replayed = Referee(options)
    assert all(replayed.play(*event) for event in log)
    assert vars(replayed.game) == vars(keeper.referee.game)
