"""Every screen, as text art that a diff can show. MOUTHFUL_REDRAW=1 rewrites the files."""

import os
from pathlib import Path

import pytest

from mouthful_core.defaults import LANGUAGES
from mouthful_gadget.screen import font, layout
from mouthful_gadget.screen.view import ROW_CHARS
from tests.support.simulated import go_on, play, view_of

GOLDEN = Path(__file__).parents[1] / "data" / "screens"

DRAWN = "next, next, A, go"
SELF_TEST = "hold go, next, next, next, go"
BUTTONS_TRIED = SELF_TEST + ", A, B, C, D, E, go, next, back"
PHRASE = "kind,category,text\nnormal,Zoo,Crème brûlée для бобра\n"
BONUS = "kind,text\nbonus,My plumber proposed to a mermaid by the wheelbarrow\n"
FACEOFF = "kind,text,text2\nfaceoff,Bashful bison,Feed my ferret\n"
TASK = "kind,text,text2\nblue,Mop the balcony," + "Pump up my wombat and then do it again. " * 5
MOST = {"players": 10, "rounds": 20, "turn_seconds": 600}

# A name, steps, settings and a deck.
SCREENS = [
    ("home", "", {}, PHRASE),
    ("home, the most of everything", "next, next, next, wait 6", MOST, None),
    ("stuck button", "down C, powercut", {}, None),
    ("players", "go", {}, None),
    ("players in Challenge", "next, next, go", {}, None),
    ("cards", "go, go", {"cards": "auto"}, None),
    ("style", "go, go, go, next", {}, None),
    ("face-off clock", "next, go, go, go", {}, None),
    ("turn length", "go, go, go, go", {}, None),
    ("who starts", "go, go, go, go, go, go", {}, None),
    ("menu at home", "hold go, next, next", {}, None),
    ("first turn", "A", MOST, None),
    ("paper card", "next, A, go, A", {}, None),
    ("dealt card", "A, go, A", {}, PHRASE),
    ("bonus card", "A, go", {}, BONUS),
    ("paused after a power cut", "A, go, A, powercut", {}, None),
    ("buzzer", "A, go, wait 59.6", {}, PHRASE),
    ("between turns", "A, go, A, A, wait 61", {}, PHRASE),
    ("last cards", "A, go, A, wait 61, next", {}, PHRASE),
    ("face-off drawn", "next, A, go, next", {}, FACEOFF),
    ("face-off on paper", "next, A, go, next, go", {}, None),
    ("tie-break", "A, go, wait 61, go, wait 61", {"rounds": 1}, None),
    ("winner", "A, go, A, wait 61, go, wait 61", {"rounds": 1}, None),
    ("draw", DRAWN + ", next, go, go" + ", go, next, go, go" * 4, MOST | {"rounds": 1}, None),
    ("frame", DRAWN, MOST, None),
    ("duel won", DRAWN + ", C, go, C", {}, None),
    ("rematch", DRAWN + ", C, go, C, hold A", {}, None),
    ("all caught", DRAWN + ", next" * 5 + ", go, A, B, C, D, E", MOST, None),
    ("long task, second page", DRAWN + ", next, wait 6", {}, TASK),
    ("guessing order", DRAWN + ", go", MOST, TASK),
    ("scores", "A, hold go, go", MOST, None),
    ("correction", "A, hold go, next, go, back", MOST, None),
    ("ending", "A, hold go, next, next, next, next, go", {}, None),
    ("self-test", SELF_TEST + ", A", {}, None),
    ("dead button", SELF_TEST + ", A, wait 16", {}, None),
    ("ring size", BUTTONS_TRIED + ", go, go, next", {}, None),
    ("battery", BUTTONS_TRIED + ", go" * 5, {}, None),
]


def text_art(screen):
    def two_pixels(x, y):
        return " ▀▄█"[screen[y // 8 * 128 + x] >> y % 8 & 3]

    return "\n".join("".join(two_pixels(x, y) for x in range(128)) + "|" for y in range(0, 64, 2))


@pytest.mark.parametrize("language", LANGUAGES)
def test_screens_are_as_drawn_and_nothing_is_clipped(language):
    art = []
    for name, steps, settings, deck in SCREENS:
        gadget = play(steps, settings | {"language": language}, deck)
        art.append(f"{name}\n{text_art(gadget.screen())}\n")
        for beat in range(8):
            view = view_of(gadget, beat)
            assert len(f"{view.title} {view.corner}".strip()) <= ROW_CHARS, name
            assert all(len(note) <= ROW_CHARS for note in view.notes), (name, view.notes)
            assert all(len(button + label) <= ROW_CHARS for button, label in view.hints), name
            body_height = 8 * (7 - len(view.notes) - view.hint_rows)
            assert len(layout.lay_out(view.body, body_height)[1]) == 1 or "long" in name, name
    golden = GOLDEN / f"{language}.txt"
    if os.environ.get("MOUTHFUL_REDRAW"):
        golden.write_text("\n".join(art), "utf-8")
    assert "\n".join(art) == golden.read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "size", "lines"),
    [
        ("Mop", (10, 20), [3]),
        ("Mop the balcony", (10, 20), [7, 7]),
        ("A merry-go-round of mops", (9, 15), [11, 13]),
        ("Непротивопоставление", (6, 13), [20]),
        ("x" * 30, (5, 8), [25, 5]),
    ],
)
def test_text_wraps_by_words_in_the_largest_font_that_fits(text, size, lines):
    index, (page,) = layout.lay_out(text, layout.CARD_HEIGHT)
    assert (font.SIZES[index], [len(line) for line in page]) == (size, lines)


def test_the_language_changes_from_the_menu_and_is_remembered():
    gadget = go_on(play("hold go, next, next, go, back"), "powercut")
    assert gadget.screen() == play("", {"language": "ru"}).screen()
