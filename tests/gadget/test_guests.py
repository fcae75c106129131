"""Seating people, and calling them by name."""

import pytest

from mouthful.device.client import Link
from tests.support.party import guests, party, party_files
from tests.support.simulated import firmware, game_of, go_on, view_of

SIX = guests("Ann:A", "Bob:A", "Cy:B", "Di:B", "Ed:B", "Flo:A")
QUICK = {"turn_seconds": 5, "cards": "paper"}
TURN = "go, wait 6"
PLAYERS = "hold go" + ", next" * 5 + ", go"
END = "hold go" + ", next" * 4 + ", go, go"


def teams(gadget):
    match = firmware(gadget).director.match
    return (match or firmware(gadget).storage.settings).teams()


def calls(gadget, turns):
    called = []
    for _ in range(turns):
        called.append(view_of(gadget).body)
        go_on(gadget, TURN)
    return called


def test_one_press_starts_a_game_in_which_each_reads_in_the_order_of_the_list():
    gadget = party("B", guests=SIX, **QUICK)
    assert calls(gadget, 4) == [
        "Cy reads for B",
        "Ann reads for A",
        "Di reads for B",
        "Bob reads for A",
    ]
    game = Link(gadget.open_port()).status()["game"]
    assert game["names"] == {"A": ["Ann", "Bob", "Flo"], "B": ["Cy", "Di", "Ed"]}
    assert (game["reader_name"], game["reader"]) == ("Ed", 3)


def test_set_up_shows_the_teams_and_a_team_button_starts_the_game():
    gadget = party("go", guests=SIX)
    assert (view_of(gadget).title, view_of(gadget).body) == (
        "Who plays?",
        "A: Ann, Bob, Flo\nB: Cy, Di, Ed",
    )
    assert game_of(go_on(gadget, "B")).side == 1


def test_with_no_screen_set_up_does_not_ask_who_plays():
    gadget = party("go, next, A", guests=SIX, screen="none")
    assert teams(gadget) == [["Ann", "Bob", "Flo"], ["Cy", "Di", "Ed"]]
    assert game_of(gadget).phase == "ready"


def test_only_go_saves_and_back_undoes_one_change_at_a_time():
    gadget = party("go, next, B, next, A, back", guests=SIX)
    assert (view_of(gadget).body, view_of(gadget).notes) == ("Bob", ["Plays for A (of 2)"])
    assert teams(go_on(gadget, "powercut"))[0] == ["Ann", "Bob", "Flo"]

    go_on(gadget, "go, next, B, next, A, back, go, powercut")
    assert teams(gadget) == [["Bob", "Flo"], ["Ann", "Cy", "Di", "Ed"]]
    assert view_of(go_on(gadget, "go, next, A, back, back")).body.startswith("A: Bob, Flo")


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ("C", "C has only one player:"),
        ("D, next, D, next, next, A", "C would have nobody:"),
        ("A, next, A, next, B, next, B", "Too few for this game:"),
    ],
)
def test_go_says_why_it_cannot_save(steps, reason):
    gadget = party(f"go, next, {steps}, go", guests=SIX)
    assert view_of(gadget).notes[0] == reason
    assert teams(gadget) == [["Ann", "Bob", "Flo"], ["Cy", "Di", "Ed"]]


def test_who_sits_out_is_remembered_in_every_game_and_the_teams_where_they_fit():
    gadget = party(guests=SIX + guests("Gus:B"))
    go_on(gadget, "go, next, A, next, C, next, C, next, A, next, next, next, go, back")
    three = [["Di", "Flo"], ["Ed", "Gus"], ["Bob", "Cy"]]
    assert teams(gadget) == three
    assert teams(go_on(gadget, "next")) == [["Bob", "Flo"], ["Cy", "Di", "Ed", "Gus"]]
    assert teams(go_on(gadget, "next")) == [["Bob", "Gus"], ["Cy"], ["Di"], ["Ed"], ["Flo"]]
    assert teams(go_on(gadget, "next, powercut")) == three


def test_leaving_during_ultimate_does_not_undo_the_three_teams():
    nine = guests(*(f"Guest {at}:{'ABC'[at % 3]}" for at in range(9)))
    gadget = party(f"next, A, {PLAYERS}, A, go, {END}", guests=nine)
    assert list(map(len, teams(gadget))) == [4, 4]
    assert list(map(len, teams(go_on(gadget, "next, next, next")))) == [2, 3, 3]


def test_too_few_cannot_be_shuffled():
    gadget = party("go, next, A, next, A, next, A, next, next, A", guests=guests("Al", "Bo", "Cy"))
    assert view_of(gadget).notes[0] == "Too few for this game:"


def test_back_straight_after_a_change_of_players_costs_nobody_a_point():
    gadget = party(f"A, go, A, wait 6, {PLAYERS}, B, go, back", guests=SIX, **QUICK)
    assert (view_of(gadget).body, game_of(gadget).scores) == ("Ann", (1, 0))
    assert game_of(go_on(gadget, "back, back")).scores == (0, 0)
    assert teams(gadget)[0] == ["Bob", "Flo"]


