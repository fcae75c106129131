"""What all games look like between turns and at the end. Subclasses add the turn itself."""

from mouthful_core import events
from mouthful_core.game import OVER, READY
from mouthful_core.options import LETTERS

from ..buttons import BACK, GO
from ..feedback import signals
from ..ring import patterns
from ..screen.view import ROW_CHARS, View
from . import CLICK, GAME_MENU, HOME, STAY, Scene, rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mouthful_core.game import Game

    from ..condition import Condition
    from ..game.match import Match
    from ..ring.picture import Picture
    from ..screen.words import Say
    from . import Reply

_BETWEEN_TURNS = (READY, OVER)


def letters(sides: "tuple[int, ...]", between: str = " ") -> str:
    return between.join([LETTERS[side] for side in sides])


def scores_by_letter(game: "Game") -> "list[str]":
    return ["%s:%d" % pair for pair in zip(LETTERS, game.scores)]


def score_line(game: "Game") -> str:
    """As roomy as one row allows."""
    scores = scores_by_letter(game)
    line = "  ".join(scores)
    if len(line) > ROW_CHARS:
        line = " ".join(scores)
    return line if len(line) <= ROW_CHARS else line.replace(":", "")


class Play(Scene):
    def __init__(self, say: "Say", match: "Match", condition: "Condition") -> None:
        self.say = say
        self.match = match
        self._condition = condition
        self._browsed = (0, 0)  # a card's place, and which of its texts is showing

    def press(self, button: int, is_hold: bool) -> "Reply | None":
        if button == BACK:
            return None if is_hold else self._press_back()
        if button == GO:
            if is_hold:
                return (signals.CLICK, GAME_MENU) if self._has_menu() else None
            if self.match.game.phase == READY:
                return self.play(signals.GO, events.START)
            if self.match.game.phase == OVER:
                return signals.CLICK, HOME
        return self._press_in_turn(button, is_hold)

    def is_calm(self) -> bool:
        return self.match.game.phase in _BETWEEN_TURNS

    def paint(self, picture: "Picture", ms: int) -> int:
        if not self.is_calm():
            return self._paint_turn(picture, ms)
        patterns.between_turns(picture, self.match.game, ms)
        return patterns.FRAME_MS

    def view(self, beat: int) -> View:
        say, match = self.say, self.match
        view = self._view_between_turns(beat) if self.is_calm() else self._view_turn()
        if match.allows_undo():
            view.hints.append(("BACK", say("hint.undo")))
        direction = match.clock_direction()
        if direction:
            view.lasts_ms = -direction * match.clock_ms() % 1000 or 1000
        elif match.is_resumed():
            view.hints.insert(1, (say("hint.hold", button="GO"), say("hint.end")))
        elif self._has_menu():
            view.hints.append((say("hint.hold", button="GO"), say("hint.menu")))
        return view

    def play(self, signal: signals.Signal, code: int, argument: int = 0) -> "Reply | None":
        """Ask the rules. The answer is `signal`, or a fanfare if that ended the game."""
        if not self.match.play(code, argument):
            return None
        self._on_played(code)
        has_won = self.match.game.winners and code != events.UNDO
        return signals.FANFARE if has_won else signal, STAY

    def clock_text(self) -> str:
        # A countdown rounds up, so that it reads 0:00 only at the buzzer.
        ms = self.match.clock_ms() + (999 if self.match.game.options.turn_seconds else 0)
        return "%d:%02d" % divmod(ms // 1000, 60)

    def browsed_index(self) -> int:
        """Which text of the card in hand is showing, before one is chosen."""
        card = self.match.game.card
        return self._browsed[1] if card and card.place == self._browsed[0] else 0

    def browse(self) -> "Reply | None":
        card = self.match.game.card
        if not card or card.text_count == 1:
            return None
        self._browsed = (card.place, (self.browsed_index() + 1) % card.text_count)
        return CLICK

    def _press_back(self) -> "Reply | None":
        return self.play(signals.UNDO, events.UNDO)

    def _press_in_turn(self, button: int, is_hold: bool) -> "Reply | None":
        raise NotImplementedError

    def _on_played(self, code: int) -> None:
        raise NotImplementedError

    def _paint_turn(self, picture: "Picture", ms: int) -> int:
        raise NotImplementedError

    def _view_turn(self) -> View:
        raise NotImplementedError

    def _call(self) -> "tuple[str, str, str, str]":
        """Before a turn: who is up, the title's corner, GO's hint and the first turn's reminder."""
        raise NotImplementedError

    def _has_menu(self) -> bool:
        return not self.match.game.allows(events.TIME_UP)  # the grace second takes only a guess

    def _view_between_turns(self, beat: int) -> View:
        say, game, reminders = self.say, self.match.game, self._reminders()
        if game.phase == OVER:
            title, corner, go = say("play.over"), "", say("hint.home")
            reminders += [say("play.wash"), say("play.put_away")]
            if game.options.sides == 1:
                body = say("play.score", score=game.scores[0])
            else:
                result = "play.draw" if len(game.winners) > 1 else "play.wins"
                body = say(result, who=letters(game.winners))
        else:
            stage = "play.tie_break" if game.is_tie_break() else "play.round"
            title = say(stage, round=game.round, rounds=game.options.rounds)
            body, corner, go, first_reminder = self._call()
            if not game.turns:
                reminders += [say("play.washed"), first_reminder]
        notes = (score_line(game), reminders[beat % len(reminders)])
        return View(title, body, [("GO", go)], notes, corner)

    def _reminders(self) -> "list[str]":
        say, game = self.say, self.match.game
        reminders = []
        if not self._condition.is_saving():
            reminders.append(say("play.not_saving"))
        if self._condition.is_game_unkept():
            reminders += rows(say("home.full"))
        if self.match.is_resumed():
            reminders.append(say("play.resumed"))
        if game.turns:
            gains = ["%s%+d" % pair for pair in zip(LETTERS, game.gains) if pair[1]]
            gained = " ".join(gains) or LETTERS[game.last_side] + "+0"
            reminders.append(say("play.last_turn", gains=gained) if len(gains) < 4 else gained)
        if self._condition.battery.is_low:
            reminders.append(say("play.battery"))
        return reminders
