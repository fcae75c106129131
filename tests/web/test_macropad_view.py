"""The play page as a MacroPad, in a real browser."""

import pytest
from playwright.sync_api import expect

from mouthful.device.client import connect
from mouthful_gadget.buttons import BUTTON_NAMES
from mouthful_gadget.lights.keys import KEY_OF_BUTTON
from tests.support.manual_clock import UNTIL_SAVED_MS
from tests.support.play_page import card, fill_in_party, play_party, saved
from tools.running_command import ANY_PAGE_PORT, Running, eventually

LIT_CAPS = """caps => caps.flatMap((cap, key) =>
    cap.style.getPropertyValue("--light") == "transparent" ? [] : [key])"""


def lit_keys(page):
    return page.locator(".cap").evaluate_all(LIT_CAPS)


@pytest.mark.parametrize("size", [(320, 568), (844, 390), (1280, 800)])
def test_board_opens_on_a_pad_whose_buttons_lie_on_their_keys(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    with Running("sim", "--board", "macropad", *ANY_PAGE_PORT) as running:
        page.goto(running.address)
        expect(page.locator("#screen")).to_be_visible()
        eventually(lambda: lit_keys(page) == [0, 1, 10, 11])
        for name, key in zip(BUTTON_NAMES, KEY_OF_BUTTON, strict=True):
            box = page.locator(f"[data-button={name} i]").bounding_box()
            assert box == page.locator(".cap").nth(key).bounding_box(), name
            assert box["y"] + box["height"] <= size[1] and box["x"] + box["width"] <= size[0]
        expect(page.locator("#legend")).to_contain_text("four spare keys")


def test_the_switch_keeps_the_game_and_brings_back_the_ring_that_was_flashed(
    page, simulator, clock
):
    with simulator("[hardware]\nring_pixels = 16") as running:
        page.goto(running.address)
        expect(page.locator("#spoken")).not_to_be_empty()
        page.locator("#pixels").click()
        page.locator("[data-button=B]").click()
        with connect(running.port) as link:
            game = eventually(lambda: link.status()["game"])
            clock.run(link, UNTIL_SAVED_MS)
        for lights, pixels in (("keys", 12), ("ring", 16)):
            page.locator("#macropad").click()
            expect(page.locator("#macropad")).to_be_checked(checked=lights == "keys")
            with connect(running.port) as link:
                settings = link.health()["settings"]
                assert (settings["lights"], settings["ring_pixels"]) == (lights, pixels)
                assert link.status()["game"]["id"] == game["id"]


def test_a_party_is_played_on_the_board_but_saved_for_any(page, tmp_path):
    with Running("sim", "--board", "macropad", *ANY_PAGE_PORT) as running:
        page.goto(running.address)
        expect(page.locator("#screen")).to_be_visible()
        fill_in_party(page, ["Ann", "Bo", "Cy"], ["Mop", "Pump"])
        page.locator("#for-gadget summary").click()
        toml = saved(page, page.locator("#party").get_by_text("mouthful.toml").first, tmp_path)
        assert "Ann" in toml.read_text("utf-8") and "hardware" not in toml.read_text("utf-8")
        play_party(page)
        eventually(lambda: lit_keys(page) == [0, 10, 11])


def test_a_screen_on_spi_can_be_switched_off_too(page, simulator):
    with simulator('[hardware]\nscreen = "sh1106"\nscreen_bus = "spi"') as running:
        page.goto(running.address)
        expect(card(page)).to_be_visible()
        page.locator("#has-screen").click()
        expect(page.locator("#caption")).to_be_visible()
        with connect(running.port) as link:
            assert link.health()["screen"] is None
