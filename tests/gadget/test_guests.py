"""Seating people, and calling them by name."""

import pytest

from mouthful.device.client import Link
from mouthful_core import seating
from tests.support.party import guests, party, party_files
from tests.support.simulated import firmware, game_of, go_on, results, to_game, view_of

SIX = guests("Ann:A", "Bob:A", "Cy:B", "Di:B", "Ed:B", "Flo:A")
QUICK = {"turn_seconds": 5, "cards": "paper"}
TURN = "go, wait 6"
PLAYERS = "hold go" + ", next" * 5 + ", go"
END = "hold go" + ", next" * 4 + ", go, go"
NEW_EVENING = "hold go" + ", next" * 4 + ", go"


def teams(gadget):
    match, settings = firmware(gadget).director.match, firmware(gadget).storage.settings
    names = [guest.name for guest in settings.guests]
    return match.teams() if match else seating.teams(names, settings.seating())


def flash(gadget, listed, **settings):
    gadget.files.contents |= party_files({"guests": listed} | settings)
    return go_on(gadget, "powercut")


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


def test_with_no_screen_guests_sit_out_and_join():
    gadget = party("go, next, A, go, A", guests=SIX, screen="none", **QUICK)
    assert teams(gadget) == [["Bob", "Flo"], ["Cy", "Di", "Ed"]]
    assert teams(go_on(gadget, f"{TURN}, {PLAYERS}, B, go"))[1] == ["Cy", "Di", "Ed", "Ann"]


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
        ("next, C, next, next", ("Bob", "Would be alone in C:")),
        ("A, next, A, next, B, next, B", ("Di", "Too few for this game:")),
    ],
)
def test_go_says_why_it_cannot_save(steps, reason):
    gadget = party(f"go, next, {steps}, go", guests=SIX)
    assert (view_of(gadget).body, view_of(gadget).notes[0]) == reason
    assert teams(gadget) == [["Ann", "Bob", "Flo"], ["Cy", "Di", "Ed"]]


def test_the_letters_close_up_over_a_team_with_nobody():
    gadget = party("go, next, D, next, D, next, next, A, go", guests=SIX)
    assert teams(gadget) == [["Di", "Flo"], ["Cy", "Ed"], ["Ann", "Bob"]]


def test_who_sits_out_is_remembered_in_every_game_and_the_teams_where_they_fit():
    gadget = party(guests=SIX + guests("Gus:B"))
    go_on(gadget, "go, next, A, next, C, next, C, next, A, next, next, next, go, back")
    three = [["Di", "Flo"], ["Ed", "Gus"], ["Bob", "Cy"]]
    assert teams(gadget) == three
    assert teams(go_on(gadget, "next")) == [["Bob", "Flo"], ["Cy", "Di", "Ed", "Gus"]]
    assert teams(go_on(gadget, "next")) == three
    assert teams(go_on(gadget, "next, powercut")) == three
    assert view_of(gadget).notes[0] == "Sitting out: 1"


def test_leaving_during_ultimate_does_not_undo_the_three_teams():
    nine = guests(*(f"Guest {at}:{'ABC'[at % 3]}" for at in range(9)))
    gadget = party(f"next, A, {PLAYERS}, A, go, {END}", guests=nine)
    assert list(map(len, teams(gadget))) == [4, 4]
    assert list(map(len, teams(go_on(gadget, to_game("original", after="ultimate"))))) == [2, 3, 3]


def test_too_few_cannot_be_shuffled():
    gadget = party("go, next, A, next, A, next, A, next, next, A", guests=guests("Al", "Bo", "Cy"))
    assert view_of(gadget).notes[0] == "Too few for this game:"


def test_back_straight_after_a_change_of_players_costs_nobody_a_point():
    gadget = party(f"A, go, A, wait 6, {PLAYERS}, B, go, back", guests=SIX, **QUICK)
    assert (view_of(gadget).body, game_of(gadget).scores) == ("Ann", (1, 0))
    assert game_of(go_on(gadget, "back, back")).scores == (0, 0)
    assert teams(gadget)[0] == ["Bob", "Flo"]


def test_those_still_on_a_new_list_keep_their_seats_and_a_new_name_is_playing():
    gadget = party("go, next, A, next, next, A, go", guests=SIX)
    assert teams(gadget) == [["Bob", "Cy", "Flo"], ["Di", "Ed"]]
    listed = guests("Gus:B", "ANN:A", "bob:A", "cy:B") + SIX[3:]
    assert teams(flash(gadget, listed)) == [["bob", "cy", "Flo"], ["Gus", "Di", "Ed"]]


def test_a_changed_letter_prevails_over_the_saved_teams_but_not_over_sitting_out():
    gadget = party("go, next, A, next, next, A, go", guests=SIX)
    listed = SIX[:4] + guests("Ed:A", "Flo:A")
    assert teams(flash(gadget, listed)) == [["Bob", "Ed", "Flo"], ["Cy", "Di"]]


