"""The menus behind a hold of GO. NEXT steps, GO chooses, and BACK closes."""

from mouthful_core import defaults, events
from mouthful_core.options import LETTERS

from .. import colors, patterns, signals, texts
from ..edges import BACK, GO, NEXT
from ..view import View
from . import FRAME_MS, Scene, letters_to, open_home, open_self_test

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..gadget import Gadget
    from ..picture import Picture
    from .play import Play

_SETTINGS = {
    "brightness": tuple(range(1, defaults.BRIGHTNESS_LEVELS + 1)),
    "sound": (True, False),
    "language": defaults.LANGUAGES,
}


class Menu(Scene):
    items: "tuple[str, ...]" = ()

    def __init__(self, gadget: "Gadget") -> None:
        super().__init__(gadget)
        self._index = 0

    def open(self, item: str) -> None:
        """Choose an item that is not a setting."""
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError

    def press(self, button: int) -> "signals.Signal | None":
        item = self.items[self._index]
        if button == NEXT:
            self._index = (self._index + 1) % len(self.items)
        elif button == BACK:
            self.close()
        elif button != GO:
            return None
        elif item in _SETTINGS:
            self._change(item)
        else:
            self.open(item)
        return signals.CLICK

    def hold(self, button: int) -> "signals.Signal | None":
        return self.press(BACK) if button == GO else None

    def paint(self, picture: "Picture", ms: int) -> int:
        patterns.menu_item(picture, self._index + 1)
        return FRAME_MS

    def view(self, beat: int) -> View:
        words, item = self.words, self.items[self._index]
        body, value = words.MENU_ITEMS[item], self.gadget.settings.values.get(item)
        if item == "brightness":
            body += "\n%d/%d" % (value or 0, defaults.BRIGHTNESS_LEVELS)
        elif item == "sound":
            body += "\n" + words.ON_OFF[not value]
        elif item == "language":
            body += "\n" + words.LANGUAGE_NAME
        action = words.CHANGE if item in _SETTINGS else words.CHOOSE
        hints = [("GO", action), ("NEXT", words.MORE), ("BACK", words.CLOSE)]
        return View(words.MENU, body, hints, (), "%d/%d" % (self._index + 1, len(self.items)))

    def _change(self, key: str) -> None:
        gadget = self.gadget
        values = gadget.settings.values
        gadget.settings.choose_next(key, _SETTINGS[key], values[key])
        gadget.feedback.ring.set_brightness(values["brightness"])
        gadget.texts = self.words = texts.load(gadget.parts, values["language"])


class HomeMenu(Menu):
    items = ("brightness", "sound", "language", "self-test")

    def open(self, item: str) -> None:
        open_self_test(self.gadget)

    def close(self) -> None:
        open_home(self.gadget)


class GameMenu(Menu):
    items = ("scores", "correct", "brightness", "sound", "end")

    def __init__(self, play: "Play") -> None:
        super().__init__(play.gadget)
        self.play = play
        play.match.freeze(True)

    def open(self, item: str) -> None:
        page = {"scores": Scores, "correct": Correction, "end": Ending}[item]
        self.gadget.show(page(self))

    def close(self) -> None:
        self.play.match.freeze(False)
        self.gadget.show(self.play)


class _Page(Scene):
    def __init__(self, menu: GameMenu) -> None:
        super().__init__(menu.gadget)
        self.menu = menu
        self.match = menu.play.match
        self.side = 0


class Scores(_Page):
    def press(self, button: int) -> "signals.Signal | None":
        if button != GO and button != BACK:
            return None
        self.gadget.show(self.menu)
        return signals.CLICK

    def paint(self, picture: "Picture", ms: int) -> int:
        patterns.scores(picture, self.match.game, range(self.match.game.options.sides), ms)
        return FRAME_MS

    def view(self, beat: int) -> View:
        words = self.words
        scores = ["%s:%d" % pair for pair in zip(LETTERS, self.match.game.scores)]
        return View(words.MENU_ITEMS["scores"], " ".join(scores), [("BACK", words.BACK)])


class Correction(_Page):
    def press(self, button: int) -> "signals.Signal | None":
        if button == GO:
            self.menu.close()
        elif button in (NEXT, BACK):
            self.match.play(events.ADD_POINT if button == NEXT else events.TAKE_POINT, self.side)
        elif button < self.match.game.options.sides:
            self.side = button
        else:
            return None
        return signals.CLICK

    def paint(self, picture: "Picture", ms: int) -> int:
        patterns.scores(picture, self.match.game, range(self.side, self.side + 1), ms)
        return FRAME_MS

    def view(self, beat: int) -> View:
        words, game = self.words, self.match.game
        whose = (letters_to(game.options.sides), words.WHOSE)
        return View(
            words.MENU_ITEMS["correct"],
            "%s: %d" % (LETTERS[self.side], game.scores[self.side]),
            [("NEXT", "+1"), ("BACK", "-1"), ("GO", words.DONE), whose],
            (self.menu.play.score_line(),),
        )


class Ending(_Page):
    def press(self, button: int) -> "signals.Signal | None":
        if button == GO:
            self.menu.play.leave()
        elif button == BACK:
            self.menu.close()
        else:
            return None
        return signals.CLICK

    def paint(self, picture: "Picture", ms: int) -> int:
        picture.arc(picture.size // 2 * patterns.blink(ms), picture.size // 2, colors.RED)
        return FRAME_MS

    def view(self, beat: int) -> View:
        words = self.words
        hints = [("GO", words.YES_END), ("BACK", words.PLAY_ON)]
        return View(words.MENU, words.END_QUESTION, hints, (self.menu.play.score_line(),))
