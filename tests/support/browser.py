"""A pytest plugin: real Chromium, for a test that asks for `page` or `open_page`."""

import pytest

from tools.browser import launched_browser, working_browser


@pytest.fixture(scope="session")
def browser_path(once_a_run):
    return once_a_run("browser", working_browser)


# Not for the whole session: Playwright keeps an event loop running, which breaks asyncio.run().
@pytest.fixture(scope="module")
def browser(browser_path):
    with launched_browser(browser_path) as launched:
        yield launched


@pytest.fixture
def open_page(browser):
    """Opens a blank page, given a browser context's options. A script's error fails the test."""
    contexts, errors = [], []

    def note_policy_breach(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_one(**options):
        contexts.append(browser.new_context(**options))
        opened = contexts[-1].new_page()
        opened.on("pageerror", errors.append)
        opened.on("console", note_policy_breach)
        return opened

    yield open_one
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(open_page):
    return open_page()
