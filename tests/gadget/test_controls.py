"""The edges of the controls that the worked games leave out."""

import pytest

from mouthful_core import paths
from tests.support.simulated import firmware, gadget_files, game_of, go_on, play, results, view_of

ULTIMATE, CHALLENGE = {"rules": "ultimate"}, {"rules": "challenge"}
SHORT = {"turn_seconds": 5, "rounds": 1}
CORRECT = "hold go, next, go"
END = "hold go, next, next, next, next, go"


@pytest.mark.parametrize(
    ("game", "steps", "scores", "turns"),
    [
        # The clock starts as GO is let go, half a second before its step ends.
        pytest.param({}, "A, go, wait 60.499, A", [1, 0], 1, id="late guess"),
        pytest.param({}, "A, go, wait 60.5, A", [0, 0], 1, id="a second late"),
        pytest.param({}, "A, go, wait 60.4, hold A", [2, 0], 1, id="late Bonus"),
        pytest.param({}, "A, go, wait 60.4, down A, wait 0.6", [1, 0], 0, id="hold undecided"),
        pytest.param({}, "A, go, wait 59.2, down A, wait 0.8, up A, wait 0.41, A", [3, 0], 1,
                     id="a hold across the buzzer, then the late guess"),
        pytest.param({}, "A, go, A, wait 59.1, back", [1, 0], 0, id="no undo after the buzzer"),
        pytest.param({}, "A, go, down A, wait 0.1, up A, wait 0.299, A", [1, 0], 0, id="double"),
        pytest.param({}, "A, go, down A, wait 0.1, up A, wait 0.3, A", [2, 0], 0, id="two taps"),
        pytest.param({}, "A, go, down A, wait 0.1, up A, wait 0.1, hold A", [1, 0], 0,
                     id="a double tap is no hold"),
        pytest.param({}, "A, down B, wait 0.05, up B, down go, wait 0.05, up go, wait 61, go, B",
                     [0, 1], 1, id="refused presses do not act"),
        pytest.param({}, "A, down go, wait 0.1, up go, wait 0.2, go, A", [1, 0], 0,
                     id="a double GO does not pause"),
        pytest.param({}, "A, go, down A, wait 0.699, up A, wait 1", [1, 0], 0, id="nearly a hold"),
        pytest.param({}, "A, go, A, down A, back, wait 1", [1, 0], 0, id="undone while held"),
        pytest.param({}, "A, go, A, go, hold A", [1, 0], 0, id="a refused press is no Bonus"),
        pytest.param({}, "A, go, wait 59.6, A, hold A", [1, 0], 1, id="nor after the buzzer"),
        pytest.param({}, "A, go, hold A, back", [0, 0], 0, id="a Bonus is one move"),
        pytest.param({"rules": "free"}, "A, go, hold A", [1, 0], 0, id="no Bonus in Free play"),
        pytest.param({}, "A, go, A, go, back, A, go, A", [1, 0], 0, id="undo keeps the pause"),
        pytest.param({}, "A, go, hold go, wait 90, back, A, go, A", [1, 0], 0, id="menu pauses"),
        pytest.param(ULTIMATE, "A, go, next, back, A, wait 31", [1, 0], 1, id="undone draw"),
        pytest.param(ULTIMATE | {"players": 3}, "A, go, next, A", [1], 0, id="no face-off alone"),
        pytest.param(ULTIMATE, "A, go, next, go, powercut, B", [0, 1], 1, id="cut in a face-off"),
        pytest.param({}, "A, go, A, wait 59.4, powercut", [1, 0], 1, id="cut after the buzzer"),
        pytest.param({}, "A, go, A, A, powercut, back", [1, 0], 0, id="undo after a cut"),
        pytest.param(CHALLENGE, "A, go, go, B, go, B, go", [0, 2, 0, 0], 1, id="red needs a rival"),
        pytest.param(CHALLENGE, "A, go, next" + ", hold next" * 3 + ", go, A, go", [1, 0, 0, 0], 1,
                     id="points go round"),
        pytest.param(CHALLENGE, "A, go" + ", next" * 5 + ", hold next, go, A, go", [-2, 0, 0, 0], 1,
                     id="purple points"),
        pytest.param(CHALLENGE, "A, go, B, go, B, hold A, back, go", [0, 2, 0, 0], 1,
                     id="undone Rematch"),
        pytest.param(CHALLENGE, "A, go, next, go, A, powercut, wait 90, go, go", [3, 0, 0, 0], 1,
                     id="marks outlive a cut"),
        pytest.param({}, f"A, {CORRECT}, B, next, next, A, back, go", [-1, 2], 0, id="correction"),
        pytest.param({}, f"A, go, A, {CORRECT}, next, go, back", [1, 0], 0, id="undone correction"),
    ],
)  # fmt: skip
def test_scores(game, steps, scores, turns):
    gadget = play(steps, game)
    (result,) = results(gadget)
    assert (result["scores"], result["turns"]) == (scores, turns)
    assert list(game_of(gadget).scores) == scores


