import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mouthful.simulator import gadget, script
from mouthful.system.errors import ProblemError
from mouthful_gadget.supervisor import Supervisor
from tests.support.simulated import play

GAME = "A\n" + ("go\n" + "wait 8\nA\n" * 6 + "wait 15\n") * 8 + "go\n"


@pytest.mark.parametrize(
    ("step", "limit"),
    [
        ("down A", "line 100001, the script has over 100,000 steps"),
        ("wait 604800", "over 100 hours of play"),
        ("powercut", "over 10,000 power cuts"),
        ("screenshot a.png", "over 2,000 screenshots"),
    ],
)
def test_what_would_take_too_long_is_refused_with_its_limit(step, limit):
    with pytest.raises(ProblemError, match=f"{limit}.*Split it"):
        script.parse(f"{step}\n" * 200_000)


def test_five_hundred_games_and_a_year_of_waits_are_within_the_limits():
    actions = script.parse(GAME * 500 + "wait 3600\n" * 24 * 365)
    assert sum(action.kind == "down" for action in actions) == 500 * 58


def test_blank_lines_and_comments_take_no_memory_and_are_counted():
    text = "\n## \r\n" * 100_000 + "jump"
    tracemalloc.start()
    try:
        with pytest.raises(ProblemError, match='Line 200001 of the script, "jump"'):
            script.parse(text)
        assert tracemalloc.get_traced_memory()[1] < len(text) / 10
    finally:
        tracemalloc.stop()


@given(st.lists(st.sampled_from(["A", "hold", "#", *" \t\n\r\f\x1f\xa0\u2028"])).map("".join))
def test_steps_are_the_lines_without_their_comments(text):
    lines = [line.partition("#")[0].strip() for line in text.splitlines()]
    found = [(script._line_at(text, offset), step) for offset, step in script._steps(text)]
    assert found == [(number, line) for number, line in enumerate(lines, 1) if line]


@pytest.mark.parametrize("has_screen", [True, False])
def test_leaping_over_sleep_saves_most_steps_and_changes_nothing(has_screen, monkeypatch):
    steps, step = [], Supervisor.step
    monkeypatch.setattr(Supervisor, "step", lambda self: steps.append(self) or step(self))
    day = "A, go, wait 86400.3, go, go, B, wait 70"
    leaping = play(day, seed=1, has_screen=has_screen)
    monkeypatch.setattr(gadget, "_LEAP_MS", 0)
    plodding = play(day, seed=1, has_screen=has_screen)
    assert leaping.files.contents == plodding.files.contents
    assert (leaping.ring(), leaping.screen()) == (plodding.ring(), plodding.screen())
    assert steps.count(plodding.supervisor) - steps.count(leaping.supervisor) > 7000
