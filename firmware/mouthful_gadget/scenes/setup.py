"""Set-up: one question at a time. A team button starts the game at any point."""

from mouthful_core import deckfile, options

from ..buttons import BACK, GO, NEXT
from ..feedback import signals
from ..ring import patterns
from ..screen.view import View
from . import CLICK, HOME, Scene, letters_to, rows
from .home import start_game, team_sizes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ..condition import Condition
    from ..ring.picture import Picture
    from ..screen.words import Say
    from ..storage.settings import Settings
    from . import Reply

_WHO_STARTS = "first"
# 0 is the game's own figure.
_CHOICES: "dict[str, tuple[Any, ...]]" = {
    "gestures": (False, True),
    "faceoff_clock": ("resume", "restart"),
    "turn_seconds": (0, 15, 20, 30, 45, 60, 90, 120),
    "rounds": (0, 1, 2, 3, 4, 5, 6, 8, 10),
}


class SetUp(Scene):
    def __init__(self, say: "Say", settings: "Settings", condition: "Condition") -> None:
        self._say = say
        self._settings = settings
        self._condition = condition
        self._step = 0

    def press(self, button: int, is_hold: bool) -> "Reply | None":
        if is_hold:
            return None
        key = self._key()
        if button < GO:
            return start_game(self._settings.line_up(), button)
        if button == BACK:
            if self._step == 0:
                return signals.CLICK, HOME
            self._step -= 1
        elif key == _WHO_STARTS:
            return None
        elif button == NEXT:
            self._settings.choose_next(key, *self._choices_and_current(key))
        else:
            self._step += 1
        return CLICK

    def paint(self, picture: "Picture", ms: int) -> int:
        line_up, key = self._settings.line_up(), self._key()
        if key == "players":
            patterns.players(picture, line_up)
        elif key != _WHO_STARTS:
            patterns.menu_item(picture, self._step + 1)
        elif patterns.blink(ms):
            for side in range(line_up.sides):
                picture.place(side)
        return patterns.FRAME_MS

    def view(self, beat: int) -> View:
        say, line_up, key = self._say, self._settings.line_up(), self._key()
        hints = [(letters_to(line_up.sides), say("hint.start")), ("BACK", say("hint.back"))]
        if key != _WHO_STARTS:
            hints = [("NEXT", say("hint.change")), ("GO", say("setup.accept"))] + hints
        answer, notes = self._answer(key, line_up)
        step = "%d/%d" % (self._step + 1, len(self._keys()))
        return View(say("setup." + key), answer, hints, notes, step)

    def _keys(self) -> "list[str]":
        line_up = self._settings.line_up()
        keys = ["players"]
        if self._condition.screen_chip():
            keys.append("cards")
            if line_up.rulebook.has_style_choice:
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

    def _choices_and_current(self, key: str) -> "tuple[Sequence[Any], Any]":
        settings = self._settings
        line_up = settings.line_up()
        if key == "players":
            fewest, most = options.player_range(line_up.rules, settings.values["team_buttons"])
            return list(range(fewest, most + 1)), line_up.players
        if key == "cards":
            names = [deck.name for deck in settings.decks if deck.usable(line_up)]
            return [deckfile.AUTO, deckfile.PAPER] + names, settings.values[key]
        return _CHOICES[key], settings.values[key]

    def _answer(self, key: str, line_up: options.Options) -> "tuple[str, list[str]]":
        """The body and the notes."""
        say, value = self._say, self._settings.values.get(key)
        has_teams = line_up.rulebook.has_teams
        if key == _WHO_STARTS:
            return say("setup.teeth" if has_teams else "setup.youngest"), []
        if key == "players":
            sizes = team_sizes(line_up)
            note = "setup.teams" if sizes else "setup.one_team" if has_teams else "setup.pair_up"
            return str(line_up.players), rows(say(note, sizes=sizes))
        if key == "cards":
            deck = self._settings.deck_for(line_up)
            if not deck:
                return say("home.paper"), []
            notes = [say("setup.card_count", cards=deck.usable(line_up))]
            return deck.name, notes if deck.name == value else notes + [say("setup.auto_deck")]
        if key == "gestures":
            style = say("setup.with_gestures" if value else "setup.words_only")
            return style, [say("setup.never_write")]
        if key == "faceoff_clock":
            return say("setup.full_timer" if line_up.restart_clock else "setup.time_left"), []
        notes = [say("setup.house_rule" if value else "setup.usual")]
        if key == "rounds":
            return str(line_up.rounds), notes
        return say("setup.seconds", seconds=line_up.turn_seconds), notes
