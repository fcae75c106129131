"""The scoreboard's page in a real browser, fed with the fullest boards that there can be."""

import json
from dataclasses import asdict

import pytest
from playwright.sync_api import expect

from mouthful.device.client import Link
from mouthful.scoreboard.status import Reading
from mouthful.scoreboard.view_model import scoreboard
from tests.support.party import LONGEST, guests, party
from tests.support.simulated import play
from tools.running_command import PATIENCE_S

expect.set_options(timeout=PATIENCE_S * 1000)

WINDOWS = ((1920, 1080), (1024, 768), (568, 320), (320, 568), (1080, 1920))
LONGEST_TASK = "Широко " * 33 + "улыбнись!"
# Each text that leaves the window or the box that it belongs in.
TEXTS = "header *, #story > *, #clock, #sides span, #evening_label, #evening li > *"
CUT_OFF = """(TEXTS) => new Promise(requestAnimationFrame).then(() =>
    [...document.querySelectorAll(TEXTS)].filter((part) => {
        const range = document.createRange();
        range.selectNodeContents(part);
        const text = range.getBoundingClientRect();
        const boxes = [document.body, part.closest("header, main, #sides"), part.closest("li")];
        return part.textContent && boxes.filter(Boolean).some((each) => {
            const box = each.getBoundingClientRect();
            return text.left < box.left - 2 || text.right > box.right + 2
                || text.top < box.top - 2 || text.bottom > box.bottom + 2;
        }) || getComputedStyle(part).overflow != "visible";
    }).map((part) => part.textContent))"""


def fullest_board(language, scores):
    gadget = play("A, go, C, go, C", {"rules": "challenge", "language": language})
    status = Link(gadget.open_port()).status()
    status["game"] |= {"scores": scores, "last_guessed": LONGEST_TASK, "clock_ms": 3_599_000}
    return board_of(status)


def board_of(status):
    return asdict(scoreboard(Reading().followed_by(status, 1), 1))


def show(page, running, board):
    news = json.dumps(board | {"patience_ms": 3_600_000})
    page.route_web_socket("**/feed/*", lambda feed: feed.send(news))
    page.goto(running.address + "scoreboard.html")
    expect(page.locator("#headline")).to_have_text(board["headline"])


def assert_whole_in_every_window(page):
    for width, height in WINDOWS:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(CUT_OFF, TEXTS) == [], (width, height)


def test_nothing_is_cut_off_in_any_window(simulator, open_page):
    with simulator() as running:
        for language, scores in (("en", [-12, 0, 3, 45, -6]), ("ru", [-100] * 5)):
            page, board = open_page(), fullest_board(language, scores)
            show(page, running, board)
            expect(page.locator(".score")).to_have_text(list(map(str, scores)))
            expect(page.locator("#task")).to_have_text(board["task"])
            assert_whole_in_every_window(page)


@pytest.mark.parametrize(
    ("rules", "steps", "seated", "ranked"),
    [
        ("challenge", "A, go, C, go, C", 20, 0),
        ("ultimate", "A, go", 20, 0),
        ("original", "A, go, A, wait 7" + ", go, wait 7" * 4, 20, 20),
        ("original", "A, go, A, wait 7" + ", go, wait 7" * 4 + ", go", 0, 20),
    ],
    ids=["duel", "two teams", "game over", "between games"],
)
def test_twenty_long_names_are_whole(simulator, page, rules, steps, seated, ranked):
    settings = {"rules": rules, "rounds": 1, "turn_seconds": 6, "cards": "paper", "language": "ru"}
    status = Link(party(steps, guests=LONGEST, **settings).open_port()).status()
    if status["game"]:
        status["game"]["last_guessed"] = LONGEST_TASK[:90]
    with simulator() as running:
        show(page, running, board_of(status))
        expect(page.locator(".people span")).to_have_count(seated)
        expect(page.locator("#evening .name")).to_have_count(ranked)
        assert_whole_in_every_window(page)


def test_names_stay_text(simulator, page):
    names = ['<b>&"x', "{x}", "<img src=x>", "&amp;"]
    gadget = party("A, go, A, wait 61, go, wait 61", guests=guests(*names), rounds=1)
    with simulator() as running:
        show(page, running, board_of(Link(gadget.open_port()).status()))
        expect(page.locator("#headline")).to_have_text('<b>&"x and {x} win')
        expect(page.locator(".people span")).to_have_text(names)
        assert sorted(page.locator("#evening .name").all_text_contents()) == sorted(names)
