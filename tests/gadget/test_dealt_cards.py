import pytest

from mouthful.device.client import Link
from mouthful.history.analysis.story import tell
from mouthful.simulator.script_runner import games_on
from mouthful_core import paths
from tests.support.simulated import firmware, game_of, go_on, play, results, view_of

WORDS = "\n".join(f"Wombat number {number}" for number in range(30))
BONUSES = "kind,text\nbonus,Mop the balcony\nbonus,Puffy mittens\n"
FACEOFF = "kind,text,text2\nfaceoff,Bashful bison,Feed my ferret\n"
TASKS = "kind,points,text,text2\nblue,5,Mop the balcony,Puffy mittens\n"
ULTIMATE, CHALLENGE = {"rules": "ultimate"}, {"rules": "challenge"}


def in_hand(gadget):
    card = game_of(gadget).card
    return card and firmware(gadget).director.match.words(card.place)[1]


def unplugged(gadget):
    gadget.oled.is_connected = False
    return gadget


def plugged_in(gadget):
    gadget.oled.reset()
    gadget.oled.is_connected = True
    return gadget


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


def test_back_steps_back_through_the_last_cards_and_then_closes_them():
    gadget = play("A, go, A, A, wait 61, next, next", deck=WORDS)
    assert ("BACK", "back") in view_of(gadget).hints
    view = view_of(go_on(gadget, "back"))
    assert view.corner == "1/3" and ("BACK", "close") in view.hints
    assert view_of(go_on(gadget, "back")).body == "B, reader 1"
    assert game_of(gadget).scores == (2, 0)
    assert game_of(go_on(gadget, "back")).scores == (1, 0), "once they are closed, it undoes"


def test_the_last_cards_go_with_the_screen():
    gadget = unplugged(play("A, go, A, wait 61, next", deck=WORDS))
    assert game_of(go_on(gadget, "wait 2, next, back")).scores == (0, 0)


@pytest.mark.parametrize(
    ("game", "deck", "before", "after", "scores"),
    [
        pytest.param({}, BONUSES, "A, go", "wait 2, A", [1, 0], id="a Bonus in hand"),
        pytest.param({}, BONUSES, "A, go", "A, A", [3, 0], id="seen, and then unseen"),
        pytest.param({}, BONUSES, "A", "go, A", [1, 0], id="not yet missed"),
        pytest.param({}, BONUSES, "A, go, go", "go, A", [1, 0], id="paused"),
        pytest.param({}, BONUSES, "A, go", "powercut, go, A", [1, 0], id="at power-on"),
        pytest.param({}, BONUSES, "A, go, A", "back, A", [1, 0], id="brought back by undo"),
        pytest.param({}, WORDS, "A, go", "wait 2, hold A", [2, 0], id="a paper Bonus"),
        pytest.param(ULTIMATE, FACEOFF, "A", "go, A", [1, 0], id="no face-off is dealt"),
        pytest.param(ULTIMATE, FACEOFF, "A, go", "wait 2, go, A, A", [2, 0], id="face-off drawn"),
        pytest.param(ULTIMATE, FACEOFF, "A, go, go", "wait 2, B", [0, 1], id="face-off begun"),
        pytest.param(CHALLENGE, TASKS, "A, go", "wait 2, next, go, A, go", [3, 0, 0, 0],
                     id="frame drawn"),
        pytest.param(CHALLENGE, TASKS, "A, go", "powercut, next, go, A, go", [3, 0, 0, 0],
                     id="frame drawn, at power-on"),
        pytest.param(CHALLENGE, TASKS, "A, go, go", "wait 2, B, go", [5, 5, 0, 0], id="task begun"),
    ],
)  # fmt: skip
def test_a_card_that_nobody_can_read_decides_nothing(game, deck, before, after, scores):
    gadget = go_on(unplugged(play(before, game, deck)), after)
    assert list(game_of(gadget).scores) == results(gadget)[0]["scores"] == scores


@pytest.mark.parametrize("then", ["wait 2", "powercut"])
def test_a_frame_is_dealt_again_when_the_screen_returns(then):
    gadget = go_on(unplugged(play("A, go", CHALLENGE, TASKS)), "wait 2")
    assert in_hand(gadget) is None
    assert in_hand(go_on(plugged_in(gadget), then)) == "Mop the balcony"


def test_a_discarded_card_is_not_among_the_last_cards():
    gadget = go_on(unplugged(play("A, go, A", deck=WORDS)), "wait 2, A, wait 61")
    assert view_of(go_on(plugged_in(gadget), "wait 2, next")).corner == "1/1"


def test_the_next_guess_is_not_charged_a_discarded_cards_time():
    gadget = go_on(unplugged(play("A, go, wait 20", deck=WORDS)), "wait 5, A")
    (guess,) = tell(Link(gadget.open_port()).get(games_on(gadget)[0].game_id)).turns[0].moves
    assert 3000 <= guess.took_ms <= 5000


def test_the_last_cards_are_not_offered_without_a_screen():
    gadget = play("A, go, A, wait 61", deck=WORDS)
    assert "NEXT" in dict(view_of(gadget).hints)
    assert "NEXT" not in dict(view_of(go_on(unplugged(gadget), "wait 2")).hints)


@pytest.mark.parametrize(
    ("rules", "deck", "scoring", "dealing"),
    [
        ("original", "Mop the balcony\n", "A, go, wait 59.6, A", "wait 1, go"),
        ("free", "Mop the balcony\nPuffy mittens\n", "A, go, A", "next"),
        ("ultimate", FACEOFF, "A, go, next, go, A", "go"),
        ("challenge", TASKS, "A, go, next, go, B, go", "go"),
    ],
    ids=["original", "free", "ultimate", "challenge"],
)
def test_a_host_is_not_told_a_card_that_has_come_round_again(rules, deck, scoring, dealing):
    gadget = play(scoring, {"rules": rules}, deck)
    link = Link(gadget.open_port())
    guessed = link.status()["game"]["last_guessed"]
    card = game_of(go_on(gadget, dealing)).card
    assert guessed in firmware(gadget).director.match.words(card.place)[1:]
    assert link.status()["game"]["last_guessed"] is None


def test_a_screen_that_comes_loose_gives_way_to_paper_and_back():
    gadget = unplugged(play("A, go", deck=WORDS))
    assert in_hand(go_on(gadget, "A, A, hold A")) is None
    assert in_hand(go_on(plugged_in(gadget), "wait 2"))
    assert any(gadget.screen())
    assert results(gadget)[0]["scores"] == [4, 0]


def test_a_screen_that_loses_power_for_a_moment_is_set_up_again():
    gadget = play("hold go")
    before = gadget.screen()
    gadget.oled.reset()
    assert go_on(gadget, "wait 4.1").screen() == before


@pytest.mark.parametrize("chip", ["ssd1306", "sh1106"])
@pytest.mark.parametrize("id_bits", [0, 3, 6, 8])
def test_both_screen_chips_are_recognised_whatever_their_status(chip, id_bits):
    gadget = play("", {"screen": chip})
    picture = gadget.screen()
    gadget.oled.id_bits = id_bits
    gadget.files.contents[paths.SETTINGS] = play().files.contents[paths.SETTINGS]
    assert firmware(go_on(gadget, "powercut")).screen.oled.chip == chip
    assert gadget.screen() == picture == play().screen()
