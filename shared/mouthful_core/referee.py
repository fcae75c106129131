"""A game with a memory: it refuses what the rules forbid, and takes moves back.

The memory is a few stretches, each a snapshot and the events since. A stretch opens only just
before a move, so undoing replays one stretch at most, however long the game.
"""

from . import events
from .options import CHALLENGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .events import Event
    from .game import Game
    from .options import Options

# These bound the heap. Two turns that are played, not mashed, stay well inside them.
_EVENTS_A_STRETCH = 80
_MOST_STRETCHES = 7

_CORRECTIONS = (events.ADD_POINT, events.TAKE_POINT)


def new_game(options: "Options") -> "Game":
    # Imported here so that the gadget loads only the rules in use.
    if options.rules == CHALLENGE:
        from .challenge import ChallengeGame

        return ChallengeGame(options)
    from .timed import TimedGame

    return TimedGame(options)


class Referee:
    def __init__(self, options: "Options", archive: "list[Event] | None" = None) -> None:
        """`archive`, if given, collects the events that pass beyond the reach of undo."""
        self.game = new_game(options)
        self.cards_returned = 0  # how many dealt cards the latest undo took off the table
        self._archive = archive
        self._stretches: list[tuple[Game, list[Event]]] = [(self.game.copy(), [])]

    def allows(self, code: int, argument: int = 0) -> bool:
        if code == events.UNDO:
            return self._latest_move() >= 0 and not self.game.allows(events.TIME_UP)
        return self.game.allows(code, argument)

    def play(self, code: int, argument: int, clock_ms: int) -> bool:
        """Carry an event out, or return False and change nothing."""
        if not self.allows(code, argument):
            return False
        if code == events.UNDO:
            self._undo(clock_ms)
            return True
        game, stretches = self.game, self._stretches
        is_long = len(stretches[-1][1]) >= _EVENTS_A_STRETCH
        if code == events.START or (is_long and events.is_move(code)):
            stretches.append((game.copy(), []))
            self._forget(len(stretches) - _MOST_STRETCHES)
        turns = game.turns
        game.apply(code, argument, clock_ms)
        self._remember((code, argument, clock_ms))
        if game.turns > turns:
            self._forget(self._latest_turn())
        return True

    def recent_events(self) -> "list[Event]":
        """What stands of the events that undo can reach, oldest first."""
        return [event for stretch in self._stretches for event in stretch[1]]

    def _remember(self, event: "Event") -> None:
        # Every move carries the clock, so neither ticks nor finished pauses need take heap.
        remembered = self._stretches[-1][1]
        if event[0] == events.RESUME and remembered and remembered[-1][0] == events.PAUSE:
            remembered.pop()
        elif event[0] != events.CLOCK:
            remembered.append(event)

    def _forget(self, stretch_count: int) -> None:
        for _ in range(stretch_count):
            forgotten = self._stretches.pop(0)[1]
            if self._archive is not None:
                self._archive.extend(forgotten)

    def _latest_turn(self) -> int:
        for index in range(len(self._stretches) - 1, 0, -1):
            if self._stretches[index][1][0][0] == events.START:
                return index
        return 0

    def _latest_move(self) -> int:
        remembered = self._stretches[-1][1]
        index = len(remembered) - 1
        while index >= 0 and not events.is_move(remembered[index][0]):
            index -= 1
        return index

    def _undo(self, clock_ms: int) -> None:
        snapshot, remembered = self._stretches[-1]
        index = self._latest_move()
        move, later = remembered[index], remembered[index + 1 :]
        if move[0] in _CORRECTIONS:
            kept = later + [(events.CLOCK, 0, clock_ms)]
            self.cards_returned = 0
        else:
            kept = self.game.what_outlives(move, later, clock_ms)
            self.cards_returned = sum(1 for event in later if event[0] == events.DEAL)
        del remembered[index:]
        self.game = snapshot.copy()
        for code, argument, at_ms in remembered + kept:
            self.game.apply(code, argument, at_ms)
        if not remembered and len(self._stretches) > 1:
            self._stretches.pop()
        for event in kept:
            self._remember(event)
