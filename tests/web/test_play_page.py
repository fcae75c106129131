"""`mouthful sim` in a real browser. The gadget's time passes only when a test says so."""

import base64
import json

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from mouthful.cli import main
from mouthful.device.client import connect
from mouthful.web.server.feed import PATIENCE_MS
from mouthful_gadget.feedback import signals
from mouthful_gadget.gadget import DARK_AFTER_MS
from tests.support.manual_clock import UNTIL_SAVED_MS
from tests.support.play_page import SET_HIDDEN
from tools.running_command import eventually

SHORT_GAME = '[game]\nrounds = 1\nturn_seconds = 5\ncards = "own"\n'
LONG_PAPER_GAME = '[game]\nturn_seconds = 600\ncards = "paper"\n'
GUEST_LIST = '[[guest]]\nname = "Галина"\nlanguage = "ru"\n' + "".join(
    f'[[guest]]\nname = "{name}"\n' for name in ("Mia", "<b>Tom", "Ann")
)
MARKUP = "<img src=x> & <b>mop</b>"
PAST_A_DOUBLE_TAP_MS = 450
PAST_A_HOLD_MS = 750
PAST_A_TURN_MS = 9000
PHONES = ((320, 568), (390, 844), (844, 390), (568, 320))

LIT_SCREEN_PIXELS = """() => [...document.getElementById("screen").getContext("2d")
    .getImageData(0, 0, 128, 64).data].filter((_, at) => at % 4 == 0).map(Boolean)"""
# The screen is given its size while a frame is being drawn.
AFTER_A_FRAME = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
SIZE_AND_WHOLENESS = """(box) => [
    parseFloat(getComputedStyle(box).fontSize),
    box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth,
]"""
NOTE_PITCHES = """
    window.pitches = [];
    const set = AudioParam.prototype.setValueAtTime;
    AudioParam.prototype.setValueAtTime = function (value, at) {
        if (value > 1) pitches.push(value);
        return set.call(this, value, at);
    };
    window.AudioContext = class extends AudioContext {
        constructor() { super(); window.audio = this; }
    };"""


def history():
    return json.loads(CliRunner().invoke(main, ["history", "--json"]).stdout)


def visit(page, running):
    page.goto(running.address)
    # Until the first news comes from the gadget, the page has nowhere to send a press.
    expect(page.locator("#spoken")).not_to_be_empty()
    expect(page.locator("#news .body")).to_be_visible()


def switch_to_pixels(page):
    page.locator("#pixels").click()
    expect(page.locator("#screen")).to_be_visible()
    page.evaluate(AFTER_A_FRAME)


def await_game(link, **wanted):
    eventually(lambda: wanted.items() <= (link.status()["game"] or {}).items())


def await_buttons(link, *names):
    eventually(lambda: {name.lower() for name in link.health()["buttons_down"]} == set(names))


def let_go_and_wait(link, clock, ms):
    """A release that is still on its way from the page would make the press a hold."""
    await_buttons(link)
    clock.run(link, ms)


class Network:
    """Stands between a page and its feed. While it `is_stalled`, nothing passes or closes."""

    def __init__(self, page):
        self._page = page
        self.is_stalled = self._is_connected = False
        page.route_web_socket("**/feed/*", self._carry)

    def recover(self):
        """Moves the page's clock only until it tries again, or it might give up once more."""
        self.is_stalled = self._is_connected = False
        eventually(lambda: self._page.clock.run_for(100) or self._is_connected)

    def _carry(self, page_end):
        if self.is_stalled:
            return
        self._is_connected = True
        server_end = page_end.connect_to_server()
        page_end.on_message(lambda text: self.is_stalled or server_end.send(text))
        # The hand clock's simulator asks for endless patience.
        server_end.on_message(
            lambda text: (
                self.is_stalled
                or page_end.send(json.dumps(json.loads(text) | {"patience_ms": PATIENCE_MS}))
            )
        )


def test_a_whole_game_reaches_the_scoreboard_and_the_history(simulator, clock, open_page):
    page, television, fetched = open_page(), open_page(), []
    page.add_init_script(NOTE_PITCHES)
    page.on("request", lambda request: fetched.append(request.url))
    with (
        simulator(SHORT_GAME, deck=f"{MARKUP}\n{MARKUP} too") as running,
        connect(running.port) as link,
    ):
        visit(page, running)
        television.goto(running.address + "scoreboard.html")

        page.get_by_role("button", name="B Start").click()
        await_game(link, phase="ready", side="B")
        eventually(lambda: page.evaluate("audio.state") == "running")
        page.keyboard.press("Space")
        await_game(link, phase="running")
        assert link.status()["game"]["last_guessed"] is None
        let_go_and_wait(link, clock, PAST_A_DOUBLE_TAP_MS)
        page.keyboard.press("b")
        expect(television.locator("#card")).to_contain_text(MARKUP)
        expect(television.locator(".score")).to_have_text(["0", "1"])
        let_go_and_wait(link, clock, PAST_A_TURN_MS)
        await_game(link, phase="ready", side="A")
        page.locator("[data-button=go]").click()
        await_game(link, phase="running")
        let_go_and_wait(link, clock, PAST_A_TURN_MS)

        expect(television.locator("#headline")).to_have_text("Team B wins")
        expect(page.locator("#saved")).to_contain_text("mouthful history")
        [game] = history()
        assert (game["finished"], game["scores"], game["winners"]) == (True, [0, 1], ["B"])
        assert len(set(page.evaluate("pitches"))) > 3
        assert signals.BUZZER.tune[0] / 8 in page.evaluate("pitches")
        assert max(page.evaluate("pitches")) < 3500
        assert all(url.startswith(running.address) for url in fetched)


