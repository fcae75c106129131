"""Set-up's list of categories. As in a menu, NEXT steps, GO changes and BACK closes."""

from ..buttons import GO, NEXT
from ..ring import patterns
from ..screen.view import View
from . import CLICK, Scene, letters_to, rows
from .home import start_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ring.picture import Picture
    from ..screen.words import Say
    from ..storage.settings import Settings
    from . import Reply


class Categories(Scene):
    def __init__(self, say: "Say", settings: "Settings") -> None:
        self._say = say
        self._settings = settings
        self._line_up = settings.line_up()
        self._decks = settings.decks_in_play(self._line_up)
        self._index = 0
        self.is_closed = False
        listed = [name for deck in self._decks for name in deck.categories]
        self.offered = [name for at, name in enumerate(listed) if name not in listed[:at]]

    def ticked(self) -> "list[str]":
        rules = self._line_up.rules
        left_out = [name for deck in self._decks for name in self._settings.left_out(deck, rules)]
        return [name for name in self.offered if name not in left_out]

    def press(self, button: int, is_hold: bool) -> "Reply | None":
        if is_hold:
            return None
        if button < GO:
            return start_game(self._line_up, button)
        if button == GO:
            if self._must_stay():
                return None
            shown = self.offered[self._index]
            self._settings.tick(shown, shown not in self.ticked())
        elif button == NEXT and self._index + 1 < len(self.offered):
            self._index += 1
        else:
            self.is_closed = True
        return CLICK

    def paint(self, picture: "Picture", ms: int) -> int:
        patterns.menu_item(picture, self._index + 1)
        return patterns.FRAME_MS

    def view(self, beat: int) -> View:
        say, name = self._say, self.offered[self._index]
        is_last = self._index + 1 == len(self.offered)
        hints = [
            ("NEXT", say("hint.done" if is_last else "hint.more")),
            ("BACK", say("hint.close")),
        ]
        hints.append((letters_to(self._line_up.sides), say("hint.start")))
        is_ticked, notes = name in self.ticked(), []
        if not self._must_stay():
            hints.insert(0, ("GO", say("setup.untick" if is_ticked else "setup.tick")))
        else:
            notes = rows(say("setup.last_category"))
        corner = "%d/%d" % (self._index + 1, len(self.offered))
        body = ("[x] " if is_ticked else "[\xa0] ") + name
        return View(say("setup.categories"), body, hints, notes, corner)

    def _must_stay(self) -> bool:
        """A game's own deck is what the others fall back on, so it keeps one category."""
        ticked, shown = self.ticked(), [self.offered[self._index]]
        return any(
            deck.rules and [name for name in deck.categories if name in ticked] == shown
            for deck in self._decks
        )
