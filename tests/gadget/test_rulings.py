"""What the table decides: who goes first, whether a card was guessed, and finishing early."""

import pytest

from mouthful.device.client import Link
from mouthful.history.store.pull import pull_from
from tests.support.logs import moves, shown
from tests.support.party import guests, party
from tests.support.simulated import firmware, game_of, go_on, results, view_of

BONUSES = {"mine": "kind,text\n" + "".join(f"bonus,mop x{n}\n" for n in range(9))}
QUICK = {"turn_seconds": 5, "cards": "mine", "guests": guests("Ann", "Bob", "Cy", "Di")}
# A guesses a card, passes one, and has a third in hand at the buzzer.
TURN = "A, go, A, next, wait 6"
ENDING = "hold go" + ", next" * 4 + ", go"


def notes(gadget):
    return [tuple(view_of(gadget, beat).notes) for beat in range(8)]


@pytest.mark.parametrize(
    ("rules", "said"),
    [("original", "their teeth longest ago"), ("challenge", "The youngest goes first")],
)
def test_the_first_turn_says_who_starts_and_a_hold_makes_it_so(rules, said):
    gadget = party("A, B", rules=rules)
    assert (view_of(gadget).notes[1], game_of(gadget).side) == (said, 0)
    assert game_of(go_on(gadget, "hold B, powercut")).waiting[0] == game_of(gadget).side == 1
    assert game_of(go_on(gadget, "back")).side == 0


def test_who_went_first_begins_every_round_and_cannot_be_changed_later():
    gadget = party("A, hold B, go, wait 6, hold B, go, wait 6, hold A", BONUSES, **QUICK)
    assert (game_of(gadget).round, game_of(gadget).side) == (2, 1)
    assert "teeth" not in str(notes(gadget))


@pytest.mark.parametrize(("rules", "asks"), [("original", True), ("free", False)])
def test_only_games_with_mouthpieces_speak_of_them(rules, asks):
    gadget = party(rules=rules, rounds=1, players=3, turn_seconds=5)
    for steps in ("wait 1", "A", "go, wait 6"):
        assert ("mouthpieces" in str(notes(go_on(gadget, steps))).lower()) == asks


def test_a_hold_turns_the_card_shown_and_the_score_and_the_history_follow():
    gadget = party(f"{TURN}, next, hold B, A", BONUSES, **QUICK)
    assert (view_of(gadget).title, game_of(gadget).scores) == ("Guessed", (2, 0))
    assert view_of(go_on(gadget, "hold A")).title == "Not guessed"
    assert view_of(go_on(gadget, "next, hold A")).title == "Guessed"
    go_on(gadget, "next, hold A, hold A, hold A, powercut")

    assert ("A:4  B:0", "Last turn: A+4") in notes(gadget)
    pull_from(Link(gadget.open_port()))
    assert moves(1, "action", "points") == [("missed", [0, 0]), *[("guessed", [2, 0])] * 2]
    assert ["ruled not guessed" in line for line in shown(1) if "mop" in line] == [1, 0, 0]


def test_back_takes_a_ruling_back_before_the_guess():
    gadget = party(f"{TURN}, next, hold A, back, back", BONUSES, **QUICK)
    assert (game_of(gadget).scores, view_of(go_on(gadget, "next")).title) == ((2, 0), "Guessed")


def test_a_ruling_on_the_last_turn_changes_who_won():
    gadget = party(f"{TURN}, go, B, B, wait 6", BONUSES, rounds=1, **QUICK)
    assert game_of(gadget).winners == (1,)
    assert game_of(go_on(gadget, "next, hold B")).is_tie_break()
    go_on(gadget, "next, hold B, go")
    assert results(gadget) == [{"finished": True, "turns": 2, "scores": [2, 0], "winners": ["A"]}]
    assert firmware(gadget).storage.tally().standings((), False)[0] == (1, "Ann", [1, 0, 1])


def test_a_dropped_card_and_a_head_to_head_card_cannot_be_overruled():
    gadget = party(f"{TURN}, next, hold next, hold A, next, back, hold A", BONUSES, **QUICK)
    assert game_of(gadget).scores == (2, 0)
    faceoff = {"mine": "kind,text,text2\nfaceoff,mop,pump\n"}
    gadget = party("A, go, go, B, next, hold A, hold B", faceoff, rules="ultimate", **QUICK)
    assert (view_of(gadget).title, game_of(gadget).scores) == ("Head-to-Head", (0, 1))


@pytest.mark.parametrize(
    ("steps", "winners"),
    [(TURN, ["A"]), (f"{TURN}, go, B", ["A", "B"]), (f"{TURN}, go, B, B", ["B"])],
)
def test_a_game_that_is_finished_with_these_scores_counts_and_level_sides_draw(steps, winners):
    gadget = party(f"{steps}, {ENDING}, next", BONUSES, **QUICK)
    assert view_of(gadget).body == "Finish with these scores?"
    assert view_of(go_on(gadget, "go")).title == "Game over"
    [result] = results(go_on(gadget, "powercut"))
    assert (result["finished"], result["winners"]) == (True, winners)
    assert [
        record[2] for _, _, record in firmware(gadget).storage.tally().standings((), False)
    ] == [1] * 4


def test_the_card_in_hand_at_an_early_finish_is_not_held_against_its_reader():
    gadget = party(f"A, go, A, {ENDING}, next, go, wait 2", BONUSES, **QUICK)
    pull_from(Link(gadget.open_port()))
    assert moves(1, "action") == [("guessed",)]
    assert "The table finished it early, with the scores as they stood." in shown(1)


def test_next_again_abandons_the_game_after_all():
    [result] = results(party(f"{TURN}, {ENDING}, next, next, go", BONUSES, **QUICK))
    assert not result["finished"]


def test_back_reopens_a_game_that_was_finished_in_mid_turn():
    gadget = party(f"A, go, A, {ENDING}, next, go, next, next, hold A", BONUSES, **QUICK)
    assert game_of(gadget).scores == (4, 0)
    pull_from(Link(gadget.open_port()))
    assert moves(1, "action") == [("guessed",)] * 2
    go_on(gadget, "next, back, back")
    assert (game_of(gadget).phase, game_of(gadget).scores) == ("paused", (2, 0))
    assert game_of(go_on(gadget, "go, A")).scores == (4, 0)