def test_a_party_is_played_by_name_and_in_each_readers_language(simulator, clock, open_page):
    page, television = open_page(), open_page()
    with (
        simulator(SHORT_GAME + GUEST_LIST, deck="Mop\nPump") as running,
        connect(running.port) as link,
    ):
        visit(page, running)
        television.goto(running.address + "scoreboard.html")
        page.keyboard.press("a")
        expect(page.locator("#now-title")).to_have_text("За A читает Галина")
        expect(page.locator("#rules-title")).to_have_text("Классика")
        expect(television.locator("#headline")).to_have_text("Галина reads for A")
        page.keyboard.press("Space")
        await_game(link, phase="running")
        let_go_and_wait(link, clock, PAST_A_DOUBLE_TAP_MS)
        page.keyboard.press("a")
        await_game(link, scores=[1, 0])
        let_go_and_wait(link, clock, PAST_A_TURN_MS)
        expect(page.locator("#now-title")).to_have_text("<b>Tom reads for B")
        expect(page.locator("#rules-title")).to_have_text("Original")
        page.keyboard.press("Space")
        await_game(link, phase="running")
        let_go_and_wait(link, clock, PAST_A_TURN_MS)
        expect(television.locator("#headline")).to_have_text("Галина and Mia win")
        expect(television.locator("#evening .leads .name")).to_have_text(["Mia", "Галина"])
        expect(page.locator("#saved")).to_contain_text("mouthful history")