def test_seats_that_the_gadget_gave_are_kept_once_they_have_been_played_in():
    four, more = guests("Al", "Bo", "Cy", "Di"), guests("Yan", "Zoe")
    assert teams(flash(party(guests=four), more[:1] + four))[0] == ["Yan", "Al"]
    gadget = flash(party(f"A, {END}", guests=four), more[:1] + four + more[1:])
    assert teams(gadget) == [["Al", "Bo"], ["Cy", "Di"], ["Yan", "Zoe"]]


def test_a_game_in_play_keeps_its_names_and_languages_and_the_next_has_the_new_ones():
    listed = [{"name": "Galena", "language": "ru"}, *guests("mia", "Tom", "Lev", "Ann")]
    gadget = party("A", guests=listed, turn_seconds=5)
    flash(gadget, guests("Galina", "Mia", "Tom", "Lev", "Ann"), turn_seconds=5)
    assert view_of(gadget).body == "За A читает Galena"
    assert not view_of(go_on(gadget, "go, wait 0.1")).body.isascii()

    go_on(gadget, f"wait 6, {PLAYERS}, next")
    assert (view_of(gadget).body, view_of(gadget).notes) == ("Mia", ["Plays for A (of 2)"])
    assert teams(go_on(gadget, "next, B, go")) == [["Galena", "mia"], ["Lev", "Ann"]]
    assert teams(go_on(gadget, END)) == [["Galina", "Mia"], ["Lev", "Ann"]]


def test_ten_in_two_teams_all_read_and_set_up_says_who_would_not():
    ten = guests(*(f"Guest {at}:{'AB'[at % 2]}" for at in range(10)))
    gadget = party("A", guests=ten, **QUICK)
    assert view_of(gadget).title == "Round 1/5"
    assert len(set(calls(gadget, 10))) == 10

    gadget = party(guests=ten, rounds=3)
    assert view_of(gadget, 1).notes[0] == "Will get no turn: 4"
    assert view_of(go_on(gadget, "go, " * 5)).notes == ["House rule", "Will get no turn: 4"]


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


def test_challenge_for_eight_is_played_in_pairs_and_each_performs_twice():
    names = [f"Guest {at}" for at in range(8)]
    gadget = party("A", guests=guests(*names), rules="challenge", cards="paper")
    assert view_of(gadget, 1).notes[1] == "No guessing: Guest 1"
    performers = []
    while not game_of(gadget).winners:
        performers.append(firmware(gadget).director.match.reader_name())
        go_on(gadget, "go, next, go, go")
    assert sorted(performers) == sorted(names * 2)


def test_in_challenge_each_has_a_button_again_as_soon_as_there_are_enough():
    gadget = party("go, next, B, go", guests=SIX[:4], rules="challenge")
    assert view_of(gadget).notes[0] == "Shares B: give each"
    go_on(gadget, f"back, A, go, A, {PLAYERS}, B, go")
    assert teams(gadget) == [["Bob"], ["Cy", "Ann"], ["Di"]]
    assert sorted(teams(go_on(gadget, END))) == [["Ann"], ["Bob"], ["Cy"], ["Di"]]


def test_in_challenge_the_letters_close_up_when_somebody_sits_out():
    gadget = party("go, next, next, B, go", guests=SIX[:4], rules="challenge")
    assert teams(gadget) == [["Ann"], ["Cy"], ["Di"]]


def test_a_number_of_players_is_seated_in_challenge_as_guests_are():
    assert game_of(party("next, next, A", players=8)).options.sizes == (2, 2, 2, 2)
    assert game_of(party("next, next, A", players=5)).options.sizes == (1,) * 5


def test_a_latecomer_reads_next_and_is_there_after_a_power_cut_and_in_the_next_game():
    gadget = party(f"go, next, A, go, A, go, A, wait 6, {PLAYERS}, A, go", guests=SIX, **QUICK)
    go_on(gadget, "powercut")
    assert calls(gadget, 4)[1::2] == ["Ann reads for A", "Flo reads for A"]
    assert game_of(gadget).scores == (1, 0)
    assert teams(go_on(gadget, END))[0] == ["Ann", "Bob", "Flo"]


