"""Record docs/pictures/play.gif and scoreboard.png from `mouthful sim` in a real browser.

Run it from the top of the checkout, on an idle computer: python -m tools.record_play
"""

import io
import os
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page

from tools.browser import launched_browser
from tools.running_command import simulator

_PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
_SETTINGS = "[game]\nturn_seconds = 10\nplayers = 6\n"
# A key, and the seconds for which to watch what follows.
_STORY = ((None, 1.2), ("a", 1.8), ("g", 2.2), ("a", 2.0), ("a", 2.2), ("a", 6.5))
_PRESS_S = 0.15
_FRAME_S = 0.1
_COLOURS = 127  # one more is for transparency

Frames = list[tuple[float, Image.Image]]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["MOUTHFUL_HOME"] = scratch
        with simulator(Path(scratch), _SETTINGS) as running, launched_browser() as browser:
            page = browser.new_page(viewport={"width": 380, "height": 760})
            page.goto(running.address)
            page.locator("#pixels").click()
            page.locator("#screen").wait_for()
            # A GIF has too few colours to spare any for a gradient.
            page.evaluate("document.body.style.backgroundImage = 'none'")
            frames = _record(page)
            television = browser.new_page(viewport={"width": 960, "height": 540})
            television.goto(running.address + "scoreboard.html")
            for key in "gbb":
                page.keyboard.press(key)
                time.sleep(1.2)
            scoreboard = _picture(television).quantize(dither=Image.Dither.NONE)
    scoreboard.save(_PICTURES / "scoreboard.png", optimize=True)
    _save_animation(frames, _PICTURES / "play.gif")


def _record(page: Page) -> Frames:
    frames: Frames = []
    for key, seconds in _STORY:
        if key:
            page.keyboard.down(key)
            frames += _film(page, _PRESS_S)
            page.keyboard.up(key)
        frames += _film(page, seconds)
    return frames


def _film(page: Page, seconds: float) -> Frames:
    frames, end_s = [], time.monotonic() + seconds
    while (now_s := time.monotonic()) < end_s:
        frames.append((now_s, _picture(page)))
        time.sleep(max(0, now_s + _FRAME_S - time.monotonic()))
    return frames


def _picture(page: Page) -> Image.Image:
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def _save_animation(frames: Frames, path: Path) -> None:
    """One palette and no dithering, so that what stands still is stored once."""
    width, height = frames[0][1].size
    strip = Image.new("RGB", (width, height * len(frames)))
    for index, (_, picture) in enumerate(frames):
        strip.paste(picture, (0, index * height))
    strip = strip.quantize(_COLOURS, dither=Image.Dither.NONE)
    first, *rest = (
        strip.crop((0, top, width, top + height)) for top in range(0, strip.height, height)
    )
    durations_ms = [1000 * (after[0] - before[0]) for before, after in pairwise(frames)]
    first.save(
        path,
        save_all=True,
        append_images=rest,
        duration=[*durations_ms, 1000],
        loop=0,
        optimize=True,
    )


if __name__ == "__main__":
    main()