def test_the_screen_is_drawn_pixel_for_pixel(simulator, page):
    sent = {}
    page.on(
        "websocket",
        lambda feed: feed.on("framereceived", lambda text: sent.update(json.loads(text))),
    )

    def is_as_sent():
        drawn, screen = page.evaluate(LIT_SCREEN_PIXELS), base64.b64decode(sent["screen"])
        bits = [screen[y // 8 * 128 + x] >> y % 8 & 1 for y in range(64) for x in range(128)]
        return any(drawn) and drawn == bits

    with simulator() as running:
        visit(page, running)
        switch_to_pixels(page)
        eventually(is_as_sent)
        assert page.locator("#screen").bounding_box()["width"] % 128 == 0


def test_holds_work_and_no_button_sticks(simulator, clock, open_page):
    page = open_page(has_touch=True)
    with simulator(LONG_PAPER_GAME) as running, connect(running.port) as link:
        visit(page, running)
        devtools = page.context.new_cdp_session(page)
        # The key of A, on a Russian layout.
        for edge in ("keyDown", "keyUp"):
            devtools.send("Input.dispatchKeyEvent", {"type": edge, "key": "ф", "code": "KeyA"})
        page.locator("[data-button=go]").tap()
        await_game(link, phase="running")
        let_go_and_wait(link, clock, PAST_A_DOUBLE_TAP_MS)

        page.keyboard.down("1")
        await_game(link, scores=[1, 0])
        clock.run(link, PAST_A_HOLD_MS)
        await_game(link, scores=[2, 0])
        page.evaluate("dispatchEvent(new Event('blur'))")
        await_buttons(link)

        page.evaluate(SET_HIDDEN, True)
        await_game(link, phase="paused")
        expect(page.get_by_role("alert")).to_contain_text("The clock was stopped")
        page.evaluate(SET_HIDDEN, False)
        page.keyboard.press("g")
        await_game(link, phase="running")

        boxes = [page.locator(f"[data-button={name}]").bounding_box() for name in "CE"]
        fingers = [{"x": box["x"] + 30, "y": box["y"] + 30} for box in boxes]
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
        await_buttons(link, "c", "e")
        page.close()
        await_buttons(link)
        await_game(link, phase="paused")


def test_a_stall_is_owned_up_to_and_so_are_the_presses_that_it_cost(simulator, open_page):
    page, television = pages = open_page(), open_page()
    networks = [Network(shown) for shown in pages]
    with simulator(LONG_PAPER_GAME) as running:
        for shown in pages:
            shown.clock.install(time=0)
            shown.clock.pause_at(3600)
        page.goto(running.address)
        television.goto(running.address + "scoreboard.html")
        expect(page.locator("#now")).to_contain_text("another game")
        page.keyboard.type("ag")
        expect(page.locator("#now")).to_contain_text("guessed")
        expect(television.locator("#phase")).to_have_text("Guess!")

        for network in networks:
            network.is_stalled = True
        page.keyboard.press("a")
        for shown in pages:
            shown.clock.run_for(2900)
            expect(shown.get_by_role("alert")).to_contain_text("No connection")
        page.keyboard.type("an")

        for network in networks:
            network.recover()
        expect(television.locator("#notice")).to_be_empty()
        expect(page.get_by_role("alert")).to_contain_text("did not count: A ×2, NEXT.")
        expect(television.locator(".score")).to_have_text(["0", "0"])


def test_sleep_has_a_caption_and_the_switches_stay_as_they_were(simulator, clock, page):
    with simulator() as running, connect(running.port) as link:
        visit(page, running)
        page.get_by_role("switch", name="Sound").click()
        switch_to_pixels(page)
        page.reload()
        expect(page.locator("#spoken")).not_to_be_empty()
        expect(page.get_by_role("switch", name="Sound")).not_to_be_checked()

        clock.run(link, DARK_AFTER_MS + 1000)
        expect(page.locator("#caption")).to_contain_text("Asleep")
        expect(page.locator("#screen")).to_be_hidden()
        page.keyboard.press("a")
        expect(page.locator("#screen")).to_be_visible()


def test_a_game_outlives_both_switches_and_the_simulator_itself(simulator, clock, page):
    story = page.locator("#spoken")
    with simulator(LONG_PAPER_GAME) as running:
        visit(page, running)
        page.keyboard.type("ag")
        expect(story).to_contain_text("Guess!")
        with connect(running.port) as link:
            let_go_and_wait(link, clock, PAST_A_DOUBLE_TAP_MS)
            page.keyboard.press("a")
            expect(story).to_contain_text("Guess! | A 1")
            let_go_and_wait(link, clock, UNTIL_SAVED_MS)

        page.get_by_role("switch", name="Screen").click()
        expect(page.locator("#caption")).to_contain_text("No screen")
        expect(story).to_contain_text("Paused | A 1")
        page.get_by_role("switch", name="Power").click()
        expect(page.locator("#caption")).to_have_text("Switched off")

        assert running.stop() == 0
        expect(page.get_by_role("alert")).to_contain_text("not running")
        assert [(game["finished"], game["scores"]) for game in history()] == [(False, [1, 0])]
    with simulator(LONG_PAPER_GAME) as running:
        page.goto(running.address)
        expect(story).to_contain_text("Paused | A 1")
        expect(page.get_by_role("switch", name="Screen")).not_to_be_checked()


@pytest.mark.parametrize(("language", "buttons"), [("en", 5), ("ru", 3)])
def test_the_page_follows_the_settings_and_fits_a_phone(simulator, open_page, language, buttons):
    page = open_page(is_mobile=True, has_touch=True)
    settings = f'[gadget]\nlanguage = "{language}"\n[hardware]\nteam_buttons = {buttons}\n'
    with simulator(settings) as running:
        visit(page, running)
        expect(page.locator("#power")).to_have_text({"en": "Power", "ru": "Питание"}[language])
        expect(page.locator("#teams button:visible")).to_have_count(buttons)
        for screen in ("#card", "#screen"):
            for width, height in PHONES:
                page.set_viewport_size({"width": width, "height": height})
                expect(page.locator("#guide")).to_be_hidden()
                for part in page.locator(f"button:visible, {screen}, #now").all():
                    expect(part).to_be_in_viewport(ratio=0.99)
                assert page.evaluate("[innerWidth, innerHeight]") == [width, height]
            page.locator("#pixels").tap()
        page.locator("#help").tap()
        expect(page.locator("#rules li").first).to_be_in_viewport()


@pytest.mark.parametrize(
    ("card", "least_px"), [("Bob's big purple boat", 36), ("Pumpernickel " * 7, 17)]
)
def test_a_card_is_large_text_that_is_whole_and_announced(simulator, open_page, card, least_px):
    page = open_page(is_mobile=True, has_touch=True)
    body = page.locator("[aria-live=polite] .body")
    with simulator('[game]\ncards = "own"', deck=card) as running:
        visit(page, running)
        page.keyboard.type("ag")
        expect(body).to_have_text(card)
        for width, height in PHONES:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(AFTER_A_FRAME)
            size_px, is_whole = body.evaluate(SIZE_AND_WHOLENESS)
            box = page.locator("#card").bounding_box()
            assert is_whole and size_px >= least_px
            assert box["width"] * box["height"] > width * height * 0.45


def test_a_small_window_has_a_readable_screen_and_a_notice_covers_nothing(simulator, open_page):
    page, television = open_page(viewport={"width": 667, "height": 375}), open_page()
    with simulator() as running:
        visit(page, running)
        television.goto(running.address + "scoreboard.html")
        expect(television.locator("#headline")).to_have_text("Waiting for a game")
        switch_to_pixels(page)
        assert page.locator("#screen").bounding_box()["width"] >= 192  # half as large again
    for shown in (page, television):
        expect(shown.get_by_role("alert")).to_be_visible()
        for width, height in ((667, 375), (900, 500), (390, 844), (1280, 720)):
            shown.set_viewport_size({"width": width, "height": height})
            notice = shown.get_by_role("alert").bounding_box()
            assert shown.locator("header").bounding_box()["y"] >= notice["height"] - 1
