"""Timed games, such as Original: a Reader gets through cards against the clock."""

from . import cards, const, events, rulebooks
from .game import PAUSED, Game

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .events import Event
    from .options import Options

RUNNING = "running"
BUZZED = "buzzed"
FACEOFF_DRAWN = "faceoff drawn"
FACEOFF = "faceoff"


class TimedGame(Game):
    def __init__(self, options: "Options") -> None:
        super().__init__(options)
        self.late_guess_taken = False
        self.may_be_bonus = False  # the latest move is a guess of a paper card

    def wants_card(self) -> bool:
        return self.phase == RUNNING and self.card is None

    def clock_direction(self) -> int:
        return -1 if self.phase == RUNNING else 0

    def card_points(self) -> int:
        return self.card.points if self.card and self.options.rulebook.has_bonus else 1

    def is_bonus_in_hand(self) -> bool:
        card = self.card
        return card is not None and card.kind == cards.BONUS and self.options.rulebook.has_bonus

    def what_outlives(self, move: "Event", later: "list[Event]", clock_ms: int) -> "list[Event]":
        if move[0] not in (events.GUESS, events.PASS, events.DRAW_FACEOFF):
            return [(events.CLOCK, 0, move[2])]
        # Time that has gone by stays gone.
        if any(event[0] == events.TIME_UP for event in later):
            return [(events.TIME_UP, 0, 0)]
        return [(events.PAUSE if self.phase == PAUSED else events.CLOCK, 0, clock_ms)]

    def _uses(self, kind: int) -> bool:
        return kind < cards.FACEOFF or (kind == cards.FACEOFF and self.has_faceoffs())

    def _take(self, card: cards.Card) -> None:
        if card.kind == cards.FACEOFF:
            self.phase = FACEOFF_DRAWN

    def _may_drop(self) -> bool:
        return self.phase != RUNNING and self.phase != BUZZED

    def _drop(self, is_in_hand: bool) -> None:
        if is_in_hand:
            self.phase, self.card = PAUSED, None

    def _allows(self, code: int, argument: int) -> bool:
        phase, card = self.phase, self.card
        if code == events.GUESS:
            in_time = phase == RUNNING or (phase == BUZZED and not self.late_guess_taken)
            return in_time and argument == self.side
        if code == events.WAS_BONUS:
            return self.may_be_bonus and argument == self.side and not self.is_cut_short
        if code == events.DISCARD:
            return card is not None and phase in (RUNNING, FACEOFF_DRAWN)
        if phase == RUNNING:
            if code == events.PASS:
                return self._may_pass()
            if code == events.DRAW_FACEOFF:
                return card is None and self.has_faceoffs()
            return code == events.PAUSE or code == events.BUZZER
        if phase == FACEOFF_DRAWN:
            return code == events.BEGIN and argument < (card.text_count if card else 1)
        if phase == FACEOFF:
            return code == events.WIN and argument < self.options.sides
        return (phase, code) in ((PAUSED, events.RESUME), (BUZZED, events.TIME_UP))

    def _may_pass(self) -> bool:
        passing = self.options.rulebook.passing
        if passing == rulebooks.BONUS_ONLY:
            return self.is_bonus_in_hand()
        return passing == rulebooks.ANY_CARD and self.card is not None

    def _apply(self, code: int, argument: int) -> None:
        if events.is_move(code):
            self.may_be_bonus = False
        if code == events.GUESS:
            self._award(argument, self.card_points())
            self.may_be_bonus = self.card is None and self.options.rulebook.has_bonus
            self.late_guess_taken = self.phase == BUZZED
            self.card = None
        elif code == events.WAS_BONUS:
            self._award(argument, cards.USUAL_POINTS[cards.BONUS] - 1)
            self.may_be_bonus = False
        elif code == events.PASS:
            self.card = None
        elif code == events.START or code == events.RESUME:
            self.phase = RUNNING
            self.late_guess_taken = False
        elif code == events.PAUSE:
            self.phase = PAUSED
        elif code == events.BUZZER:
            self.phase = BUZZED
        elif code == events.TIME_UP:
            self.may_be_bonus = False
            self._end_turn()
        elif code == events.DRAW_FACEOFF:
            self.phase = FACEOFF_DRAWN
        elif code == events.BEGIN:
            self.phase, self.text_index = FACEOFF, argument
        elif code == events.WIN:
            self._settle_faceoff(argument)
        elif code == events.DISCARD:
            self.card = None
            if self.phase == FACEOFF_DRAWN:
                self.phase = PAUSED  # the card stopped the clock, and only a player may start it

    def _settle_faceoff(self, winner: int) -> None:
        self._award(winner, cards.USUAL_POINTS[cards.FACEOFF])
        if winner != self.side:
            self._end_turn()
            return
        self.card = None
        self.phase = PAUSED
        if self.options.restart_clock:
            self.clock_ms = self.options.turn_seconds * 1000
