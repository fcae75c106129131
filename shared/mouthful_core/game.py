"""What every game has: scores, seats, turn order, rounds and a winner.

Invariants: only `apply` changes a game, for an event that `allows` has passed or that
`what_outlives` gave. Every attribute is immutable, so a shallow copy is a snapshot.
There are winners exactly when the phase is OVER. A side with nobody seated has gone home.
"""

from . import const, events
from .cards import Card

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from .events import Event
    from .options import Options

READY = "ready"
PAUSED = "paused"
OVER = "over"
MOST_PEOPLE = 256  # in one game, with all who have left it


def added(numbers: "tuple[int, ...]", index: int, amount: int) -> "tuple[int, ...]":
    return _replaced(numbers, index, numbers[index] + amount)


def _replaced(items: "tuple[Any, ...]", index: int, item: "Any") -> "tuple[Any, ...]":
    return items[:index] + (item,) + items[index + 1 :]


def _without(people: "tuple[int, ...]", person: int) -> "tuple[int, ...]":
    return tuple(other for other in people if other != person)


def leaders_among(sides: "tuple[int, ...]", scores: "tuple[int, ...]") -> "tuple[int, ...]":
    best = max([scores[side] for side in sides])
    return tuple([side for side in sides if scores[side] == best])


class Game:
    def __init__(self, options: "Options") -> None:
        self.options = options
        self.phase = READY
        self.scores = (0,) * options.sides
        self.winners: tuple[int, ...] = ()
        self.turns = 0
        self.turns_by_side = self.scores
        # For each side: all who have sat there, by seat; and those who still do, a newcomer first
        # and the latest Reader last.
        self.members = self.queues = options.members
        self.turns_by_person = (0,) * options.players
        self._turn_begun_by = 0
        self.round, self.rounds = 1, options.rounds
        self.side = self.first = options.first
        self.waiting = self.sides_from(self.first)  # who has yet to finish a turn in this round
        self.round_is_fresh = True
        self._missed: tuple[int, ...] = ()  # who had gone home when the last round came to them
        self.is_cut_short = False  # the table has finished it with the scores as they stood
        self.last_side = -1
        self.gains = self.scores  # what each side won in the turn in play, or the one just ended
        self._earlier_gains = self.gains
        self.is_final = False  # the latest move cannot be undone
        self.clock_ms = options.turn_seconds * 1000
        self.card: Card | None = None  # None in mid-turn means that the card is a paper one
        self.text_index = 0  # which of the card's texts was chosen

    def copy(self) -> "Game":
        twin = object.__new__(type(self))
        for name, value in self.__dict__.items():
            setattr(twin, name, value)
        return twin

    def reader(self) -> int:
        """Which member of the side whose turn it is reads, counting from 1."""
        return self.members[self.side].index(self.person_reading()) + 1

    def is_between_turns(self) -> bool:
        return self.phase == READY or self.phase == OVER

    def person_reading(self) -> int:
        return self.next_reader(self.side) if self.is_between_turns() else self._turn_begun_by

    def next_reader(self, side: int) -> int:
        """Whoever has read least. Of several, a newcomer, and then the one who read longest ago."""
        queue = self.queues[side] or self.members[side]  # BACK may reopen a turn after they left
        if not self.options.favours_least_read:
            return queue[0]
        return min(queue, key=lambda person: self.turns_by_person[person])

    def sides_from(self, first: int) -> "tuple[int, ...]":
        """In the order of play, without those that have gone home."""
        sides = self.options.sides
        return tuple(
            [side % sides for side in range(first, first + sides) if self.queues[side % sides]]
        )

    def has_faceoffs(self) -> bool:
        return self.options.has_faceoffs and all(self.queues)

    def seated(self, side: int) -> "list[int]":
        """The people on a side now, by seat."""
        return [person for person in self.members[side] if person in self.queues[side]]

    def is_tie_break(self) -> bool:
        return self.round > self.rounds and self.phase != OVER

    def allows(self, code: int, argument: int = 0) -> bool:
        if events.ADD_POINT <= code <= events.FINISH:  # RULINGS, but quicker to test for
            return self._allows_ruling(code, argument)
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
            self._call_next()
            return
        if code < events.DEAL:
            self.is_final = False
        if code == events.CLOCK or self.clock_direction():
            self.clock_ms = clock_ms
        if events.ADD_POINT <= code <= events.FINISH:
            self._rule(code, argument)
            self._call_next()
        else:
            if code == events.START:
                self._turn_begun_by = self.person_reading()
                self.round_is_fresh, self._missed = False, ()
                self.waiting = self.waiting[self.waiting.index(self.side) :]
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

    def _allows_ruling(self, code: int, argument: int) -> bool:
        if code == events.FINISH:
            return self.phase != OVER
        if code == events.GO_FIRST:
            is_opening = self.phase == READY and not self.turns
            return is_opening and argument != self.side and argument in self.sides_from(0)
        if code == events.CREDIT or code == events.STRIKE:
            return self.is_between_turns() and self.last_side >= 0
        return argument < self.options.sides

    def _rule(self, code: int, argument: int) -> None:
        if code == events.FINISH:
            if self.phase != READY:
                self.last_side = self.side
            self.phase, self.card, self.is_cut_short = OVER, None, True
        elif code == events.GO_FIRST:
            self.first, self.round_is_fresh = argument, True
        elif code == events.CREDIT or code == events.STRIKE:
            self._award(self.last_side, argument if code == events.CREDIT else -argument)
        else:
            self.scores = added(self.scores, argument, 1 if code == events.ADD_POINT else -1)

    def _allows_seating(self, code: int, side: int, person: int) -> bool:
        if not self.is_between_turns() or side >= self.options.sides:
            return False
        queue = self.queues[side]
        if code == events.JOIN:
            return person < MOST_PEOPLE and person not in queue
        return code == events.LEAVE and person in queue and sum(map(len, self.queues)) > 1

    def _reseat(self, code: int, side: int, person: int) -> None:
        """One who comes back has their old seat."""
        queue = _without(self.queues[side], person)
        if code == events.JOIN:
            queue = (person,) + queue
            self.turns_by_person += (0,) * (person + 1 - len(self.turns_by_person))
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
        self.turns_by_person = added(self.turns_by_person, reader, 1)
        if reader in queue:  # they may have left, if BACK has reopened this turn
            self.queues = _replaced(self.queues, self.side, _without(queue, reader) + (reader,))
        self.last_side = self.side
        self.card = None
        self.clock_ms = self.options.turn_seconds * 1000
        self.waiting, self.phase = self.waiting[1:], READY
        self._call_next()

    def _call_next(self) -> None:
        """Between turns, decide from the scores and the seats who is next, or who has won."""
        if not self.is_between_turns():
            return
        rulebook, present = self.options.rulebook, self.sides_from(self.first)
        # A side that has gone home loses its turn only once the next turn begins.
        if self._missed:
            self.round, self.round_is_fresh = self.round - 1, False
            self.waiting, self._missed = self._missed, ()
        if not (self.round_is_fresh or [side for side in self.waiting if side in present]):
            self.round, self.round_is_fresh, self._missed = self.round + 1, True, self.waiting
        if self.round_is_fresh:
            self.waiting = present
        if not self.options.has_set_rounds:
            self.rounds = self._rounds_for_everyone()
        leaders = leaders_among(present, self.scores)
        is_over = self.is_cut_short or len(present) < rulebook.fewest_sides
        if self.round_is_fresh and self.round > self.rounds:
            self.waiting = leaders
            is_over = is_over or len(leaders) == 1 or not rulebook.plays_off_ties
        self.phase = OVER if is_over else READY
        self.winners = tuple(sorted(leaders)) if is_over else ()
        self.side = next(side for side in self.waiting if side in present)

    def _rounds_for_everyone(self) -> int:
        """The game's own number, or more if that leaves somebody seated who has not read."""
        begun = self.round - self.round_is_fresh
        rounds = max(self.options.rounds, min(self.rounds, begun))
        for side, queue in enumerate(self.queues):
            unread = [self.turns_by_person[person] for person in queue].count(0)
            if unread:
                rounds = max(rounds, self.round + unread - (side in self.waiting))
        return rounds
