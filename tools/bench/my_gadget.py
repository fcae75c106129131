"""The site's "My gadget" beside the command line, each on a stand-in gadget of its own."""

import contextlib
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, expect

from mouthful.image import payload
from mouthful.image.bytecode import program_files
from tools.bench import gadgets
from tools.bench.presses import Figures
from tools.browser import launched_browser
from tools.running_command import MOUTHFUL
from tools.site.build import build
from tools.site.stand_in_serial import StandInCable
from tools.site.static_server import hosted
from tools.unix_port.gadget import UnixGadget
from tools.unix_port.interpreter import micropython

_SIZES = ((20, 2), (5000, 100))  # of a list in cards, and of the gadget's history in games
_PATIENCE_MS = 300_000


def measure() -> Figures:
    micropython()
    figures = []
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        build(site := Path(scratch, "site"))
        with hosted(site) as address, launched_browser() as browser:
            for cards, games in _SIZES:
                phrases = (f"Пухлый попугай мыл {number} раз" for number in range(cards))
                Path("cards.txt").write_text("\n".join(phrases), "utf-8")
                # Every file of its program is out of date.
                stale = {path: data + b"\n" for path, data in program_files().items()}
                files = payload.data_files({}) | stale | gadgets.stored_games(games)
                jobs = ("Updating the program", "Health", f"Sending {cards:,} cards")
                labels = (*jobs, f"Pulling {games} games")
                times = zip(_on_page(browser, address, files), _by_command(files), strict=True)
                figures += [
                    (f"{label}: the page, the command", f"{page_s:.1f}, {command_s:.1f} s")
                    for label, (page_s, command_s) in zip(labels, times, strict=True)
                ]
    return figures


def _on_page(browser: Browser, address: str, files: dict[str, bytes]) -> list[float]:
    def press(button: str) -> None:
        page.click(f"#gadget-{button}")
        page.wait_for_function("() => !document.getElementById('with-serial').disabled")
        if problem := page.locator("#my-gadget .problem").text_content():
            raise RuntimeError(problem)

    with UnixGadget(".", files) as gadget, browser.new_page() as page:
        page.set_default_timeout(_PATIENCE_MS)
        StandInCable(page, gadget)
        page.goto(address)
        page.click("#open-party")
        page.locator("#party-form").wait_for()
        page.set_input_files("#pick-file", "cards.txt")
        page.locator("#party-table").get_by_text("cards (").wait_for()
        page.click("#party .close")
        page.click("#open-gadget")
        page.click("#gadget-connect")
        expect(page.locator("#gadget-health")).not_to_be_empty(timeout=_PATIENCE_MS)
        return [_seconds(press, button) for button in ("update", "examine", "send", "pull")]


def _by_command(files: dict[str, bytes]) -> list[float]:
    def run(command: str) -> None:
        words = [*MOUTHFUL, *command.split(), "--port", gadget.port]
        environment = os.environ | {"MOUTHFUL_HOME": str(gadget.folder)}
        subprocess.run(words, env=environment, capture_output=True, check=True)

    with UnixGadget(".", files) as gadget:
        return [_seconds(run, each) for each in ("flash", "doctor", "flash cards.txt", "pull")]


def _seconds(job: Callable[[str], None], name: str) -> float:
    start_s = time.perf_counter()
    job(name)
    return time.perf_counter() - start_s
