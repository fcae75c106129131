"""A made-up language, with a few entries and no decks, reaches everything that has words."""

import base64
import os
import re
import shutil
import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

import mouthful
from mouthful import languages
from mouthful.history.store.games import open_history
from mouthful.history.store.selection import Filter
from mouthful.history.views.report.page import figures_of, render
from mouthful.system import folders
from tests.support.logs import keep, short_game
from tests.support.manual_clock import ManualClock
from tests.support.simulated import game_of, go_on, play, view_of
from tests.support.translations import add_language
from tools.make_reference import reference_html
from tools.running_command import PATIENCE_S, Running, simulator

expect.set_options(timeout=PATIENCE_S * 1000)

MARKUP = "</script><img src=x> & <b>"
WORDS = {
    "language.name": "Mumblish",
    "game.original": "Mmoriginal",
    "home.players": ["one mumbler", "two mumblers", "{count} mumblers"],
    "frame.red.name": "Mmred",
    "page.power": MARKUP,
    "guide.label.other_game": "Mmother",
    "page.scoreboard_title": "Mmboard",
    "page.lost": "Mmgone",
    "guide.about_phrases": MARKUP,
    "ring.game": "Mmarcs: {games}",
    "board.no_game": MARKUP,
    "report.naming_hint": MARKUP + "{command}",
    "report.total.games": ["mmgame", "mmpair", "mmgames"],
    "reference.clock.how": MARKUP + "{go}",
}


@pytest.fixture
def mumblish(folder):
    add_language(folder, WORDS)


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """Commands run from a copy of the program, to which nothing but the one file is added."""
    package = shutil.copytree(Path(mouthful.__file__).parent, tmp_path / "copy/host/mouthful")
    shutil.copytree(folders.bundled("decks"), tmp_path / "copy/decks")
    monkeypatch.setenv("PYTHONPATH", str(package.parent), prepend=os.pathsep)
    add_language(package / "languages", WORDS)


def test_the_gadget_plays_in_it_and_offers_it_in_the_menu(mumblish):
    gadget = play("", {"language": "xx", "cards": "auto"})
    home = view_of(gadget)
    assert (home.title, home.body, home.hints[0][1]) == ("4 mumblers", "Mmoriginal", "start")
    assert view_of(go_on(gadget, "hold go, next, next")).body == "Language\nMumblish"
    assert game_of(go_on(gadget, "back, A, go, A")).scores[0] > 0


def test_both_pages_speak_it_as_text(installed, tmp_path, open_page):
    page, television = open_page(), open_page()
    launcher = ManualClock(tmp_path / "clock").launcher
    with simulator(tmp_path, '[gadget]\nlanguage = "xx"', launcher=launcher) as running:
        page.goto(running.address)
        television.goto(running.address + "scoreboard.html")
        expect(page.get_by_role("switch")).to_have_text([MARKUP, "Screen", "Sound", "Pixels"])
        expect(page.locator("html")).to_have_attribute("lang", "xx")
        expect(page.locator("#now-text")).to_contain_text(MARKUP)
        expect(page.locator("#rules")).to_contain_text(MARKUP)
        expect(page.locator("#legend")).to_contain_text("Mmarcs: 1 Mmoriginal, 2 Ultimate")
        expect(television.locator("#headline")).to_have_text(MARKUP)
        expect(television).to_have_title("Mmboard")
        expect(page.locator("[data-button=next] .label")).to_have_text("Mmother")
        page.get_by_role("button", name="B Start").click()
        expect(television.locator("header span")).to_have_text(["Mmoriginal", "Round 1 of 4"])
    for shown in (page, television):
        expect(shown.get_by_role("alert")).to_have_text("Mmgone")


def test_cards_are_printed_in_it(installed):
    Path("tasks.csv").write_text("kind,text\nred,Mop\nblue,Pump")
    with Running("deck", "print", "tasks.csv", "--language", "xx", "--out", "cards.pdf") as running:
        assert running.wait() == 0, running.output
    # The drawing is the one stream that reportlab writes in ASCII85.
    [stream] = re.findall(rb"stream\n([!-~]+~>)endstream", Path("cards.pdf").read_bytes())
    drawing = zlib.decompress(base64.a85decode(stream, adobe=True))
    assert b"(MMRED)" in drawing and b"(BLUE)" in drawing


def test_the_report_is_written_in_it_as_text(mumblish, page):
    keep(short_game(1), short_game(2))
    with open_history() as history:
        entries = history.entries()
        page.set_content(render(history, entries, figures_of(history, entries), 1, Filter(), "xx"))
    expect(page.locator(".totals li").first).to_have_text("2 mmpair")
    expect(page.locator(".game h3")).to_contain_text("Mmoriginal")
    expect(page.locator("#leaderboard .note").last).to_contain_text(f"). {MARKUP}mouthful name")
    assert page.locator("#leaderboard code").count() == 1


def test_the_reference_is_written_in_it_as_text(mumblish, page):
    page.set_content(reference_html("xx"))
    expect(page.locator("h2").nth(1)).to_have_text("Mmoriginal, Ultimate and Free play")
    expect(page.locator("dd", has_text=MARKUP).locator("kbd")).to_have_text("GO")


def test_a_game_that_has_no_words_yet_goes_by_its_name():
    assert [languages.load("ru").game_title(rules) for rules in ("free", "wordless")] == [
        "Свободная игра",
        "wordless",
    ]
