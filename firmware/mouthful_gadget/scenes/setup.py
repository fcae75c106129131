"""Set-up: one question at a time. A team button starts the game at any point."""

from mouthful_core import deckfile, options

from .. import patterns, signals
from ..edges import BACK, GO, NEXT
from ..view import View
from . import FRAME_MS, Scene, letters_to, open_home
from .home import paint_players, start_game, team_sizes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..gadget import Gadget
    from ..picture import Picture

_WHO_STARTS = "first"
# 0 is the game's own figure.
_CHOICES: "dict[str, tuple[Any, ...]]" = {
    "gestures": (False, True),
    "faceoff_clock": ("resume", "restart"),
    "turn_seconds": (0, 15, 20, 30, 45, 60, 90, 120),
    "rounds": (0, 1, 2, 3, 4, 5, 6, 8, 10),
}


class SetUp(Scene):
    topic = "home"

    def __init__(self, gadget: "Gadget") -> None:
        super().__init__(gadget)
        self._step = 0

    def press(self, button: int) -> "signals.Signal | None":
        gadget, key = self.gadget, self._key()
        if button < GO:
            return start_game(gadget, button)
        if button == BACK:
            self._step -= 1
            if self._step < 0:
                open_home(gadget)
        elif key == _WHO_STARTS:
            return None
        elif button == NEXT:
            gadget.settings.choose_next(key, *self._choices_and_current(key))
        else:
            self._step += 1
        return signals.CLICK

    def paint(self, picture: "Picture", ms: int) -> int:
        line_up, key = self.gadget.settings.line_up(), self._key()
        if key == "players":
            paint_players(picture, line_up)
        elif key != _WHO_STARTS:
            patterns.menu_item(picture, self._step + 1)
        elif patterns.blink(ms):
            for side in range(line_up.sides):
                picture.place(side)
        return FRAME_MS

    def view(self, beat: int) -> View:
        texts, key = self.gadget.texts, self._key()
        line_up = self.gadget.settings.line_up()
        start = (letters_to(line_up.sides), texts.START)
        back = ("BACK", texts.BACK)
        step = "%d/%d" % (self._step + 1, len(self._keys()))
        if key == _WHO_STARTS:
            question = (
                self.words.YOUNGEST if line_up.rules == options.CHALLENGE else self.words.TEETH
            )
            return View(self.words.QUESTIONS[key], question, [start, back], (), step)
        answer, notes = self._answer(key, line_up)
        hints = [("NEXT", texts.CHANGE), ("GO", self.words.ACCEPT), start, back]
        return View(self.words.QUESTIONS[key], answer, hints, notes, step)

    def _keys(self) -> "list[str]":
        line_up = self.gadget.settings.line_up()
        keys = ["players"]
        if self.gadget.screen.oled:
            keys.append("cards")
            if options.has_style_choice(line_up.rules):
                keys.append("gestures")
            if line_up.has_faceoffs:
                keys.append("faceoff_clock")
            if line_up.turn_seconds:
                keys.append("turn_seconds")
            keys.append("rounds")
        return keys + [_WHO_STARTS]

    def _key(self) -> str:
        keys = self._keys()
        self._step = min(self._step, len(keys) - 1)  # the screen may have gone
        return keys[self._step]

    def _choices_and_current(self, key: str) -> "tuple[list[Any] | tuple[Any, ...], Any]":
        settings = self.gadget.settings
        line_up = settings.line_up()
        if key == "players":
            fewest, most = options.player_range(line_up.rules, settings.values["team_buttons"])
            return list(range(fewest, most + 1)), line_up.players
        if key == "cards":
            names = [deck.name for deck in settings.decks if deck.usable(line_up)]
            return [deckfile.AUTO, deckfile.PAPER] + names, settings.values[key]
        return _CHOICES[key], settings.values[key]

    def _answer(self, key: str, line_up: options.Options) -> "tuple[str, tuple[str, ...]]":
        words, value = self.words, self.gadget.settings.values[key]
        if key == "players":
            sizes = team_sizes(line_up)
            note = words.TEAMS % sizes if sizes else words.ONE_TEAM
            return str(line_up.players), (
                words.PAIR_UP if line_up.rules == options.CHALLENGE else (note,)
            )
        if key == "cards":
            deck = self.gadget.deck_for(line_up)
            if not deck:
                return words.PAPER_CARDS, ()
            count = words.CARD_COUNT % deck.usable(line_up)
            return deck.name, (count,) if deck.name == value else (count, words.AUTO_DECK)
        if key == "gestures":
            return words.STYLES[value], (words.NEVER_WRITE,)
        if key == "faceoff_clock":
            return words.FACEOFF_CLOCKS[line_up.restart_clock], ()
        figure = str(line_up.rounds) if key == "rounds" else words.SECONDS % line_up.turn_seconds
        return figure, (words.HOUSE_RULE if value else words.USUAL,)
