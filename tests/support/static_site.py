"""The built site on a plain host, in a phone's browser. Its gadget goes by the real clock."""

import time
from contextlib import contextmanager

from playwright.sync_api import expect

from mouthful.history.analysis.summary import summarize
from tests.support.play_page import card
from tools.running_command import eventually
from tools.site.static_server import hosted

PHONE = {"viewport": {"width": 390, "height": 664}, "is_mobile": True, "has_touch": True}
PAST_A_DOUBLE_TAP_S = 0.45

_STORED = """async () => {
    const request = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
    const database = await request(indexedDB.open(`mouthful:${new URL(".", location).pathname}`));
    const store = database.transaction("files").objectStore("files");
    const [paths, files] = await Promise.all([store.getAllKeys(), store.getAll()].map(request));
    database.close();
    const bytesOf = (path, index) => (path.includes("/playing/") ? [...files[index]] : []);
    return Object.fromEntries(paths.map((path, index) => [path, bytesOf(path, index)]));
}"""


@contextmanager
def hosted_deep(site):
    with hosted(site.parents[1]) as address:
        yield f"{address}some/sub%20folder/"


def visit(page, address):
    page.goto(address)
    expect(page.locator("#splash")).to_be_hidden()
    return page


def tap(page, button):
    """Returns once the screen's words have changed."""
    time.sleep(PAST_A_DOUBLE_TAP_S)
    words = page.locator("#news")
    before = words.text_content()
    page.locator(f"[data-button={button}]").tap()
    expect(words).not_to_have_text(before)


def guess(page, letter):
    """Returns the card."""
    text = card(page).text_content()
    tap(page, letter)
    return text


def stored_files(page):
    """Only the log of the game in play has its contents."""
    return {path: bytes(data) for path, data in page.evaluate(_STORED).items()}


def await_stored_score(page, scores):
    """A move takes a moment to reach the flash, as on a gadget."""

    def is_stored():
        logs = [data for data in stored_files(page).values() if data]
        return [list(summarize(log).result.scores) for log in logs] == [scores]

    eventually(is_stored)


def await_offline_copy(page):
    expect(page.locator("#offline")).to_contain_text("works offline")
    page.wait_for_function("() => navigator.serviceWorker.controller")
