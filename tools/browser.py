"""Real Chromium, for the tests and for the pictures in docs/."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Error, Playwright, sync_playwright

from tools.needs import UnmetNeedError

_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_INSTALL = (sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")
# Playwright tries five times, and by itself would wait for half a minute each time.
_IMPATIENCE = {"PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT": "5000"}
_START_TIMEOUT_MS = 30_000


@contextmanager
def launched_browser(path: str | None = None) -> Iterator[Browser]:
    path = path or working_browser()
    with sync_playwright() as playwright, _launch(playwright, path) as browser:
        yield browser


def working_browser() -> str:
    """The first that starts, of the one that is named, those on PATH, and Playwright's download."""
    names = (os.environ.get("MOUTHFUL_BROWSER", ""), *_NAMES)
    installed = [path for name in names if (path := shutil.which(name))]
    with sync_playwright() as playwright:
        for path in installed:
            if _starts(playwright, path):
                return path
        # It downloads nothing that it has already.
        download = subprocess.run(_INSTALL, env=_IMPATIENCE | os.environ, capture_output=True)
        downloaded = playwright.chromium.executable_path
        if _starts(playwright, downloaded):
            return downloaded
    faults = [f"{path} does not start." for path in installed]
    if download.returncode:
        faults.append("`playwright install chromium` cannot download one.")
    else:
        faults.append("Playwright's own does not start: it may need `playwright install-deps`.")
    raise UnmetNeedError(
        f"There is no browser that works. {' '.join(faults)}",
        "Install Chromium (on Debian: apt install chromium), or name one in MOUTHFUL_BROWSER.",
    )


def _starts(playwright: Playwright, path: str) -> bool:
    try:
        _launch(playwright, path).close()
    except Error:
        return False
    return True


def _launch(playwright: Playwright, path: str) -> Browser:
    return playwright.chromium.launch(
        executable_path=path, args=["--disable-gpu"], timeout=_START_TIMEOUT_MS
    )
