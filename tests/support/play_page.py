"""Using the play page as a person does, whichever transport it is on."""

from playwright.sync_api import expect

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
    expect(page.locator("#lists .cards summary")).to_contain_text(f"{len(cards)} usable cards")


def play_party(page):
    page.locator("#party-play").click()
    expect(page.locator("#party")).to_be_hidden()


def saved(page, clickable, folder):
    with page.expect_download() as download:
        clickable.click()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path
