"""Using "My gadget" as its owner does, with real MicroPython at the other end of the cable."""

import re

from playwright.sync_api import expect

from mouthful.image import boards, filesystem
from tests.support.on_micropython import run_on_micropython
from tests.support.play_page import saved
from tools.site.stand_in_serial import StandInCable
from tools.unix_port.runner import actions_of

_SLOWEST_STEP_MS = 90_000


class Owner:
    def __init__(self, page, gadget):
        self.page, self.gadget = page, gadget
        self.cable = StandInCable(page, gadget)
        self.asked, self.agrees = [], True
        self.said, self.problem = page.locator("#gadget-said"), page.locator("#my-gadget .problem")
        self.health = page.locator("#gadget-health")
        page.on("dialog", self._answer)

    def _answer(self, question):
        self.asked.append(question.message)
        question.accept() if self.agrees else question.dismiss()

    def connect(self):
        self.page.locator("#open-gadget").click()
        self.page.locator("#gadget-connect").click()
        expect(self.health).not_to_be_empty()
        return self.outcome()

    def press(self, button):
        """Returns what the page says then, of what was done and of what went wrong."""
        self.page.locator(f"#gadget-{button}").click()
        return self.outcome()

    def press_and_unplug(self, button, sent):
        """The cable is pulled once the page has `sent` that, and afterwards plugged in again."""
        self.cable.pull_at(sent)
        outcome = self.press(button)
        assert not self.cable.is_in, outcome
        self.cable.plug_in()
        return outcome

    def outcome(self):
        expect(self.page.locator("#with-serial")).not_to_have_attribute(
            "disabled", "", timeout=_SLOWEST_STEP_MS
        )
        return f"{self.said.text_content()} {self.problem.text_content()}".strip()

    def save_games(self, folder):
        folder.mkdir(exist_ok=True)
        return saved(self.page, self.page.locator("#gadget-save"), folder)

    def check(self, path):
        picker = self.page.locator("#gadget-check")
        picker.set_input_files(path)
        expect(picker).to_have_value("", timeout=_SLOWEST_STEP_MS)
        return self.outcome()

    def play_unplugged(self, script):
        """On the gadget's own flash and MicroPython, with time that passes at once."""
        self.cable.pull()
        self.swap(played(self.gadget.files, script))

    def swap(self, files):
        self.cable.pull()
        self.gadget.image = filesystem.build(files, boards.RPI_PICO.filesystem_blocks)[0]
        self.cable.plug_in()


def played(files, script):
    return run_on_micropython("play_script", files, actions=actions_of(re.sub("#.*", "", script)))[
        1
    ]
