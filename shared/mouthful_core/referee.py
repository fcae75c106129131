"""A game with a memory: it refuses what the rules forbid, and takes moves back.

The memory is a few stretches, each a snapshot and the events since. A stretch opens only just
before a move, so undoing replays one stretch at most, however long the game.
"""

from . import cards, const, events
from .timed import TimedGame

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .events import Event
    from .game import Game
    from .options import Options

# These bound the heap. Two turns that are played, not mashed, stay well inside them.
_EVENTS_A_STRETCH = const(60)
_MOST_STRETCHES = const(8)

_ENDS_A_CARD = (events.GUESS, events.PASS, events.WIN, events.SCORE)
_FATE_BY_RULING = {
    events.DROP: events.DROP,
    events.CREDIT: events.GUESS,
    events.STRIKE: events.TIME_UP,
}


def new_game(options: "Options") -> "Game":
    if not options.rulebook.has_tasks:
        return TimedGame(options)
    from .challenge import ChallengeGame  # only now, so that a timed game has its heap

    return ChallengeGame(options)


class _Stretch:
    def __init__(self, game: "Game") -> None:
        self.snapshot = game.copy()
        self._numbers: list[int] = []  # two an event, a quarter of the heap that tuples take

    def __len__(self) -> int:
        return len(self._numbers) // 2

    def code_at(self, index: int) -> int:
        return self._numbers[2 * index] & 255 if self._numbers else 0

    def events(self, start: int = 0) -> "list[Event]":
        numbers = self._numbers
        return [
            (numbers[index] & 255, numbers[index] >> 8, numbers[index + 1])
            for index in range(2 * start, len(numbers), 2)
        ]

    def replayed(self) -> "Game":
        game, numbers = self.snapshot.copy(), self._numbers
        for index in range(0, len(numbers), 2):
            game.apply(numbers[index] & 255, numbers[index] >> 8, numbers[index + 1])
        return game

    def add(self, code: int, argument: int, clock_ms: int) -> None:
        # Every move carries the clock, so neither ticks nor finished pauses need be kept.
        if code == events.RESUME and self.code_at(-1) == events.PAUSE:
            self.cut(-1)
        elif code != events.CLOCK:
            self._numbers.append(code | argument << 8)
            self._numbers.append(clock_ms)

    def cut(self, index: int) -> None:
        del self._numbers[2 * index :]


class Referee:
    def __init__(self, options: "Options", archive: "list[Event] | None" = None) -> None:
        """`archive`, if given, collects the events that pass beyond the reach of undo."""
        self.game = new_game(options)
        self.cards_returned = 0  # how many dealt cards the latest undo took off the table
        self._archive = archive
        self._stretches = [_Stretch(self.game)]

    def allows(self, code: int, argument: int = 0) -> bool:
        if code == events.UNDO:
            game = self.game
            return self._latest_move() >= 0 and not (game.is_final or game.allows(events.TIME_UP))
        if code == events.UNDROP:
            return self._stretches[-1].code_at(-1) == events.DROP
        return self.game.allows(code, argument)

    def play(self, code: int, argument: int, clock_ms: int) -> bool:
        """Carry an event out, or return False and change nothing."""
        if not self.allows(code, argument):
            return False
        if events.CREDIT <= code <= events.STRIKE:
            if self.ruling_on(clock_ms) != (code, argument, clock_ms):
                return False
        elif code == events.UNDO:
            self._undo(clock_ms)
            return True
        stretches = self._stretches
        if code == events.UNDROP:
            stretches[-1].cut(-1)
            self.game = stretches[-1].replayed()
            self.game.apply(events.CLOCK, 0, clock_ms)
            return True
        if code == events.START or (
            events.is_move(code) and len(stretches[-1]) >= _EVENTS_A_STRETCH
        ):
            stretches.append(_Stretch(self.game))
            self._forget(len(stretches) - _MOST_STRETCHES)
        turns = self.game.turns
        self.game.apply(code, argument, clock_ms)
        stretches[-1].add(code, argument, clock_ms)
        if self.game.turns > turns:
            self._forget(self._latest_turn())
        return True

    def recent_events(self) -> "list[Event]":
        """What stands of the events that undo can reach, oldest first."""
        return list(self._events_from(0))

    def last_turn_cards(self) -> "list[list[int]]":
        """The place, fate and face of each card of the latest turn. A fate is an event's code."""
        dealt: list[list[int]] = []
        for code, face, place in self._events_from(self._latest_turn()):
            if code == events.DEAL:
                dealt.append([place, events.TIME_UP, face])
            elif code == events.DISCARD:
                del dealt[-1:]
            elif code in _ENDS_A_CARD:
                if dealt and dealt[-1][1] == events.TIME_UP:
                    dealt[-1][1] = code
            elif code in _FATE_BY_RULING:
                for card in dealt:
                    if card[0] == place:
                        card[1] = _FATE_BY_RULING[code]
        return dealt

    def ruling_on(self, place: int) -> "Event | None":
        """What would turn that card of the last turn from guessed to not guessed, or back."""
        if not self.allows(events.CREDIT):
            return None
        for dealt_at, fate, face in self.last_turn_cards():
            card = cards.Card(face, dealt_at)
            if dealt_at == place and card.kind < cards.FACEOFF and fate != events.DROP:
                points = card.points if self.game.options.rulebook.has_bonus else 1
                return events.STRIKE if fate == events.GUESS else events.CREDIT, points, place
        return None

    def _events_from(self, first_stretch: int) -> "Iterator[Event]":
        for stretch in self._stretches[first_stretch:]:
            yield from stretch.events()

    def _forget(self, stretch_count: int) -> None:
        for _ in range(stretch_count):
            forgotten = self._stretches.pop(0)
            if self._archive is not None:
                self._archive.extend(forgotten.events())

    def _latest_turn(self) -> int:
        for index in range(len(self._stretches) - 1, 0, -1):
            if self._stretches[index].code_at(0) == events.START:
                return index
        return 0

    def _latest_move(self) -> int:
        stretch = self._stretches[-1]
        index = len(stretch) - 1
        while index >= 0 and not events.is_move(stretch.code_at(index)):
            index -= 1
        return index

    def _undo(self, clock_ms: int) -> None:
        stretch, index = self._stretches[-1], self._latest_move()
        move, *later = stretch.events(index)
        if move[0] in events.RULINGS:
            kept = later + [(events.CLOCK, 0, clock_ms)]
            self.cards_returned = 0
        else:
            kept = self.game.what_outlives(move, later, clock_ms)
            kept += [event for event in later if event[0] in events.LASTING]
            self.cards_returned = sum(1 for event in later if event[0] == events.DEAL)
        stretch.cut(index)
        self.game = stretch.replayed()
        if index == 0 and len(self._stretches) > 1:
            self._stretches.pop()
        for event in kept:
            self.game.apply(*event)
            self._stretches[-1].add(*event)
