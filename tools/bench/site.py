"""The static site in Chromium at a phone's size: its weight, its start, and a press."""

import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, Page

from tools.browser import launched_browser
from tools.site.build import build, gzipped_mb
from tools.site.static_server import hosted

_VISITS = 5
_GUESSES = 40
_TOUCH_S = 0.08
_BETWEEN_PRESSES_S = 0.5  # or the firmware would take two for a double tap

# A press is timed from the browser's own stamp on the touch, until the page has been changed and
# laid out. An observer is told only once the script that made the change has ended.
_WATCH = """
    window.pressesMs = [];
    let touchedAt = null;
    addEventListener("pointerdown", (event) => (touchedAt = event.timeStamp), true);
    addEventListener("DOMContentLoaded", () => {
        new MutationObserver(() => {
            document.body.getBoundingClientRect();
            window.homeMs ??= performance.now();
            if (touchedAt) pressesMs.push(performance.now() - touchedAt);
            touchedAt = null;
        }).observe(document.querySelector("#news .body"), { childList: true });
    });"""
_FIRST_PAINT_MS = "performance.getEntriesByName('first-contentful-paint')[0].startTime"


def measure() -> list[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        build(site)
        later = (*site.glob("packs/lazy-*"), *site.glob("packs/gadget-*"))
        lazy_mb = sum(path.stat().st_size for path in later) / 1e6
        whole_mb = gzipped_mb(site)
        with hosted(site) as address, launched_browser() as browser:
            visits = [_visit(browser, address) for _ in range(_VISITS)]
            presses_ms = [ms for _ in range(_VISITS) for ms in _presses(_opened(browser, address))]
    paint, home, sheet, again = (_spread_s(each) for each in zip(*visits, strict=True))
    usual_ms, slow_ms = statistics.median(presses_ms), statistics.quantiles(presses_ms, n=20)[-1]
    return [
        ("Gzipped: in all, before Home", f"{whole_mb:.1f}, {whole_mb - lazy_mb:.1f} MB"),
        ("First visit, to the progress bar: median, worst", paint),
        ("First visit, to Home", home),
        ("The party sheet's first opening, which loads the reader", sheet),
        ("A reload, to Home", again),
        (
            "Touch to the ring and the next card, laid out: median, 95%, worst",
            f"{usual_ms:.1f}, {slow_ms:.1f}, {max(presses_ms):.1f} ms",
        ),
    ]


def _opened(browser: Browser, address: str) -> Page:
    """In a new profile, so with nothing cached."""
    page = browser.new_page(viewport={"width": 390, "height": 664}, is_mobile=True, has_touch=True)
    page.add_init_script(_WATCH)
    page.goto(address)
    page.wait_for_function("() => window.homeMs")
    return page


def _visit(browser: Browser, address: str) -> tuple[float, float, float, float]:
    """In ms."""
    page = _opened(browser, address)
    paint_ms, home_ms = page.evaluate(f"[{_FIRST_PAINT_MS}, homeMs]")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    start_s = time.perf_counter()
    page.tap("#open-party")
    page.wait_for_function("() => !document.getElementById('for-gadget').hidden")
    sheet_ms = (time.perf_counter() - start_s) * 1000
    page.reload()
    page.wait_for_function("() => window.homeMs")
    again_ms = page.evaluate("homeMs")
    page.close()
    return paint_ms, home_ms, sheet_ms, again_ms


def _presses(page: Page) -> list[float]:
    """Guesses in the first turn of a first visit."""
    devtools = page.context.new_cdp_session(page)  # Playwright's own taps come 10 ms late
    for button in ("A", "go", *"A" * _GUESSES):
        box = page.locator(f"[data-button={button}]").bounding_box()
        assert box
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        time.sleep(_BETWEEN_PRESSES_S)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        time.sleep(_TOUCH_S)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    time.sleep(_BETWEEN_PRESSES_S)
    presses_ms: list[float] = page.evaluate("pressesMs")
    page.close()
    if len(presses_ms) != _GUESSES + 2:
        raise RuntimeError(f"only {len(presses_ms)} presses changed the screen")
    return presses_ms[2:]


def _spread_s(times_ms: tuple[float, ...]) -> str:
    return f"{statistics.median(times_ms) / 1000:.2f}, {max(times_ms) / 1000:.2f} s"