def test_the_list_of_players_goes_with_the_screen():
    gadget = party(f"A, {PLAYERS}", guests=SIX)
    gadget.oled.is_connected = False
    assert game_of(go_on(gadget, "wait 3, A, go")).phase == "running"
    assert teams(gadget)[0] == ["Ann", "Bob", "Flo"]


def test_a_changed_guest_list_seats_everyone_afresh():
    gadget = party("go, next, A, go", guests=SIX)
    gadget.files.contents |= party_files({"guests": SIX, "rounds": 2})
    assert teams(go_on(gadget, "powercut"))[0] == ["Bob", "Flo"]
    gadget.files.contents |= party_files({"guests": SIX + guests("Gus:B")})
    assert teams(go_on(gadget, "powercut"))[0] == ["Ann", "Bob", "Flo"]


def test_someone_else_is_called_by_number():
    gadget = party("go, next" + ", next" * 6 + ", A, next, A, go, A", guests=SIX, rounds=5, **QUICK)
    assert calls(gadget, 9)[6::2] == ["A, reader 4", "A, reader 5"]
    assert view_of(go_on(gadget, PLAYERS + ", next" * 7)).body == "Someone else #5"


def test_shuffling_shows_the_teams_that_go_then_saves():
    gadget = party("go, next" + ", next" * 7, guests=SIX)
    shown = {view_of(go_on(gadget, "A")).body for _ in range(8)}
    last = view_of(gadget).body
    assert len(shown) > 3
    assert view_of(go_on(gadget, "go")).body == last
    assert list(map(len, teams(gadget))) == [3, 3]


def test_in_challenge_a_letter_is_shared_and_they_perform_in_turn():
    gadget = party("A", guests=SIX, rules="challenge", cards="paper")
    assert (view_of(gadget).body, view_of(gadget).notes[1]) == (
        "Ann (A) performs",
        "No guessing: Flo",
    )
    go_on(gadget, "go, next, go, A, go" + ", go, next, go, go" * 4)
    assert view_of(gadget).body == "Flo (A) performs"
    assert game_of(go_on(gadget, "go, next, go, A, go")).scores == (6, 0, 0, 0, 0)


def test_in_challenge_the_letters_close_up_when_somebody_sits_out():
    gadget = party("go, next, next, B, go", guests=SIX[:4], rules="challenge")
    assert teams(gadget) == [["Ann"], ["Cy"], ["Di"]]


def test_a_number_of_players_is_shared_out_only_if_it_was_meant_for_challenge():
    assert game_of(party("A", rules="challenge", players=8)).options.sizes == (2, 2, 2, 1, 1)
    assert game_of(party("next, next, A", players=8)).options.sizes == (1,) * 5


def test_a_latecomer_reads_next_and_is_there_after_a_power_cut_and_in_the_next_game():
    gadget = party(f"go, next, A, go, A, go, A, wait 6, {PLAYERS}, A, go", guests=SIX, **QUICK)
    go_on(gadget, "powercut")
    assert calls(gadget, 4)[1::2] == ["Ann reads for A", "Flo reads for A"]
    assert game_of(gadget).scores == (1, 0)
    assert teams(go_on(gadget, END))[0] == ["Ann", "Bob", "Flo"]


def test_a_teams_last_member_cannot_leave_but_two_can_change_places():
    gadget = party(f"A, {PLAYERS}, A, go", guests=SIX[:2], rules="challenge")
    assert view_of(gadget).notes[0] == "A would have nobody:"
    go_on(gadget, "B, next, A, go, powercut")
    assert teams(gadget) == [["Bob"], ["Ann"]]


def test_players_cannot_change_in_a_turn():
    gadget = party(f"A, go, {PLAYERS}", guests=SIX)
    assert (view_of(gadget).body, view_of(gadget).notes) == ("Players", ["Only between turns"])


def test_a_guest_who_is_flashed_in_mid_game_can_join_it():
    gadget = party(f"A, {TURN}", guests=SIX, **QUICK)
    gadget.files.contents |= party_files({"guests": guests("Zoe:A") + SIX[1:]} | QUICK)
    go_on(gadget, f"powercut, {PLAYERS}, B, go")
    assert teams(gadget) == [["Ann", "Bob", "Flo"], ["Cy", "Di", "Ed", "Zoe"]]
    assert view_of(gadget).body == "Zoe reads for B"


def test_a_turn_is_in_its_readers_language_and_all_else_in_the_gadgets():
    listed = [{"name": "Galina", "language": "ru"}, *guests("Mia", "Tom", "Lev")]
    gadget = party("A", guests=listed, turn_seconds=5, rounds=1)
    assert view_of(gadget).body == "За A читает Galina"
    assert not view_of(go_on(gadget, "go, A")).body.isascii()
    assert view_of(go_on(gadget, "hold go")).title == "Menu"
    assert view_of(go_on(gadget, "back, powercut")).body == "Пауза"
    assert view_of(go_on(gadget, TURN)).body == "Tom reads for B"
    assert view_of(go_on(gadget, "go")).body.isascii()
    assert view_of(go_on(gadget, "wait 6")).body == "A wins!\nGalina, Mia"
