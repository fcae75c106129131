"""A turn against the clock, as in Original."""

from mouthful_core import events, timed
from mouthful_core.options import LETTERS

from ..buttons import GO
from ..feedback import signals
from ..ring import colors, patterns
from ..screen.view import View
from . import CLICK, STAY
from .play import Play, score_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ring.picture import Picture
    from ..screen.view import Hint
    from . import Reply

_WARNING_MS = 5000
_PULSE_MS = 500
_NOT_REVIEWING = -1  # a step back from the first card
_FATES = {
    events.GUESS: "timed.guessed",
    events.PASS: "timed.passed",
    events.TIME_UP: "timed.not_guessed",
}


class TimedPlay(Play):
    _ticked_second = 0
    _reviewed = _NOT_REVIEWING  # which of the last turn's cards is showing

    def advance(self, now_ms: int) -> "Reply | None":
        if not self.match.could_deal:  # the last cards have gone with the screen
            self._reviewed = _NOT_REVIEWING
        if self.match.game.phase == timed.RUNNING:
            second = (self.match.clock_ms() + 999) // 1000
            if second * 1000 <= _WARNING_MS and second != self._ticked_second:
                self._ticked_second = second
                return signals.TICK, STAY
        return None

    def view(self, beat: int) -> View:
        if self._reviewed == _NOT_REVIEWING:
            return super().view(beat)
        say, dealt = self.say, self.match.last_turn_cards()
        place, fate = dealt[self._reviewed]
        hints = [
            ("NEXT", say("hint.more" if self._reviewed + 1 < len(dealt) else "hint.close")),
            ("BACK", say("hint.back" if self._reviewed else "hint.close")),
            super().view(beat).hints[0],
        ]
        return View(
            say(_FATES.get(fate, "timed.faceoff")),
            "\n".join(self.match.words(place)[1:]),
            hints,
            corner="%d/%d" % (self._reviewed + 1, len(dealt)),
            hint_rows=1,
            may_shrink=False,
        )

    def _game(self) -> timed.TimedGame:
        game = self.match.game
        assert isinstance(game, timed.TimedGame)
        return game

    def _press_in_turn(self, button: int, is_hold: bool) -> "Reply | None":
        game, play = self._game(), self.play
        if is_hold:
            return play(signals.BONUS, events.WAS_BONUS, button) if button < GO else None
        if button < GO:
            if game.phase == timed.FACEOFF:
                return play(signals.POINT, events.WIN, button)
            signal = signals.BONUS if game.is_bonus_in_hand() else signals.POINT
            return play(signal, events.GUESS, button)
        if button == GO:
            return (
                play(signals.CLICK, events.PAUSE)
                or play(signals.GO, events.RESUME)
                or play(signals.GO, events.BEGIN, self.browsed_index())
            )
        if self.is_calm():
            return self._review_next()
        if game.phase == timed.FACEOFF_DRAWN:
            return self.browse()
        return play(signals.PASS, events.PASS) or play(signals.FACEOFF, events.DRAW_FACEOFF)

    def _press_back(self) -> "Reply | None":
        if self._reviewed == _NOT_REVIEWING:
            return super()._press_back()
        self._reviewed -= 1
        return CLICK

    def _on_played(self, code: int) -> None:
        self._reviewed = _NOT_REVIEWING

    def _review_next(self) -> "Reply | None":
        count = len(self.match.last_turn_cards()) if self.match.could_deal else 0
        self._reviewed = self._reviewed + 1 if self._reviewed + 1 < count else _NOT_REVIEWING
        return CLICK if count else None

    def _paint_turn(self, picture: "Picture", ms: int) -> int:
        game = self._game()
        if game.phase == timed.FACEOFF or game.phase == timed.FACEOFF_DRAWN:
            if game.phase == timed.FACEOFF or patterns.blink(ms):
                half = picture.size // 2
                picture.arc(half + 1, half - 1, colors.OF_SIDE[0])
                picture.arc(1, half - 1, colors.OF_SIDE[1])
            return patterns.FRAME_MS
        color, left_ms = colors.OF_SIDE[game.side], self.match.clock_ms()
        turn_ms = game.options.turn_seconds * 1000
        start = picture.center_of(game.side)
        lit = (left_ms * picture.size + turn_ms - 1) // turn_ms
        if game.phase != timed.RUNNING:
            if patterns.blink(ms):
                picture.arc(start, lit, color)
            else:  # its first pixel goes out, or a full ring would not say whose turn it is
                picture.arc(start + 1, lit - 1, color + colors.DIM)
            for gap in range(1, lit, 2):
                picture.pixels[(start + gap) % picture.size] = colors.OFF
            return patterns.FRAME_MS
        if left_ms <= _WARNING_MS and -left_ms % _PULSE_MS < _PULSE_MS // 2:
            picture.fill(colors.WHITE + colors.DIM if lit == picture.size else color)
        else:
            picture.arc(start, lit, color)
            if game.is_bonus_in_hand():
                picture.arc(start + lit - 1, 1, colors.WHITE)
        # Until the next pixel goes out, the pulse turns, or the warning begins.
        drains_in_ms = left_ms - (lit - 1) * turn_ms // picture.size
        if left_ms > _WARNING_MS:
            return min(drains_in_ms, left_ms - _WARNING_MS)
        return min(drains_in_ms, left_ms % (_PULSE_MS // 2) or _PULSE_MS // 2)

    def _call(self) -> "tuple[str, str, str, str]":
        say, gestures = self.say, self.match.game.options.gestures
        style = say("timed.with_gestures" if gestures else "timed.words_only")
        return self._reader(), style, say("hint.start"), say("timed.count_off")

    def _reader(self) -> str:
        game = self.match.game
        return self.say("timed.reader", team=LETTERS[game.side], seat=game.reader())

    def _view_between_turns(self, beat: int) -> View:
        view = super()._view_between_turns(beat)
        if self.match.could_deal and self.match.last_turn_cards():
            view.hints.append(("NEXT", self.say("timed.last_cards")))
        return view

    def _view_turn(self) -> View:
        say, game = self.say, self._game()
        if game.phase == timed.FACEOFF or game.phase == timed.FACEOFF_DRAWN:
            return self._view_faceoff()
        clock, gained = self.clock_text(), "%+d" % game.gains[game.side]
        is_late = game.phase == timed.BUZZED
        if game.card and game.phase != timed.PAUSED:
            category, text = self.match.words(game.card.place)[:2]
            if game.is_bonus_in_hand():
                category = say("timed.bonus", points=game.card.points)
            title = LETTERS[game.side] + ": " + category if category else self._reader()
            title = say("timed.time_up") if is_late else title
            return View(title, text, self._hints(), (), gained + " " + clock, 1)
        notes = (say("timed.this_turn", gain=gained), score_line(game))
        if game.phase == timed.PAUSED:
            hints = [("GO", say("hint.go_on"))]
            return View(self._reader(), say("timed.paused"), hints, notes, clock)
        body = say("timed.time_up") if is_late else clock
        return View(self._reader(), body, self._hints(), notes)

    def _hints(self) -> "list[Hint]":
        say, game = self.say, self.match.game
        letter, hints = LETTERS[game.side], []
        if game.allows(events.GUESS, game.side):
            hints.append((letter, say("timed.right")))
            if not game.card and game.options.rulebook.has_bonus:
                hints.append((say("hint.hold", button=letter), say("timed.bonus_hint")))
        if game.allows(events.PASS):
            hints.append(("NEXT", say("timed.pass")))
        if game.allows(events.PAUSE):
            hints.append(("GO", say("timed.pause")))
        if game.allows(events.DRAW_FACEOFF):
            hints.append(("NEXT", say("timed.faceoff_hint")))
        return hints

    def _view_faceoff(self) -> View:
        say, game = self.say, self.match.game
        card, is_drawn = game.card, game.phase == timed.FACEOFF_DRAWN
        hints = [("GO", say("hint.start")) if is_drawn else ("A-B", say("timed.guessed_first"))]
        advice = say("timed.pick_rival" if is_drawn else "timed.say_together")
        if not card:
            return View(say("timed.faceoff"), advice, hints, (), self.clock_text())
        index = self.browsed_index() if is_drawn else game.text_index
        if is_drawn and card.text_count > 1:
            hints.append(("NEXT", say("timed.other_phrase")))
        corner = "%d/%d" % (index + 1, card.text_count)
        text = self.match.words(card.place)[1 + index]
        return View(say("timed.faceoff"), text, hints, (advice,), corner, 1, may_shrink=False)
