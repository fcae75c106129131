"""A turn of Original, Ultimate or Free play."""

from mouthful_core import cards, events, timed
from mouthful_core.options import FREE, LETTERS

from .. import colors, patterns, signals
from ..edges import GO
from ..view import View
from . import FRAME_MS
from .play import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..gadget import Gadget
    from ..match import Match
    from ..picture import Picture
    from ..view import Hint

_WARNING_MS = 5000
_PULSE_MS = 500
_NOT_REVIEWING = -1


class TimedPlay(Play):
    topic = "timed"

    def __init__(self, gadget: "Gadget", match: "Match") -> None:
        super().__init__(gadget, match)
        self._buzzed_at = 0
        self._ticked_second = 0
        self._is_guess_fresh = False  # the latest press that was taken is a guess
        self._reviewed = _NOT_REVIEWING

    def play(self, signal: signals.Signal, code: int, argument: int = 0) -> "signals.Signal | None":
        answer = super().play(signal, code, argument)
        if answer and code != events.PAUSE and code != events.RESUME:
            self._is_guess_fresh = code == events.GUESS
            self._reviewed = _NOT_REVIEWING
        return answer

    def press_in_turn(self, button: int) -> "signals.Signal | None":
        game = self.match.game
        if button < GO:
            if button == game.side:
                self._is_guess_fresh = False  # a hold is of this press, which may be refused
            if game.phase == timed.FACEOFF:
                return self.play(signals.POINT, events.WIN, button)
            signal = signals.BONUS if self._is_bonus_in_hand() else signals.POINT
            return self.play(signal, events.GUESS, button)
        if button == GO:
            return (
                self.play(signals.CLICK, events.PAUSE)
                or self.play(signals.GO, events.RESUME)
                or self.play(signals.GO, events.BEGIN, self.browsed_index())
            )
        if self.is_calm():
            return self._review_next()
        if game.phase == timed.FACEOFF_DRAWN:
            return self.browse()
        return self.play(signals.PASS, events.PASS) or self.play(
            signals.FACEOFF, events.DRAW_FACEOFF
        )

    def hold(self, button: int) -> "signals.Signal | None":
        if button < GO and self._is_guess_fresh:
            return self.play(signals.BONUS, events.WAS_BONUS, button)
        return super().hold(button) if self.has_menu() else None

    def has_menu(self) -> bool:
        return self.match.game.phase != timed.BUZZED

    def follow_up(self) -> None:
        if self.match.deal():
            self.gadget.refresh()  # the ring shows the kind of card
            if self.match.game.phase == timed.FACEOFF_DRAWN:
                self.gadget.signal(signals.FACEOFF)

    def advance(self) -> None:
        match, gadget = self.match, self.gadget
        if match.game.phase == timed.RUNNING:
            left_ms = match.clock_ms()
            if left_ms:
                match.save_clock()
                if left_ms <= _WARNING_MS and (left_ms + 999) // 1000 != self._ticked_second:
                    self._ticked_second = (left_ms + 999) // 1000
                    gadget.signal(signals.TICK)
                return
            self._buzzed_at = match.set_at + match.game.clock_ms
            self._ticked_second = 0
            match.play(events.BUZZER)
            gadget.refresh()
            gadget.signal(signals.BUZZER)
        if match.game.phase == timed.BUZZED and self.wait_ms() <= 0:
            gadget.signal(self.play(signals.IGNORED, events.TIME_UP) or signals.IGNORED)
            gadget.refresh()

    def wait_ms(self) -> int:
        game, gadget = self.match.game, self.gadget
        if game.phase == timed.RUNNING:
            return min(self.match.clock_ms(), super().wait_ms())
        if game.phase == timed.BUZZED:
            may_be_bonus = self._is_guess_fresh and game.allows(events.WAS_BONUS, game.side)
            if not (may_be_bonus and gadget.buttons.is_undecided(game.side)):
                return self._buzzed_at + timed.GRACE_MS - gadget.now
        return super().wait_ms()

    def paint_turn(self, picture: "Picture", ms: int) -> int:
        game = self.match.game
        if game.phase == timed.FACEOFF or game.phase == timed.FACEOFF_DRAWN:
            if game.phase == timed.FACEOFF or patterns.blink(ms):
                half = picture.size // 2
                picture.arc(half + 1, half - 1, colors.OF_SIDE[0])
                picture.arc(1, half - 1, colors.OF_SIDE[1])
            return FRAME_MS
        color, left_ms = colors.OF_SIDE[game.side], self.match.clock_ms()
        turn_ms = game.options.turn_seconds * 1000
        start = picture.center_of(game.side)
        lit = (left_ms * picture.size + turn_ms - 1) // turn_ms
        if game.phase != timed.RUNNING:
            picture.arc(start, lit, color if patterns.blink(ms) else color + colors.DIM)
            for gap in range(1, lit, 2):
                picture.pixels[(start + gap) % picture.size] = colors.OFF
            return FRAME_MS
        if left_ms <= _WARNING_MS and -left_ms % _PULSE_MS < _PULSE_MS // 2:
            picture.fill(colors.WHITE + colors.DIM if lit == picture.size else color)
        else:
            picture.arc(start, lit, color)
            if self._is_bonus_in_hand():
                picture.arc(start + lit - 1, 1, colors.WHITE)
        # Until the next pixel goes out, the pulse turns, or the warning begins.
        drains_in_ms = left_ms - (lit - 1) * turn_ms // picture.size
        if left_ms > _WARNING_MS:
            return min(drains_in_ms, left_ms - _WARNING_MS)
        return min(drains_in_ms, left_ms % (_PULSE_MS // 2) or _PULSE_MS // 2)

    def call(self) -> "tuple[str, str, tuple[str, ...]]":
        texts, game = self.gadget.texts, self.match.game
        reader = self.words.READER % (LETTERS[game.side], game.reader())
        style = self.words.STYLE_REMINDERS[game.options.gestures]
        return reader, style, (texts.WASHED, self.words.COUNT_OFF)

    def hints_between_turns(self) -> "list[Hint]":
        return [("NEXT", self.words.LAST_CARDS)] if self.match.last_turn_cards() else []

    def view(self, beat: int) -> View:
        view = super().view(beat)
        if self._reviewed != _NOT_REVIEWING:
            texts, dealt = self.gadget.texts, self.match.last_turn_cards()
            place, fate = dealt[self._reviewed]
            view.title = self.words.FATES.get(fate, self.words.FACEOFF)
            view.body = "\n".join(self.match.words(place)[1:])
            view.corner = "%d/%d" % (self._reviewed + 1, len(dealt))
            view.hints = [("NEXT", texts.MORE), view.hints[0]]
            view.notes, view.hint_rows = (), 1
        return view

    def view_turn(self) -> View:
        texts, game = self.gadget.texts, self.match.game
        if game.phase == timed.FACEOFF or game.phase == timed.FACEOFF_DRAWN:
            return self._view_faceoff()
        letter, clock = LETTERS[game.side], self.clock_text()
        title, gained = self.words.READER % (letter, game.reader()), "%+d" % game.gains[game.side]
        notes = (self.words.THIS_TURN % gained, self.score_line())
        if game.phase == timed.PAUSED:
            return View(title, self.words.PAUSED, [("GO", texts.GO_ON)], notes, clock)
        hints = []
        if game.allows(events.GUESS, game.side):
            hints.append((letter, self.words.RIGHT))
        if game.allows(events.PASS):
            hints.append(("NEXT", self.words.PASS))
        if game.allows(events.PAUSE):
            hints.append(("GO", self.words.PAUSE))
        is_late = game.phase == timed.BUZZED
        if not game.card:
            if hints and game.options.rules != FREE:
                hints.insert(1, (texts.HOLD % letter, self.words.BONUS_HINT))
            if game.allows(events.DRAW_FACEOFF):
                hints.append(("NEXT", self.words.FACEOFF_HINT))
            return View(title, self.words.TIME_UP if is_late else clock, hints, notes)
        category, text = self.match.words(game.card.place)[:2]
        if is_late:
            title = self.words.TIME_UP
        elif self._is_bonus_in_hand():
            title = "%s: %s" % (letter, self.words.BONUS % game.card.points)
        elif category:
            title = letter + ": " + category
        return View(title, text, hints, (), gained + " " + clock, 1)

    def _view_faceoff(self) -> View:
        texts, game = self.gadget.texts, self.match.game
        card, is_drawn = game.card, game.phase == timed.FACEOFF_DRAWN
        hints = [("GO", texts.START) if is_drawn else ("A-B", self.words.GUESSED_FIRST)]
        advice = self.words.PICK_RIVAL if is_drawn else self.words.SAY_TOGETHER
        if not card:
            return View(self.words.FACEOFF, advice, hints, (), self.clock_text())
        index = self.browsed_index() if is_drawn else game.text_index
        if is_drawn and card.text_count > 1:
            hints.append(("NEXT", self.words.OTHER_PHRASE))
        corner = "%d/%d" % (index + 1, card.text_count)
        text = self.match.words(card.place)[1 + index]
        return View(self.words.FACEOFF, text, hints + [("", advice)], (), corner, 1)

    def _is_bonus_in_hand(self) -> bool:
        game = self.match.game
        card = game.card
        return card is not None and card.kind == cards.BONUS and game.options.rules != FREE

    def _review_next(self) -> "signals.Signal | None":
        count = len(self.match.last_turn_cards())
        self._reviewed = self._reviewed + 1 if self._reviewed + 1 < count else _NOT_REVIEWING
        return signals.CLICK if count else None
