"""What all games look like between turns and at the end. Subclasses add the turn itself."""

from mouthful_core import events
from mouthful_core.game import OVER, READY
from mouthful_core.options import LETTERS

from .. import patterns, signals
from ..edges import BACK, FOREVER_MS, GO
from ..view import ROW_CHARS, View
from . import FRAME_MS, Scene, open_home

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..gadget import Gadget
    from ..match import Match
    from ..picture import Picture
    from ..view import Hint


def letters(sides: "tuple[int, ...]", between: str = " ") -> str:
    return between.join([LETTERS[side] for side in sides])


class Play(Scene):
    def __init__(self, gadget: "Gadget", match: "Match") -> None:
        super().__init__(gadget)
        self.match = match
        self._browsed = (0, 0)  # a card's place, and which of its texts is showing

    def press_in_turn(self, button: int) -> "signals.Signal | None":
        raise NotImplementedError

    def paint_turn(self, picture: "Picture", ms: int) -> int:
        raise NotImplementedError

    def view_turn(self) -> View:
        raise NotImplementedError

    def call(self) -> "tuple[str, str, tuple[str, ...]]":
        """Before a turn: who is up, the corner of the title, and reminders for the first turn."""
        raise NotImplementedError

    def hints_between_turns(self) -> "list[Hint]":
        return []

    def play(self, signal: signals.Signal, code: int, argument: int = 0) -> "signals.Signal | None":
        """Ask the referee. The answer is `signal`, or a fanfare if that ended the game."""
        if not self.match.play(code, argument):
            return None
        if self.match.is_resumed:
            self.match.is_resumed = False
            self.match.freeze(False)
        if self.match.game.winners and code != events.UNDO:
            return signals.FANFARE
        return signal

    def press(self, button: int) -> "signals.Signal | None":
        phase = self.match.game.phase
        if button == BACK:
            return self.play(signals.UNDO, events.UNDO)
        if button == GO and phase == READY:
            return self.play(signals.GO, events.START)
        if button == GO and phase == OVER:
            self.leave()
            return signals.CLICK
        return self.press_in_turn(button)

    def hold(self, button: int) -> "signals.Signal | None":
        if button != GO:
            return None
        from .menus import GameMenu

        self.gadget.show(GameMenu(self))
        return signals.CLICK

    def leave(self) -> None:
        self.match.close()
        open_home(self.gadget)

    def follow_up(self) -> None:
        self.match.deal()

    def advance(self) -> None:
        self.match.save_clock()

    def wait_ms(self) -> int:
        return self.match.until_clock_save_ms()

    def is_clock_running(self) -> bool:
        return self.match.clock_direction() != 0

    def is_calm(self) -> bool:
        return self.match.game.phase in (READY, OVER)

    def paint(self, picture: "Picture", ms: int) -> int:
        if not self.is_calm():
            return self.paint_turn(picture, ms)
        patterns.between_turns(picture, self.match.game, ms)
        return FRAME_MS

    def view(self, beat: int) -> View:
        texts = self.gadget.texts
        view = self._view_between_turns(beat) if self.is_calm() else self.view_turn()
        if self.match.referee.allows(events.UNDO):
            view.hints.append(("BACK", texts.UNDO))
        if self.match.is_resumed:
            view.hints.insert(1, (texts.HOLD % "GO", texts.END_HINT))
        elif self.has_menu() and not self.is_clock_running():
            view.hints.append((texts.HOLD % "GO", texts.MENU_HINT))
        return view

    def has_menu(self) -> bool:
        return True

    def view_lasts_ms(self) -> int:
        direction = self.match.clock_direction()
        if not direction:
            return FOREVER_MS
        return -direction * self.match.clock_ms() % 1000 or 1000

    def clock_text(self) -> str:
        # A countdown rounds up, so that it reads 0:00 only at the buzzer.
        ms = self.match.clock_ms() + (999 if self.match.game.options.turn_seconds else 0)
        return "%d:%02d" % divmod(ms // 1000, 60)

    def score_line(self) -> str:
        scores = ["%s:%d" % pair for pair in zip(LETTERS, self.match.game.scores)]
        line = "  ".join(scores)
        if len(line) > ROW_CHARS:
            line = " ".join(scores)
        return line if len(line) <= ROW_CHARS else line.replace(":", "")

    def browsed_index(self) -> int:
        """Which text of the card in hand is showing, before one is chosen."""
        card = self.match.game.card
        return self._browsed[1] if card and card.place == self._browsed[0] else 0

    def browse(self) -> "signals.Signal | None":
        card = self.match.game.card
        if not card or card.text_count == 1:
            return None
        self._browsed = (card.place, (self.browsed_index() + 1) % card.text_count)
        return signals.CLICK

    def _view_between_turns(self, beat: int) -> View:
        texts, game = self.gadget.texts, self.match.game
        reminders = []
        if self.gadget.shelf.is_failing:
            reminders.append(texts.NOT_SAVING)
        if self.match.is_resumed:
            reminders.append(texts.RESUMED)
        if game.turns:
            gains = ["%s%+d" % pair for pair in zip(LETTERS, game.gains) if pair[1]]
            gained = " ".join(gains) or LETTERS[game.last_side] + "+0"
            reminders.append(texts.LAST_TURN % gained if len(gains) < 4 else gained)
        if self.gadget.battery.is_low:
            reminders.append(texts.BATTERY_LOW)
        if game.phase == OVER:
            title, corner, go = texts.GAME_OVER, "", texts.HOME
            reminders += texts.PUT_AWAY
            if game.options.sides == 1:
                body = texts.FINAL_SCORE % game.scores[0]
            else:
                body = (texts.DRAW if game.winners[1:] else texts.WINS) % letters(game.winners)
        else:
            title = texts.ROUND % (game.round, game.options.rounds)
            title = texts.TIE_BREAK if game.is_tie_break() else title
            body, corner, first_reminders = self.call()
            go = texts.START if game.options.turn_seconds else texts.DRAW_CARD
            if not game.turns:
                reminders += first_reminders
        notes = (self.score_line(), reminders[beat % len(reminders)])
        return View(title, body, [("GO", go)] + self.hints_between_turns(), notes, corner)
