"""Draw phone.png and macropad.png from the static site: python -m tools.phone_picture"""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

from tools.browser import launched_browser
from tools.site.build import build
from tools.site.static_server import hosted

_PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
_WIDTH, _HEIGHT, _GAP = 360, 700, 16
_GUESTS = ("Galina", "Mia", "Tom", "Dmitri")
_CARDS = "Grandpa mops in his pyjamas\nMia's purple hippo bit me"
_PAD_RIM = 24
_SETTLING_MS = 1200


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        build(site := Path(scratch, "site"))
        with hosted(site) as address, launched_browser() as browser:
            page = browser.new_page(viewport={"width": _WIDTH, "height": _HEIGHT}, has_touch=True)
            page.goto(address)
            screens = _tour(page)
            macropad = _as_macropad(page)
    row = Image.new("RGB", (len(screens) * (_WIDTH + _GAP) - _GAP, _HEIGHT), "white")
    for index, screen in enumerate(screens):
        row.paste(screen, (index * (_WIDTH + _GAP), 0))
    for name, picture in (("phone.png", row), ("macropad.png", macropad)):
        picture.quantize(method=Image.Quantize.FASTOCTREE).save(_PICTURES / name, optimize=True)


def _tour(page: Page) -> list[Image.Image]:
    page.locator("#splash").wait_for(state="hidden")
    home = _settled(page)
    page.tap("#open-party")
    for row, name in enumerate(_GUESTS):
        page.locator("#guests input").nth(row).fill(name)
    page.locator("#guests [name=cards]").nth(1).select_option(label="Easy")
    page.fill("#lists textarea", _CARDS)
    page.locator("#party h3").first.scroll_into_view_if_needed()
    sheet = _settled(page)
    page.tap("#party-play")
    for button in ("A", "go"):
        page.tap(f"[data-button={button}]")
    return [home, sheet, _settled(page)]


def _as_macropad(page: Page) -> Image.Image:
    page.set_viewport_size({"width": 520, "height": 900})
    for control in ("#pixels", "#macropad", "[data-button=go]"):
        page.tap(control)
        _settled(page)
    page.locator("#macropad").evaluate("toggle => toggle.style.visibility = 'hidden'")
    first, last = (page.locator(part).bounding_box() for part in ("#stage", "[data-button=next]"))
    assert first and last
    left, top = first["x"] - _GAP, first["y"] - _GAP
    right, bottom = last["x"] + last["width"] + _PAD_RIM, last["y"] + last["height"] + _PAD_RIM
    return _settled(page).crop((left, top, right, bottom))


def _settled(page: Page) -> Image.Image:
    page.wait_for_timeout(_SETTLING_MS)
    return Image.open(io.BytesIO(page.screenshot()))


if __name__ == "__main__":
    main()
