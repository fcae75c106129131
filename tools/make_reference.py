"""Print docs/reference.pdf, the one page of controls and ring signals, with a real browser.

Run it from the top of the checkout: python -m tools.make_reference
"""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from jinja2 import Environment, StrictUndefined
from playwright.sync_api import Page

from mouthful import languages
from mouthful.simulator.parts import Rgb
from mouthful.simulator.ring_legend import ring_signals
from mouthful_gadget.scenes.game_menu import GameMenu
from mouthful_gadget.scenes.menu import HomeMenu
from tests.support.browser import launched_browser

REFERENCE = Path(__file__).parent.parent / "docs" / "reference.pdf"

_TEMPLATE = Path(__file__).with_name("reference.html.jinja")
_GAMMA = 2.2


def reference_html() -> str:
    source = _TEMPLATE.read_text(encoding="utf-8")
    signals = ring_signals()
    brightest = max(sum(pixel) for _, _, pixels in signals for pixel in pixels)
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(source)
    return template.render(
        signals=[(meaning, _lamps(pixels, brightest)) for _, meaning, pixels in signals],
        home_menu=_numbered(HomeMenu.items),
        game_menu=_numbered(GameMenu.items),
    )


def edition(html: str) -> str:
    """Goes into the PDF's title. No two printings have the same bytes, so a test looks for this."""
    return hashlib.sha256(html.encode()).hexdigest()[:8]


def printed(page: Page, html: str, paper: str) -> bytes:
    page.set_content(html)
    page.evaluate("edition => { document.title += `, edition ${edition}` }", edition(html))
    return page.pdf(format=paper)


def _lamps(pixels: Sequence[Rgb], brightest: int) -> Iterator[tuple[float, str, float]]:
    """Angle, colour and radius. Ink cannot be faint on black, so a faint lamp is a small one."""
    for index, pixel in enumerate(pixels):
        if any(pixel):
            colour = bytes(round(255 * (value / max(pixel)) ** (1 / _GAMMA)) for value in pixel)
            radius = 4.8 if sum(pixel) > brightest / 2 else 2.2
            yield 360 * index / len(pixels), "#" + colour.hex(), radius


def _numbered(items: Sequence[tuple[str, int]]) -> str:
    names = (languages.load("en").say(f"menu.{name}").lower() for name, _ in items)
    return ", ".join(f"{number}\N{NO-BREAK SPACE}{name}" for number, name in enumerate(names, 1))


if __name__ == "__main__":
    with launched_browser() as browser:
        REFERENCE.write_bytes(printed(browser.new_page(), reference_html(), "A4"))
