"""Every screen, as text art that a diff can show. MOUTHFUL_REDRAW=1 rewrites the files."""

import os
from pathlib import Path

import pytest

from mouthful_core.defaults import LANGUAGES
from mouthful_gadget.screen import font, layout
from tests.support.simulated import go_on, play
from tools.check_languages.tour import PICTURED, Tour

GOLDEN = Path(__file__).parents[1] / "data" / "screens"


def text_art(screen):
    def two_pixels(x, y):
        return " ▀▄█"[screen[y // 8 * 128 + x] >> y % 8 & 3]

    return "\n".join("".join(two_pixels(x, y) for x in range(128)) + "|" for y in range(0, 64, 2))


@pytest.mark.parametrize("language", LANGUAGES)
def test_screens_are_as_drawn(language):
    tour = Tour(language)
    art = [f"{stop.name}\n{text_art(tour.visit(stop).screen())}\n" for stop in PICTURED]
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
