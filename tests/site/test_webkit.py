"""A party in WebKitGTK, whose engine is Safari's."""

import time

from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from tests.support.static_site import PAST_A_DOUBLE_TAP_S, hosted_deep
from tools.running_command import eventually
from tools.webkit import launched_webkit

CARDS = [f"Mop x{number}" for number in range(50)]


def test_a_party_is_entered_played_reloaded_and_reported(site):
    def all_of(selector):
        return browser.find_elements(By.CSS_SELECTOR, selector)

    def await_words(selector, words):
        eventually(lambda: any(words in each.text for each in all_of(selector)))

    def press(selector, then):
        time.sleep(PAST_A_DOUBLE_TAP_S)
        all_of(selector)[0].click()
        await_words("body", then)

    with hosted_deep(site) as address, launched_webkit() as browser:
        browser.set_window_size(450, 750)
        browser.get(address)
        await_words("#news .body", "Original")
        press("#open-party", "Guests")
        for row, name in enumerate(["Ann", "Bob", "Cy", "Di"]):
            all_of("#guests input")[row].send_keys(name)
        all_of("#lists textarea")[0].send_keys(Keys.ENTER.join(CARDS))
        await_words("#lists .cards summary", "50 cards")
        press("#party-play", "2+2")

        eventually(lambda: not all_of("dialog[open]"))
        press("[data-button=B]", "Cy reads for B")
        press("[data-button=go]", "Mop x")
        press("[data-button=B]", "+1")
        press("#help", "How to play")
        browser.back()
        await_words("#news .body", "Paused")
        time.sleep(1)  # for the move to be stored
        browser.refresh()
        await_words("#notes", "A:0 B:1")

        press("[data-hold=go]", "Scores")
        for item in ("Correct", "Brightness", "Sound", "End the game"):
            press("[data-button=next]", item)
        press("[data-button=go]", "End the game?")
        press("[data-button=next]", "Finish")
        press("[data-button=go]", "B wins!")
        press("#open-games", "Original: B won")
        press("#evening-report", "Report")
        eventually(lambda: all_of("#report"))
        browser.switch_to.frame(all_of("#report")[0])
        await_words("#champion", "Cy & Di")
        browser.switch_to.default_content()
        press("#report-view .close", "Original: B won")
        press("#games .close", "B wins!")
        press("#open-gadget", "Safari cannot")
