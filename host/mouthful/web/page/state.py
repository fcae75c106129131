"""What the play page shows and obeys, whichever way its messages travel."""

import asyncio
from collections.abc import Callable
from functools import cache
from typing import Any, NoReturn

from mouthful import languages
from mouthful.languages import Language
from mouthful.scoreboard.status import Reading
from mouthful.scoreboard.view_model import as_line, scoreboard
from mouthful.simulator.legend import Pictures, signals
from mouthful.web.page.clients import Client, Clients
from mouthful.web.page.guide import rules, what_to_do
from mouthful.web.page.guide.controls import controls
from mouthful.web.page.live_gadget import LiveGadget
from mouthful.web.page.screen_text import ScreenText
from mouthful.web.page.words import page_words
from mouthful_core.options import LETTERS
from mouthful_gadget.gadget import Gadget
from mouthful_gadget.link.status import game_status

Values = dict[str, Any]

_FRAME_S = 1 / 50
_FRAMES_FOR_WORDS = 5  # they cost far more to make than a frame, and nobody reads faster


class PageState:
    def __init__(
        self, gadget: LiveGadget, pictures: dict[str, Pictures], show: Callable[[Values], None]
    ) -> None:
        """`show` is given values for the page, whether or not they have changed."""
        self.gadget = gadget
        self._buttons = [*LETTERS[: gadget.settings["team_buttons"]], "go", "next", "back"]
        self.clients = Clients(gadget, self._buttons)
        # The gadget's own, for the host. A turn is in its Reader's.
        self.language = self._readers_language = languages.load(gadget.settings["language"])
        self.is_party_waiting = False
        self._show = show
        self._screen_text = ScreenText()
        self._legend = cache(lambda language, shape: _legend(language, pictures[shape]))

    async def run(self) -> NoReturn:
        while True:
            for frame in range(_FRAMES_FOR_WORDS):
                self.gadget.catch_up()
                self.clients.look_after()
                self._show(self._parts() if frame else self.everything())
                await asyncio.sleep(_FRAME_S)

    async def obey(self, client: Client, order: str) -> None:
        """A press is answered at once, and not with the next frame."""
        if await self.clients.obey(client, order):
            self.clients.look_after()
            self._show(self.everything())

    def everything(self) -> Values:
        return self._parts() | self._words()

    def _parts(self) -> Values:
        return self.gadget.parts() | self.clients.news()

    def _words(self) -> Values:
        """While the gadget is switched off, the languages stay as they were."""
        firmware = self.gadget.firmware
        if firmware:
            self.language = languages.load(firmware.storage.settings.values["language"])
            self._readers_language = languages.load(firmware.director.language())
        language = self._readers_language
        return _guide(firmware, language) | {
            "buttons": self._buttons,
            "controls": controls(firmware, language)._asdict(),
            "language": self.language.tag,
            "words": page_words(self.language),
            "readers_language": language.tag,
            "readers_words": page_words(language),
            "is_party_waiting": self.is_party_waiting,
            "legend": self._legend(language, self.gadget.settings["lights"]),
            "text": self._screen_text.of(firmware, self.gadget.clock.now_ms()),
            "spoken": _story(firmware, language) if firmware else "",
        }


def _guide(firmware: Gadget | None, language: Language) -> Values:
    """While the gadget is switched off, the rules stay as they were."""
    advice = what_to_do.advice(firmware, language)
    values: Values = {
        "advice": advice._asdict() | {"presses": [press._asdict() for press in advice.presses]},
        "asleep": firmware is not None and firmware.is_dark,
    }
    if firmware:
        line_up = what_to_do.line_up_shown(firmware)
        title = language.game_title(line_up.rules)
        values["rules"] = {"title": title, "paragraphs": rules.paragraphs(line_up, language)}
    return values


def _legend(language: Language, pictures: Pictures) -> list[Values]:
    return [signal._asdict() for signal in signals(pictures, language.code)]


def _story(firmware: Gadget, language: Language) -> str:
    """The scoreboard in one line, which a screen reader follows when there is no screen."""
    match = firmware.director.match
    game = game_status(match) if match else None
    status = {"game": game, "language": language.code, "evening": None}
    return as_line(scoreboard(Reading().followed_by(status, 0), 0), with_clock=False)
