"""A game in Spanish, from Home to the report, has no English but the names of the buttons."""

import re
from pathlib import Path

import pytest

from mouthful import languages
from mouthful_core.options import RULES
from tests.support.bundled import USES, decks
from tests.support.logs import mouthful
from tests.support.simulated import go_on, play, results, view_of

GUESTS = ("Inés", "Pepe", "Toño", "Lola")
NAMES = {"go", "next", "back", "mouthful", *map(str.lower, GUESTS)}
SET_UP = ["go"] * 2 + ["back"] * 2
TIMED_TURN = ["go", "A", "B", "A", "wait 61"]
TASK = ["go", "B", "C", "go", "A", "B", "C", "D", "go", "go"]


def words_of(*texts):
    return set(re.findall(r"[^\W\d_]{2,}", " ".join(texts).lower()))


def spanish_words():
    say = languages.load("es").pattern
    interface = [say(key, count) for key in languages.sources() for count in (1, 2)]
    cards = [card for use in USES for card in decks()[f"{use}-es"].cards]
    on_cards = [text for card in cards for text in (card.category, *card.texts)]
    return words_of(*(re.sub(r"\{\w+\}", " ", text) for text in interface), *on_cards)


def on_screen(gadget):
    views = [view_of(gadget, beat) for beat in range(6)]
    rows = [row for view in views for row in (view.title, view.corner, view.body, *view.notes)]
    return words_of(*rows, *(word for view in views for hint in view.hints for word in hint))


def test_no_entry_is_left_as_in_english():
    spanish, english = languages.load("es"), languages.load("en")
    alike = [key for key in languages.sources() if spanish.pattern(key) == english.pattern(key)]
    left = words_of(*(re.sub(r"\{\w+\}", " ", spanish.pattern(key)) for key in alike))
    assert left <= NAMES | {"no", "rival"}  # which are Spanish too


@pytest.mark.parametrize("rules", RULES)
def test_a_game_is_spanish_on_every_screen_and_in_the_report(rules, page):
    settings = {"rules": rules, "rounds": 1, "cards": "auto", "language": "es"}
    gadget = play("", settings | {"guests": [{"name": name} for name in GUESTS]}, seed=1)
    steps, seen = [*SET_UP, "A"], on_screen(gadget)
    for step in steps:
        seen |= on_screen(go_on(gadget, step))
    for step in (TASK if rules == "challenge" else TIMED_TURN) * 8:
        if results(gadget)[0]["winners"]:
            break
        steps.append(step)
        seen |= on_screen(go_on(gadget, step))
    assert results(gadget)[0]["winners"]

    guests = "".join(f'[[guests]]\nname = "{name}"\n' for name in GUESTS)
    config = f'[game]\nrules = "{rules}"\nrounds = 1\n[gadget]\nlanguage = "es"\n{guests}'
    Path("mouthful.toml").write_text(config, "utf-8")
    Path("script.txt").write_text("\n".join(steps))
    mouthful("sim", "--script", "script.txt", "--pull", "--seed", 1)
    mouthful("report", "--game", rules, "--language", "es", "--out", "report.html")
    page.set_content(Path("report.html").read_text("utf-8"))
    page.locator("code").evaluate_all("commands => commands.forEach(each => each.remove())")
    reported = words_of(page.title(), page.locator("body").inner_text())

    assert {"mazo", "inés"} <= seen and {"partida", "inés"} <= reported
    assert (seen | reported) - spanish_words() <= NAMES
