"""Real Chromium for the tests: import `browser`, `open_page` and `page`, and ask for `page`.

The browser is the one that MOUTHFUL_BROWSER names, or else Chromium or Chrome from PATH, or else
the one that `playwright install chromium` fetched.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

import pytest
from playwright.sync_api import Browser, sync_playwright

__all__ = ["browser", "open_page", "page"]

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


@contextmanager
def launched_browser() -> Iterator[Browser]:
    found = os.environ.get("MOUTHFUL_BROWSER") or next(
        filter(None, map(shutil.which, _NAMES)), None
    )
    with sync_playwright() as playwright:
        path = found or playwright.chromium.executable_path
        if not shutil.which(path):
            raise FileNotFoundError(
                "No browser was found. Install Chromium, run `playwright install chromium`, "
                "or name one in MOUTHFUL_BROWSER."
            )
        yield playwright.chromium.launch(executable_path=shutil.which(path), args=["--disable-gpu"])


# Not for the whole session: Playwright keeps an event loop running, which breaks asyncio.run().
@pytest.fixture(scope="module")
def browser():
    with launched_browser() as launched:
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
