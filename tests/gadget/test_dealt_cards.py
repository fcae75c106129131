import pytest

from mouthful_core import paths
from tests.support.simulated import firmware, game_of, go_on, play, results, view_of

WORDS = "\n".join(f"Wombat number {number}" for number in range(30))


def in_hand(gadget):
    card = game_of(gadget).card
    return card and firmware(gadget).director.match.words(card.place)[1]


def test_no_card_repeats_across_games_and_power_cuts():
    gadget, seen = play("", {"players": 3, "rounds": 1}, WORDS), []
    for _ in range(3):
        go_on(gadget, "A, go")
        for guess in range(9):
            seen.append(in_hand(gadget))
            go_on(gadget, "A, powercut, go" if guess == 4 else "A")
        seen.append(in_hand(gadget))
        go_on(gadget, "wait 61, go")
    assert sorted(seen) == sorted(WORDS.split("\n"))


def test_undo_puts_the_card_back_in_hand_and_the_next_on_the_pile():
    gadget = play("A, go", deck=WORDS)
    first, second = in_hand(gadget), in_hand(go_on(gadget, "A"))
    assert in_hand(go_on(gadget, "back")) == first
    assert in_hand(go_on(gadget, "A")) == second


def test_a_pause_hides_the_card_and_opponents_can_check_the_last_turn():
    gadget = play("A, go", deck=WORDS)
    first = in_hand(gadget)
    assert first not in view_of(go_on(gadget, "go")).body
    view = view_of(go_on(gadget, "go, A, wait 61, next"))
    assert (view.title, view.body, view.corner) == ("Guessed", first, "1/2")
    assert view_of(go_on(gadget, "next")).title == "Not guessed"
    assert game_of(go_on(gadget, "go")).phase == "running"


def test_a_screen_that_comes_loose_gives_way_to_paper_and_back():
    gadget = play("A, go", deck=WORDS)
    gadget.oled.is_connected = False
    assert in_hand(go_on(gadget, "A, A, hold A")) is None
    gadget.oled.reset()
    gadget.oled.is_connected = True
    assert in_hand(go_on(gadget, "wait 2"))
    assert any(gadget.screen())
    assert results(gadget)[0]["scores"] == [4, 0]


def test_a_screen_that_loses_power_for_a_moment_is_set_up_again():
    gadget = play("hold go")
    before = gadget.screen()
    gadget.oled.reset()
    assert go_on(gadget, "wait 4.1").screen() == before


@pytest.mark.parametrize("chip", ["ssd1306", "sh1106"])
def test_both_screen_chips_are_recognised(chip):
    gadget = play("", {"screen": chip})
    picture = gadget.screen()
    gadget.files.contents[paths.SETTINGS] = play().files.contents[paths.SETTINGS]
    assert firmware(go_on(gadget, "powercut")).screen.oled.chip == chip
    assert gadget.screen() == picture == play().screen()
