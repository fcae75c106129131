"""A turn of Challenge."""

from mouthful_core import cards, challenge, events
from mouthful_core.options import LETTERS

from .. import colors, patterns, signals
from ..edges import GO, NEXT
from ..view import View
from . import FRAME_MS
from .play import Play, letters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..gadget import Gadget
    from ..match import Match
    from ..picture import Picture
    from ..view import Hint

_CHIRP_MS = 15_000
_PHASE_MS = 1200
_FRAME, _POINTS, _PLAYERS = range(3)


class ChallengePlay(Play):
    topic = "challenge"

    def __init__(self, gadget: "Gadget", match: "Match") -> None:
        super().__init__(gadget, match)
        self._is_hidden = False
        self._chirps = match.clock_ms() // _CHIRP_MS
        self._first_phase = _FRAME  # the ring begins with what the latest press changed

    def game(self) -> challenge.ChallengeGame:
        game = self.match.game
        assert isinstance(game, challenge.ChallengeGame)
        return game

    def press_in_turn(self, button: int) -> "signals.Signal | None":
        game = self.game()
        if self.is_calm():
            return None
        if button < GO:
            return self._press_player(button)
        if button == GO:
            index = self.browsed_index() if game.phase == challenge.DRAWN else game.text_index
            scored = signals.POINT if game.scorers() and game.points > 0 else signals.PASS
            return self.play(signals.GO, events.BEGIN, index) or self.play(scored, events.SCORE)
        if game.phase == challenge.DRAWN:
            return self.play(signals.CLICK, events.NEXT_FRAME) or self.browse()
        if not game.card:
            return None
        self._is_hidden = not self._is_hidden
        return signals.CLICK

    def hold(self, button: int) -> "signals.Signal | None":
        if button == NEXT:
            return self.play(signals.CLICK, events.MORE_POINTS)
        if button < GO:
            return self.play(signals.FACEOFF, events.REMATCH, button)
        return super().hold(button)

    def play(self, signal: signals.Signal, code: int, argument: int = 0) -> "signals.Signal | None":
        answer = super().play(signal, code, argument)
        if answer:
            self._first_phase = {events.MORE_POINTS: _POINTS, events.OPPONENT: _PLAYERS}.get(
                code, _FRAME
            )
            self._is_hidden = self._is_hidden and self.game().phase != challenge.DRAWN
            self._chirps = self.match.clock_ms() // _CHIRP_MS
        return answer

    def advance(self) -> None:
        super().advance()
        chirps = self.match.clock_ms() // _CHIRP_MS
        if chirps > self._chirps:
            self._chirps = chirps
            self.gadget.signal(signals.TICK)

    def paint_turn(self, picture: "Picture", ms: int) -> int:
        game = self.game()
        if game.phase == challenge.DRAWN:
            phase = (self._first_phase + ms // _PHASE_MS) % 3
        else:
            phase = _FRAME if (ms // _PHASE_MS + 1) % (4 if game.marks else 2) == 0 else _PLAYERS
        if phase == _FRAME:
            picture.arcs(game.frame - cards.RED + 1, colors.OF_FRAME[game.frame - cards.RED])
        elif phase == _POINTS:
            picture.dots(abs(game.points), colors.WHITE, 1 if game.points > 0 else -1)
        else:
            self._paint_players(picture, ms)
        return FRAME_MS

    def call(self) -> "tuple[str, str, tuple[str, ...]]":
        texts, game = self.gadget.texts, self.game()
        return self.words.PERFORMER % LETTERS[game.side], "", (texts.WASHED, self.words.PENS)

    def view_turn(self) -> View:
        words, game = self.words, self.game()
        card, frame = game.card, game.frame - cards.RED
        is_drawn = game.phase == challenge.DRAWN
        title = "%s: %s %+d" % (LETTERS[game.side], words.FRAMES[frame], game.points)
        corner = "" if is_drawn else self.clock_text()
        hints = self._hints_for_choosing() if is_drawn else self._hints_for_marking()
        status = self._status()
        notes = (status,) if status else ()
        if not card or self._is_hidden:
            return View(title, words.HOW_TO_PLAY[frame], hints, notes, corner)
        index = self.browsed_index() if is_drawn else game.text_index
        if is_drawn:
            corner = "%d/%d" % (index + 1, card.text_count)
            hints.append(("", words.HOW_IN_SHORT[frame]))
        return View(title, self.match.words(card.place)[1 + index], hints, notes, corner, 1)

    def _press_player(self, side: int) -> "signals.Signal | None":
        game = self.game()
        is_chosen_again = game.phase == challenge.DRAWN and side == game.opponent
        # The way down of a hold for a Rematch should not sound like a refusal.
        if is_chosen_again or game.allows(events.REMATCH, side):
            return signals.IGNORED
        return (
            self.play(signals.CLICK, events.OPPONENT, side)
            or self.play(signals.CLICK, events.MARK, side)
            or self.play(signals.POINT, events.WIN, side)
        )

    def _who_may(self, code: int) -> "tuple[int, ...]":
        game = self.game()
        order = game.guessing_order() if game.frame == cards.BLUE else range(game.options.sides)
        return tuple(side for side in order if game.allows(code, side))

    def _paint_players(self, picture: "Picture", ms: int) -> None:
        """A faint dot for each who may be pressed, and a whole place for each who is."""
        game = self.game()
        chosen, choosable = game.marks, self._who_may(events.MARK) + self._who_may(events.WIN)
        if game.phase == challenge.DRAWN or game.phase == challenge.REPLAY_DUE:
            chosen = (game.side,) + ((game.opponent,) if game.opponent >= 0 else ())
            choosable = self._who_may(events.OPPONENT)
            if game.phase == challenge.REPLAY_DUE and not patterns.blink(ms):
                chosen, choosable = (), chosen
        elif game.phase == challenge.DUEL_WON and patterns.blink(ms):
            choosable = self._who_may(events.REMATCH)
        elif game.frame == cards.BLUE and not chosen:
            choosable = choosable[: ms % _PHASE_MS * (len(choosable) + 1) // _PHASE_MS + 1]
        for side in choosable:
            picture.faint_place(side)
        for side in chosen:
            picture.place(side)

    def _status(self) -> str:
        words, game = self.words, self.game()
        status = ""
        if game.marks:
            status = words.MARKED[game.frame - cards.RED] % letters(game.marks)
        elif game.opponent != challenge.NOBODY:
            status = words.REPLAY if game.is_replay else words.DUEL
            status %= (LETTERS[game.side], LETTERS[game.opponent])
        elif game.phase == challenge.TASK and game.frame == cards.BLUE:
            status = words.IN_ORDER % letters(game.guessing_order(), ", ")
        return status

    def _hints_for_choosing(self) -> "list[Hint]":
        texts, game = self.gadget.texts, self.game()
        hints = [("GO", texts.START)]
        if not game.allows(events.BEGIN):
            hints = [(letters(self._who_may(events.OPPONENT), "/"), self.words.RIVAL)]
        if not game.card:
            hints += [("NEXT", self.words.OTHER_FRAME), (texts.HOLD % "NEXT", self.words.POINTS)]
        elif game.card.text_count > 1:
            hints.append(("NEXT", self.words.OTHER_TASK))
        return hints

    def _hints_for_marking(self) -> "list[Hint]":
        texts, game = self.gadget.texts, self.game()
        hints = []
        pressable = self._who_may(events.MARK) + self._who_may(events.WIN)
        if pressable:
            hints.append((letters(pressable, "/"), self.words.MARK_HINTS[game.frame - cards.RED]))
        hints.append(("GO", self.words.SCORE if game.allows(events.SCORE) else texts.START))
        for loser in self._who_may(events.REMATCH):
            hints.append((texts.HOLD % LETTERS[loser], self.words.REMATCH))
        if game.card:
            hints.append(("NEXT", self.words.SHOW if self._is_hidden else self.words.HIDE))
        return hints
