"""The menu at Home, and the question that it asks before it forgets anything."""

from ..buttons import BACK, GO
from ..feedback import signals
from ..ring import patterns
from ..screen.view import View
from . import BRING_BACK, HOME, NEW_EVENING, SELF_TEST, STAY, Scene
from .menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..ring.picture import Picture
    from ..screen.words import Say
    from ..storage.settings import Settings
    from . import Reply

_ITEMS: "tuple[tuple[str, int], ...]" = (
    ("brightness", STAY),
    ("sound", STAY),
    ("language", STAY),
    ("self_test", SELF_TEST),
    ("new_evening", NEW_EVENING),
    ("bring_back", BRING_BACK),
)


class HomeMenu(Menu):
    items = _ITEMS
    closes_to = HOME

    def __init__(self, say: "Say", settings: "Settings", dropped_cards: int) -> None:
        super().__init__(say, settings)
        self._dropped_cards = dropped_cards
        if not dropped_cards:
            self.items = _ITEMS[:-1]

    def _notes(self, opens: int) -> "list[str]":
        return [self._say("menu.dropped", cards=self._dropped_cards)] if opens == BRING_BACK else []


class Question(Scene):
    def __init__(self, say: "Say", item: str, deed: "Callable[[], None]") -> None:
        self._say = say
        self._item = item
        self._deed = deed

    def press(self, button: int, is_hold: bool) -> "Reply | None":
        if is_hold or button not in (GO, BACK):
            return None
        if button == BACK:
            return signals.CLICK, HOME
        self._deed()
        return signals.GO, HOME

    def paint(self, picture: "Picture", ms: int) -> int:
        number = [name for name, _ in _ITEMS].index(self._item) + 1
        patterns.menu_item(picture, number * patterns.blink(ms))
        return patterns.FRAME_MS

    def view(self, beat: int) -> View:
        say = self._say
        hints = [("GO", say("menu.yes")), ("BACK", say("menu.no"))]
        return View(say("menu.title"), say("menu.%s_question" % self._item), hints)