def test_one_of_a_pair_cannot_be_left_alone_but_both_can_go_home():
    listed = guests("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
    gadget = party(f"A, go, A, A, wait 6, {PLAYERS}, A, next, next, go", guests=listed, **QUICK)
    assert (view_of(gadget).body, view_of(gadget).notes[0]) == ("Bob", "Would be alone in A:")

    go_on(gadget, "A, go, powercut, go, B, wait 6")

    assert [call[-1] for call in calls(gadget, 7)] == list("CBCBCBC")
    assert (game_of(gadget).scores, view_of(gadget).body) == ((2, 1, 0), "B wins!\nCy, Di")
    assert teams(go_on(gadget, "go")) == [["Cy", "Di"], ["Ed", "Flo"]]


def test_challenge_ends_when_one_player_is_left_and_back_lets_the_other_return():
    gadget = party(f"A, {PLAYERS}, A, go", guests=SIX[:2], rules="challenge")
    assert results(gadget)[0]["winners"] == ["B"]
    assert not game_of(go_on(gadget, "back, A, go")).winners
    assert not results(gadget)[0]["finished"]


def test_two_can_change_places():
    gadget = party(f"A, {PLAYERS}, B, next, A, go, powercut", guests=SIX[:2], rules="challenge")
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


def test_a_corrected_name_keeps_its_seat():
    gadget = party(f"A, {END}", guests=guests("Ann", "Bob", "Cy", "Mya", "Ed"))
    assert teams(flash(gadget, guests("Ann", "Bob", "Cy", "Mia", "Ed")))[1] == ["Cy", "Mia", "Ed"]


@pytest.mark.parametrize(("side", "turns_before"), [("B", 1), ("C", 2), ("C", 11)])
def test_a_team_that_comes_straight_back_loses_no_turn(side, turns_before):
    gadget = party("A, go, A, wait 6", guests=guests(*"abcdef"), **QUICK)
    calls(gadget, turns_before - 1)
    both = PLAYERS + ", next, next" * "ABC".index(side) + f", {side}, next, {side}, go"
    go_on(gadget, f"{both}, hold go, back, {both}")
    calls(gadget, 12 - turns_before)
    assert (game_of(gadget).turns_by_side, game_of(gadget).winners) == ((4, 4, 4), (0,))


def test_set_up_keeps_any_seating_that_it_accepts():
    gadget = party("go, next, B, next, B, go", guests=guests(*"abcd"))
    assert teams(gadget) == [list("abcd")]
    steps = "go, next, next, next, next, C, next, D, next, E, go"
    gadget = party(steps, guests=guests(*"abcdef"), rules="challenge")
    assert teams(gadget) == [["a", "b"], ["c"], ["d"], ["e"], ["f"]]


def toggle(gadget, **letters):
    """In an open list of players, press each one's letter, and save."""
    for guest in firmware(gadget).storage.settings.guests:
        go_on(gadget, f"{letters.get(guest.name, 'wait 0')}, next")
    return go_on(gadget, "go")


def letters(gadget):
    return " ".join(map("".join, teams(gadget)))


@pytest.mark.parametrize(
    ("listed", "settings", "leavers", "without"),
    [
        ("a:A b:A c:A d:A e:B f:B g:B h:B", {}, "efgh", "ab cd"),
        ("a:A b:B c:C d:A e:B f:C g:A h:B i:C", {}, "beh", "adg cfi"),
        ("a b c d e f g h i j k l", {"team_buttons": 3}, "efgh", "abcd ijkl"),
        ("a b c d e f g h", {"rules": "ultimate"}, "efgh", "ab cd"),
    ],
)
def test_a_team_that_went_home_leaves_rivals_and_comes_back_as_it_was(
    listed, settings, leavers, without
):
    gadget = party("A", guests=guests(*listed.split()), **settings, **QUICK)
    at_first = letters(gadget)
    toggle(go_on(gadget, f"{TURN}, {PLAYERS}"), **dict.fromkeys(leavers, "B"))
    assert letters(go_on(gadget, f"{END}, powercut")) == without
    assert letters(go_on(gadget, f"{NEW_EVENING}, go")) == at_first


def test_teams_that_the_gadget_made_are_made_afresh_when_they_become_uneven():
    gadget = party(f"next, A, {END}", guests=guests(*"abcdefgh"), **QUICK)
    assert letters(flash(gadget, guests(*"bcdefgh"), **QUICK)) == "bcd efgh"
    assert letters(flash(gadget, guests(*"cdefgh"), **QUICK)) == "cde fgh"


def test_sitting_out_half_a_team_in_set_up_evens_the_teams_that_the_gadget_made():
    gadget = toggle(party("next, go, next", guests=guests(*"abcdefgh")), a="A", b="A")
    assert view_of(gadget).body == "A: c, d, e\nB: f, g, h"


def test_teams_that_the_table_chose_are_kept_however_uneven():
    gadget = toggle(party("next, go, next", guests=guests(*"abcdefgh")), a="B", b="B")
    assert letters(go_on(gadget, f"A, {END}, powercut")) == "cd abefgh"


def test_a_party_that_outgrows_its_one_team_gets_rivals():
    gadget = party(f"A, {END}", guests=guests(*"abc"))
    assert letters(gadget) == "abc"
    assert list(map(len, teams(flash(gadget, guests(*"abcdef"))))) in ([3, 3], [2, 2, 2])


def test_a_list_of_new_names_takes_nothing_from_the_last_partys_teams():
    gadget = toggle(party("next, go, next", guests=guests(*"abcdefgh")), a="B", b="B")
    assert letters(flash(gadget, guests(*"stuvwxyz"))) == "stuv wxyz"
