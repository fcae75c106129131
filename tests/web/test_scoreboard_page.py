"""The scoreboard's page in a real browser, fed with the fullest boards that there can be."""

import json
from dataclasses import asdict

from playwright.sync_api import expect

from mouthful.device.client import Link
from mouthful.scoreboard.board import scoreboard
from mouthful.scoreboard.status import Reading
from tests.support.simulated import play
from tools.served import PATIENCE_S

expect.set_options(timeout=PATIENCE_S * 1000)

WINDOWS = ((1920, 1080), (1024, 768), (568, 320), (320, 568), (1080, 1920))
LONGEST_TASK = "Широко " * 33 + "улыбнись!"
# Each text that leaves the window or the box that it belongs in.
CUT_OFF = """() => new Promise(requestAnimationFrame).then(() =>
    [...document.querySelectorAll("header *, #story > *, #clock, #sides span")].filter((part) => {
        const range = document.createRange();
        range.selectNodeContents(part);
        const text = range.getBoundingClientRect();
        const boxes = [document.body, part.closest("header, main, li")];
        return part.textContent && boxes.some((each) => {
            const box = each.getBoundingClientRect();
            return text.left < box.left - 2 || text.right > box.right + 2
                || text.top < box.top - 2 || text.bottom > box.bottom + 2;
        }) || getComputedStyle(part).overflow != "visible";
    }).map((part) => part.textContent))"""


def fullest_board(language, scores):
    gadget = play("A, go, C, go, C", {"rules": "challenge", "language": language})
    status = Link(gadget.open_port()).status()
    status["game"] |= {"scores": scores, "last_guessed": LONGEST_TASK, "clock_ms": 3_599_000}
    return asdict(scoreboard(Reading().followed_by(status, 1), 1))


def test_nothing_is_cut_off_in_any_window(simulator, open_page):
    with simulator() as running:
        for language, scores in (("en", [-12, 0, 3, 45, -6]), ("ru", [-100] * 5)):
            page, board = open_page(), fullest_board(language, scores)
            news = json.dumps(board | {"patience_ms": 3_600_000})
            page.route_web_socket("**/feed/*", lambda feed, news=news: feed.send(news))
            page.goto(running.address + "scoreboard.html")
            expect(page.locator(".score")).to_have_text(list(map(str, scores)))
            expect(page.locator("#task")).to_have_text(board["task"])
            for width, height in WINDOWS:
                page.set_viewport_size({"width": width, "height": height})
                assert page.evaluate(CUT_OFF) == [], (width, height)
