"""Challenge: one task a turn, scored as the frame of its card says."""

from . import cards, const, events
from .game import PAUSED, READY, Game

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .events import Event
    from .options import Options

DRAWN = "drawn"
TASK = "task"
DUEL_WON = "duel won"
REPLAY_DUE = "replay due"

NOBODY = -1
MOST_PAPER_POINTS = 5


class ChallengeGame(Game):
    def __init__(self, options: "Options") -> None:
        super().__init__(options)
        self.tokens_spent: tuple[int, ...] = ()
        self._clear_table()

    def _clear_table(self) -> None:
        self.frame = cards.RED
        self.points = cards.USUAL_POINTS[cards.RED]
        self.opponent = NOBODY
        self.marks: tuple[int, ...] = ()  # in a duel, the winner
        self.is_replay = False
        self.paper_in_use = False

    def wants_card(self) -> bool:
        return self.phase == DRAWN and self.card is None and not self.paper_in_use

    def clock_direction(self) -> int:
        return 1 if self.phase == TASK else 0

    def guessing_order(self) -> "tuple[int, ...]":
        """The other players, from the performer's left."""
        return tuple([side for side in self.sides_from(self.side) if side != self.side])

    def person_for(self, side: int) -> int:
        """The performer or, for another letter, whoever performs for it next."""
        return self.person_reading() if side == self.side else self.next_reader(side)

    def duel_loser(self) -> int:
        return self.opponent if self.side in self.marks else self.side

    def scorers(self) -> "tuple[int, ...]":
        """Who gets the card's points if the marks are confirmed as they stand."""
        if self.marks and self.frame in (cards.YELLOW, cards.ORANGE, cards.BLUE):
            return self.marks + (self.side,)
        return self.marks

    def what_outlives(self, move: "Event", later: "list[Event]", clock_ms: int) -> "list[Event]":
        if move[0] != events.MARK:  # a stopwatch that the move stopped starts from there
            return [(events.CLOCK, 0, move[2])]
        return [(events.PAUSE if self.phase == PAUSED else events.CLOCK, 0, clock_ms)]

    def _uses(self, kind: int) -> bool:
        return cards.is_frame(kind)

    def _take(self, card: cards.Card) -> None:
        self.frame, self.points = card.kind, card.points

    def _may_drop(self) -> bool:
        return True

    def _drop(self, is_in_hand: bool) -> None:
        """The performer begins again, and a Rematch spent on this card is returned."""
        self.is_final = True  # every move since the draw needs the card
        if is_in_hand:
            if self.is_replay:
                self.tokens_spent = self.tokens_spent[:-1]
            self._clear_table()
            self.phase, self.card, self.gains = READY, None, self._earlier_gains

    def _allows(self, code: int, argument: int) -> bool:
        phase, is_duel = self.phase, self.frame == cards.RED
        is_player = argument < self.options.sides and bool(self.queues[argument])
        if code == events.PAUSE or code == events.RESUME:
            return phase == (TASK if code == events.PAUSE else PAUSED)
        if code == events.BEGIN:
            ready = phase in (REPLAY_DUE, DRAWN)
            chosen = argument < (self.card.text_count if self.card else 1)
            return ready and chosen and not (is_duel and self.opponent == NOBODY)
        if phase == DRAWN:
            if code == events.OPPONENT:
                return is_duel and is_player and argument not in (self.side, self.opponent)
            if code == events.DISCARD:
                return self.card is not None
            return code in (events.NEXT_FRAME, events.MORE_POINTS) and self.card is None
        if phase == TASK:
            if code == events.WIN:
                return is_duel and argument in (self.side, self.opponent)
            if code == events.MARK and is_player and not is_duel:
                is_solo = self.frame == cards.GREEN
                return self.frame == cards.PURPLE or (argument == self.side) == is_solo
        if phase == DUEL_WON and code == events.REMATCH:
            has_token = argument not in self.tokens_spent
            return argument == self.duel_loser() and has_token and not self.is_replay
        return code == events.SCORE and phase in (TASK, DUEL_WON)

    def _apply(self, code: int, argument: int) -> None:
        if code == events.START or code == events.DISCARD:
            self._clear_table()
            self.phase, self.card, self.clock_ms = DRAWN, None, 0
            return
        self.paper_in_use = self.card is None
        if code == events.PAUSE or code == events.RESUME:
            self.phase = PAUSED if code == events.PAUSE else TASK
        elif code == events.NEXT_FRAME:
            self.frame = cards.RED if self.frame == cards.PURPLE else self.frame + 1
            self.points = cards.USUAL_POINTS[self.frame]
            self.opponent = NOBODY
        elif code == events.MORE_POINTS:
            points = abs(self.points) % MOST_PAPER_POINTS + 1
            self.points = -points if self.frame == cards.PURPLE else points
        elif code == events.OPPONENT:
            self.opponent = argument
        elif code == events.BEGIN:
            self.phase, self.text_index, self.clock_ms = TASK, argument, 0
        elif code == events.MARK:
            self._toggle_mark(argument)
        elif code == events.WIN:
            self.phase, self.marks = DUEL_WON, (argument,)
        elif code == events.REMATCH:
            self.tokens_spent += (argument,)
            self.phase, self.marks, self.is_replay = REPLAY_DUE, (), True
        elif code == events.SCORE:
            for side in self.scorers():
                self._award(side, self.points)
            self._end_turn()

    def _toggle_mark(self, side: int) -> None:
        if side in self.marks:
            self.marks = tuple(marked for marked in self.marks if marked != side)
        elif self.frame in (cards.ORANGE, cards.BLUE):
            self.marks = (side,)
        else:
            self.marks = tuple(sorted(self.marks + (side,)))
