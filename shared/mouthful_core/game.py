"""What every game has: scores, seats, turn order, rounds and a winner.

Invariants: only `apply` changes a game, for an event that `allows` has passed or that
`what_outlives` gave. Every attribute is immutable, so a shallow copy is a snapshot.
There are winners exactly when the phase is OVER.
"""

from . import const, events
from .cards import Card

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from .events import Event
    from .options import Options

READY = "ready"
OVER = "over"
MOST_PEOPLE = 256  # in one game, with all who have left it


def added(numbers: "tuple[int, ...]", index: int, amount: int) -> "tuple[int, ...]":
    return _replaced(numbers, index, numbers[index] + amount)


def _replaced(items: "tuple[Any, ...]", index: int, item: "Any") -> "tuple[Any, ...]":
    return items[:index] + (item,) + items[index + 1 :]


def _without(people: "tuple[int, ...]", person: int) -> "tuple[int, ...]":
    return tuple(other for other in people if other != person)


class Game:
    def __init__(self, options: "Options") -> None:
        self.options = options
        self.phase = READY
        self.scores = (0,) * options.sides
        self.winners: tuple[int, ...] = ()
        self.turns = 0
        self.turns_by_side = self.scores
        # For each side: all who have sat there, by seat; and those who still do, next Reader first.
        self.members = self.queues = options.members
        self._turn_begun_by = 0
        self.round = 1
        self.waiting = self._seating()  # who has yet to finish a turn in this round
        self.round_is_fresh = True
        self.side = options.first
        self.last_side = -1
        self.gains = self.scores  # what each side won in the turn in play, or the one just ended
        self._earlier_gains = self.gains
        self.is_final = False  # the latest move cannot be undone
        self.clock_ms = options.turn_seconds * 1000
        self.card: Card | None = None  # None in mid-turn means that the card is a paper one
        self.text_index = 0  # which of the card's texts was chosen

    def copy(self) -> "Game":
        twin = type(self)(self.options)
        for name, value in self.__dict__.items():
            setattr(twin, name, value)
        return twin

    def reader(self) -> int:
        """Which member of the side whose turn it is reads, counting from 1."""
        return self.members[self.side].index(self.person_reading()) + 1

    def person_reading(self) -> int:
        is_in_turn = self.phase != READY and self.phase != OVER
        return self._turn_begun_by if is_in_turn else self.queues[self.side][0]

    def seated(self, side: int) -> "list[int]":
        """The people on a side now, by seat."""
        return [person for person in self.members[side] if person in self.queues[side]]

    def is_tie_break(self) -> bool:
        return self.round > self.options.rounds and self.phase != OVER

    def allows(self, code: int, argument: int = 0) -> bool:
        if code in events.CORRECTIONS:
            return argument < self.options.sides
        if code == events.START:
            return self.phase == READY
        if code == events.DEAL:
            return self.wants_card() and self._uses(argument & 15)
        if code == events.CLOCK:
            return self.clock_direction() != 0
        if code < events.JOIN:
            return self._allows(code, argument)
        if code == events.DROP:
            return self._may_drop()
        return self._allows_seating(code, argument & 255, argument >> 8)

    def apply(self, code: int, argument: int, clock_ms: int) -> None:
        if code == events.DEAL:
            self.card = Card(argument, clock_ms)
            self._take(self.card)
            return
        if code >= events.JOIN:
            if code == events.DROP:
                self._drop(bool(self.card and self.card.place == clock_ms))
            else:
                self._reseat(code, argument & 255, argument >> 8)
            return
        if code < events.DEAL:
            self.is_final = False
        if code == events.CLOCK or self.clock_direction():
            self.clock_ms = clock_ms
        if code in events.CORRECTIONS:
            self.scores = added(self.scores, argument, 1 if code == events.ADD_POINT else -1)
            if self.round_is_fresh:
                self._open_round()
        else:
            if code == events.START:
                self._turn_begun_by = self.person_reading()
                self.round_is_fresh = False
                self._earlier_gains, self.gains = self.gains, (0,) * self.options.sides
            self._apply(code, argument)

    def wants_card(self) -> bool:
        """Whether a gadget that deals should deal now."""
        raise NotImplementedError

    def clock_direction(self) -> int:
        """-1 for a countdown, 1 for a stopwatch, and 0 while the clock stands."""
        raise NotImplementedError

    def what_outlives(self, move: "Event", later: "list[Event]", clock_ms: int) -> "list[Event]":
        """The events that take the place of `move` and of all `later` ones when it is undone."""
        raise NotImplementedError

    def _uses(self, kind: int) -> bool:
        raise NotImplementedError

    def _take(self, card: Card) -> None:
        raise NotImplementedError

    def _may_drop(self) -> bool:
        raise NotImplementedError

    def _drop(self, is_in_hand: bool) -> None:
        raise NotImplementedError

    def _allows(self, code: int, argument: int) -> bool:
        raise NotImplementedError

    def _apply(self, code: int, argument: int) -> None:
        raise NotImplementedError

    def _allows_seating(self, code: int, side: int, person: int) -> bool:
        if self.phase != READY or side >= self.options.sides:
            return False
        queue = self.queues[side]
        if code == events.JOIN:
            return person < MOST_PEOPLE and person not in queue
        return code == events.LEAVE and person in queue and len(queue) > 1

    def _reseat(self, code: int, side: int, person: int) -> None:
        """A newcomer reads next. One who comes back has their old seat."""
        queue = _without(self.queues[side], person)
        if code == events.JOIN:
            queue = (person,) + queue
            if person not in self.members[side]:
                self.members = _replaced(self.members, side, self.members[side] + (person,))
        self.queues = _replaced(self.queues, side, queue)

    def _award(self, side: int, points: int) -> None:
        self.scores = added(self.scores, side, points)
        self.gains = added(self.gains, side, points)

    def _end_turn(self) -> None:
        self.turns += 1
        self.turns_by_side = added(self.turns_by_side, self.side, 1)
        queue, reader = self.queues[self.side], self._turn_begun_by
        if reader in queue:  # they may have left, if BACK has reopened this turn
            self.queues = _replaced(self.queues, self.side, _without(queue, reader) + (reader,))
        self.last_side = self.side
        self.card = None
        self.clock_ms = self.options.turn_seconds * 1000
        self.waiting = self.waiting[1:]
        if self.waiting:
            self.phase = READY
            self.side = self.waiting[0]
        else:
            self.round += 1
            self.round_is_fresh = True
            self._open_round()

    def _open_round(self) -> None:
        """Decide from the scores who plays the coming round, or that there is none."""
        playing = self._seating()
        over = False
        if self.round > self.options.rounds:
            best = max(self.scores)
            playing = tuple(side for side in playing if self.scores[side] == best)
            over = len(playing) == 1 or not self.options.rulebook.plays_off_ties
        self.phase = OVER if over else READY
        self.winners = tuple(sorted(playing)) if over else ()
        self.waiting = playing
        self.side = playing[0]

    def _seating(self) -> "tuple[int, ...]":
        sides, first = self.options.sides, self.options.first
        return tuple(range(first, sides)) + tuple(range(first))
