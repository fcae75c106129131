"""Using the play page as a person does, whichever transport it is on."""

import tomllib

from playwright.sync_api import expect

from tests.support.party_of_nine import PARTY
from tools.running_command import PATIENCE_S

expect.set_options(timeout=PATIENCE_S * 1000)

SET_HIDDEN = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def card(page):
    return page.locator("#news .body")


def fill_in_party(page, names, cards):
    """Leaves the sheet open, once it has been tried."""
    page.locator("#open-party").click()
    for row, name in enumerate(names):
        page.locator("#guests input").nth(row).fill(name)
    page.locator("#lists textarea").fill("\n".join(cards))
    expect(page.locator("#lists .cards summary")).to_contain_text(f"{len(cards)} car")


def enter_party_of_nine(page):
    """In any language. Leaves the sheet open, once it has been tried."""
    page.locator("#open-party").click()
    for at, guest in enumerate(
        tomllib.loads((PARTY / "mouthful.toml").read_text("utf-8"))["guest"]
    ):
        row = page.locator("#guests li").nth(at)
        row.locator("input").fill(guest["name"])
        if "language" in guest:
            row.locator("[name=language]").select_option(label="Русский")
    page.locator("#lists textarea").fill((PARTY / "chat.txt").read_text("utf-8"))
    expect(page.locator("#lists .cards summary")).to_contain_text("20")


def play_party(page):
    page.locator("#party-play").click()
    expect(page.locator("#party")).to_be_hidden()


def saved(page, clickable, folder):
    with page.expect_download() as download:
        clickable.click()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path
