"""The screen's words as the page gets them."""

from mouthful.web.page.screen_text import ScreenText
from mouthful_gadget.gadget import DARK_AFTER_MS
from mouthful_gadget.screen.view import BEAT_MS
from tests.support.simulated import firmware, go_on, play, view_of

WON_GAME = "A, go, A, wait 17, go, wait 17"


def over_time(gadget, steps):
    text, shown = ScreenText(), []
    for _ in range(steps):
        shown.append(text.of(firmware(gadget), gadget.now_ms))
        gadget.advance(BEAT_MS)
    return shown


def test_a_card_is_news_and_its_clock_is_not():
    gadget = play("A, go", {"cards": "auto"})
    view, shown = view_of(gadget), over_time(gadget, 3)
    news = {"title": view.title, "body": view.body, "notes": ""}
    assert [each["news"] for each in shown] == [news] * 3
    assert [each["corner"] for each in shown] == ["+0 1:00", "+0 0:57", "+0 0:54"]
    assert shown[0]["passing"] is None


def test_a_clock_in_the_cards_place_is_shown_and_never_announced():
    shown = over_time(play("A, go, A", {"cards": "paper"}), 2)
    assert [each["passing"]["body"] for each in shown] == ["0:59", "0:56"]
    assert {(each["news"]["body"], each["news"]["notes"]) for each in shown} == {
        ("", "This turn: +1 A:1  B:0")
    }


def test_the_result_is_announced_once_though_the_evenings_wins_take_turns_with_it():
    shown = over_time(play(WON_GAME, {"rounds": 1, "turn_seconds": 15}), 4)
    assert {each["news"]["body"] for each in shown} == {"A wins!"}
    assert [bool(each["passing"]) for each in shown] == [False, True, True, False]


def test_notes_take_their_turns():
    assert len({tuple(each["notes"]) for each in over_time(play(), 3)}) == 3


def test_there_is_no_text_when_nothing_is_on_a_screen():
    asleep = go_on(play(), f"wait {DARK_AFTER_MS // 1000 + 1}")
    for looked_at in (None, firmware(asleep), firmware(play(has_screen=False))):
        assert ScreenText().of(looked_at, 0) is None