def test_a_press_after_the_grace_second_is_refused_however_late_the_gadget_sees_both():
    gadget = play("A, go, A, wait 59.8")
    gadget.parts.now_ms += 300  # as in a flash erase
    gadget.set_button("A", True)
    assert (game_of(gadget).turns, game_of(gadget).scores) == (1, (1, 0))


def test_a_correction_at_game_over_changes_the_winner():
    gadget = play(f"A, go, A, wait 6, go, wait 6, {CORRECT}, B, next, next, go", SHORT)
    assert results(gadget) == [{"finished": True, "turns": 2, "scores": [1, 2], "winners": ["B"]}]


def test_a_game_ended_from_the_menu_stays_unfinished_and_is_not_resumed():
    gadget = play(f"A, go, A, {END}, go, powercut, B, go, B")
    assert [(game["finished"], game["scores"]) for game in results(gadget)] == [
        (False, [1, 0]),
        (False, [0, 1]),
    ]


def test_ending_asks_first():
    assert firmware(play(f"A, {END}, back")).director.match


@pytest.mark.parametrize("leaving", ["go", "powercut"])
def test_game_over_leads_home_with_the_same_line_up(leaving):
    gadget = play(f"next, A, go, A, wait 6, go, wait 6, {leaving}, B, wait 2", SHORT)
    assert game_of(gadget).options.rules == "ultimate"
    assert [game["finished"] for game in results(gadget)] == [True, False]


def test_set_up_asks_each_option_and_remembers_across_a_cut():
    gadget = play("go, next, go, go, next, go, next, go, next, next, go, go, powercut, B")
    line_up = game_of(gadget).options
    assert (line_up.players, line_up.gestures, line_up.first) == (5, True, 1)
    assert (line_up.turn_seconds, line_up.rounds) == (15, 2)


def test_without_a_screen_set_up_asks_only_for_players_and_cards_are_paper():
    gadget = play("go, next, next, go, C, go, hold C", {"cards": "auto"}, has_screen=False)
    assert game_of(gadget).scores == (0, 0, 2)


def test_a_choice_lasts_until_that_key_is_flashed_anew():
    gadget = play("next, go, next", {"players": 4})
    for flashed, chosen in (
        ({"players": 4, "rounds": 2}, 5),
        ({"players": 8}, 8),
        ({"players": 4}, 4),
    ):
        gadget.files.contents[paths.SETTINGS] = gadget_files(flashed)[paths.SETTINGS]
        values = firmware(go_on(gadget, "powercut, wait 1")).storage.settings.values
        assert (values["rules"], values["players"]) == ("ultimate", chosen)


def test_contact_bounce_is_one_press():
    bounce = "down A, wait 0.002, up A, wait 0.003, " * 3
    assert game_of(play(f"A, go, {bounce} down A, wait 0.5, up A, {bounce} wait 1")).scores == (
        1,
        0,
    )


def test_the_press_that_wakes_a_dark_gadget_does_nothing_else():
    gadget = play("A, wait 599")
    assert any(gadget.screen())
    go_on(gadget, "wait 1")
    assert not any(gadget.screen()) and not any(map(any, gadget.ring()))
    go_on(gadget, "hold go")
    assert any(gadget.screen()) and any(map(any, gadget.ring()))
    assert game_of(go_on(gadget, "go, A")).scores == (1, 0)


def test_it_never_goes_dark_with_the_clock_running():
    assert game_of(play("A, go, next, go, wait 1500, A, go", CHALLENGE)).scores == (3, 0, 0, 0)


def test_the_stopwatch_chirps_every_15_s():
    gadget = play("A, go, next, go", CHALLENGE)
    started_ms = gadget.now_ms - 500
    gadget.take_tones()
    chirps = [at_ms - started_ms for at_ms, hz in go_on(gadget, "wait 50").take_tones() if hz]
    assert chirps == pytest.approx([15_000, 30_000, 45_000], abs=100)


@pytest.mark.parametrize("meanwhile", ["wait 30", "hold go, back, wait 30"])
def test_after_a_cut_the_stopwatch_is_paused_and_go_goes_on(meanwhile):
    gadget = play(f"A, go, next, go, wait 10, powercut, {meanwhile}, A, next", CHALLENGE)
    assert (view_of(gadget).body, view_of(gadget).hints[0]) == ("Paused", ("GO", "go on"))
    assert (firmware(gadget).director.match.clock_ms(), game_of(gadget).marks) == (9400, ())
    assert firmware(go_on(gadget, "go")).director.match.clock_ms() == 9900
    assert game_of(gadget).phase == "task"


def test_the_buzzer_is_on_time_after_pauses_and_sound_can_be_turned_off():
    gadget = play("A, go, wait 7.777, go, wait 3, go")
    gadget.take_tones()
    due_ms = gadget.now_ms - 500 + 60_000 - 8377
    assert (due_ms, 4000) in go_on(gadget, "wait 60").take_tones()
    muted = play("hold go, next, go, back")
    muted.take_tones()
    assert not go_on(muted, "A, go, A, wait 61").take_tones()
