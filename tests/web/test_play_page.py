"""`mouthful sim` in a real browser, in real time."""

import base64
import json

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from mouthful.cli import main
from mouthful.device.client import connect
from tools.served import PATIENCE_S, eventually, simulator

expect.set_options(timeout=PATIENCE_S * 1000)

SHORT_GAME = '[game]\nrounds = 1\nturn_seconds = 5\ncards = "own"\n'
LONG_PAPER_GAME = '[game]\nturn_seconds = 600\ncards = "paper"\n'
MARKUP = "<img src=x> & <b>mop</b>"
PAST_A_DOUBLE_TAP_MS = 450

LIT_SCREEN_PIXELS = """() => [...document.getElementById("screen").getContext("2d")
    .getImageData(0, 0, 128, 64).data].filter((_, at) => at % 4 == 0).map(Boolean)"""
NOTE_PITCHES = """
    window.pitches = [];
    const set = AudioParam.prototype.setValueAtTime;
    AudioParam.prototype.setValueAtTime = function (value, at) {
        if (value > 1) pitches.push(value);
        return set.call(this, value, at);
    };"""


def history():
    return json.loads(CliRunner().invoke(main, ["history", "--json"]).stdout)


def visit(page, running):
    page.goto(running.address)
    expect(page.locator("#screen")).to_be_visible()


def await_game(link, **wanted):
    eventually(lambda: wanted.items() <= (link.status()["game"] or {}).items())


def await_buttons(link, *names):
    eventually(lambda: {name.lower() for name in link.health()["buttons_down"]} == set(names))


def test_a_whole_game_reaches_the_scoreboard_and_the_history(tmp_path, open_page):
    page, television, fetched = open_page(), open_page(), []
    page.add_init_script(NOTE_PITCHES)
    page.on("request", lambda request: fetched.append(request.url))
    with simulator(tmp_path, SHORT_GAME, deck=MARKUP) as running, connect(running.port) as link:
        visit(page, running)
        television.goto(running.address + "scoreboard.html")

        page.get_by_role("button", name="Team or player B").click()
        await_game(link, phase="ready", side="B")
        page.keyboard.press("Space")
        await_game(link, phase="running")
        assert link.status()["game"]["last_guessed"] is None
        page.wait_for_timeout(PAST_A_DOUBLE_TAP_MS)
        page.keyboard.press("b")
        expect(television.locator("#card")).to_have_text(MARKUP)
        expect(television.locator(".score")).to_have_text(["0", "1"])
        await_game(link, phase="ready", side="A")
        page.get_by_role("button", name="GO").click()

        expect(television.locator("#headline")).to_have_text("Team B wins")
        expect(page.locator("#saved")).to_contain_text("mouthful history")
        [game] = history()
        assert (game["finished"], game["scores"], game["winners"]) == (True, [0, 1], ["B"])
        assert len(set(page.evaluate("pitches"))) > 3
        assert all(url.startswith(running.address) for url in fetched)


def test_the_screen_is_drawn_pixel_for_pixel(tmp_path, page):
    sent = {}
    page.on(
        "websocket",
        lambda feed: feed.on("framereceived", lambda text: sent.update(json.loads(text))),
    )

    def is_as_sent():
        drawn, screen = page.evaluate(LIT_SCREEN_PIXELS), base64.b64decode(sent["screen"])
        bits = [screen[y // 8 * 128 + x] >> y % 8 & 1 for y in range(64) for x in range(128)]
        return any(drawn) and drawn == bits

    with simulator(tmp_path) as running:
        visit(page, running)
        eventually(is_as_sent)
        assert page.locator("#screen").bounding_box()["width"] % 128 == 0


def test_holds_work_and_no_button_sticks(tmp_path, open_page):
    page = open_page(has_touch=True)
    with simulator(tmp_path, LONG_PAPER_GAME) as running, connect(running.port) as link:
        visit(page, running)
        devtools = page.context.new_cdp_session(page)
        # The key of A, on a Russian layout.
        for edge in ("keyDown", "keyUp"):
            devtools.send("Input.dispatchKeyEvent", {"type": edge, "key": "ф", "code": "KeyA"})
        page.get_by_role("button", name="GO").tap()
        await_game(link, phase="running")
        page.wait_for_timeout(PAST_A_DOUBLE_TAP_MS)

        page.keyboard.down("1")
        await_game(link, scores=[2, 0])
        page.evaluate("dispatchEvent(new Event('blur'))")
        await_buttons(link)

        boxes = [page.locator(f"[data-button={name}]").bounding_box() for name in "CE"]
        fingers = [{"x": box["x"] + 30, "y": box["y"] + 30} for box in boxes]
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
        await_buttons(link, "c", "e")
        page.close()
        await_buttons(link)


def test_a_game_outlives_both_switches_and_the_simulator_itself(tmp_path, page):
    story = page.locator("#spoken")
    with simulator(tmp_path, LONG_PAPER_GAME) as running:
        visit(page, running)
        page.keyboard.type("ag")
        expect(story).to_contain_text("Guess!")
        page.wait_for_timeout(PAST_A_DOUBLE_TAP_MS)
        page.keyboard.press("a")
        expect(story).to_contain_text("Guess! | A 1")

        page.get_by_role("switch", name="Screen").click()
        expect(page.locator("#caption")).to_contain_text("No screen")
        expect(story).to_contain_text("Paused | A 1")
        page.get_by_role("switch", name="Power").click()
        expect(page.locator("#caption")).to_have_text("Switched off")

        assert running.stop() == 0
        expect(page.get_by_role("alert")).to_contain_text("not running")
        assert [(game["finished"], game["scores"]) for game in history()] == [(False, [1, 0])]
    with simulator(tmp_path, LONG_PAPER_GAME) as running:
        visit(page, running)
        expect(story).to_contain_text("Paused | A 1")


@pytest.mark.parametrize(("language", "buttons"), [("en", 5), ("ru", 3)])
def test_the_page_follows_the_settings_and_fits_a_phone(tmp_path, open_page, language, buttons):
    page = open_page(is_mobile=True, has_touch=True)
    settings = f'[gadget]\nlanguage = "{language}"\n[hardware]\nteam_buttons = {buttons}\n'
    with simulator(tmp_path, settings) as running:
        visit(page, running)
        expect(page.locator("#power")).to_have_text({"en": "Power", "ru": "Питание"}[language])
        expect(page.locator("#teams button:visible")).to_have_count(buttons)
        for width, height in ((320, 568), (390, 844), (844, 390), (568, 320)):
            page.set_viewport_size({"width": width, "height": height})
            expect(page.locator("#guide")).to_be_hidden()
            for part in page.locator("button:visible, #screen").all():
                expect(part).to_be_in_viewport(ratio=0.99)
            assert page.evaluate("[innerWidth, innerHeight]") == [width, height]


def test_a_small_window_has_a_readable_screen_and_a_notice_covers_nothing(tmp_path, open_page):
    page, television = open_page(viewport={"width": 667, "height": 375}), open_page()
    with simulator(tmp_path) as running:
        visit(page, running)
        television.goto(running.address + "scoreboard.html")
        expect(television.locator("#headline")).to_have_text("Waiting for a game")
        assert page.locator("#screen").bounding_box()["width"] > 220
    for shown in (page, television):
        expect(shown.get_by_role("alert")).to_be_visible()
        for width, height in ((667, 375), (900, 500), (390, 844), (1280, 720)):
            shown.set_viewport_size({"width": width, "height": height})
            notice = shown.get_by_role("alert").bounding_box()
            assert shown.locator("header").bounding_box()["y"] >= notice["height"] - 1
