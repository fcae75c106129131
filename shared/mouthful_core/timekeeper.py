"""A game's time: the running clock, the buzzer, the grace second, and what stops them.

Time is passed in. `advance` moves it on, and all else happens at the latest time given.
Whatever changes the game returns the events that took place, for the caller to log.
"""

from . import const, events

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from .events import Event
    from .referee import Referee

    Events = tuple[Event, ...]

GRACE_MS = 1000  # after the buzzer, for a guess that was said in time
# So that a power cut gives back five seconds at most, with the wait for the log to be saved.
NOTE_CLOCK_MS = 4700
MOST_STOPWATCH_MS = 3_599_000


class Timekeeper:
    def __init__(self, referee: "Referee", now_ms: int = 0) -> None:
        self.referee = referee
        self.now_ms = now_ms
        self.is_resumed = False  # there has been a power cut, and no move since
        self._noted_at_ms = now_ms  # when the game's own clock_ms was true
        self._grace_ends_at_ms = now_ms
        self._awaits_bonus = False

    def clock_direction(self) -> int:
        """-1 for a countdown, 1 for a stopwatch, and 0 while the clock stands."""
        game = self.referee.game
        if game.clock_ms >= MOST_STOPWATCH_MS:
            return 0
        return game.clock_direction()

    def clock_ms(self) -> int:
        """The time left, or on a stopwatch the time taken."""
        moved_ms = self.clock_direction() * (self.now_ms - self._noted_at_ms)
        return max(0, min(self.referee.game.clock_ms + moved_ms, MOST_STOPWATCH_MS))

    def play(self, code: int, argument: int = 0) -> "Events":
        """What a player does. Empty if the rules refuse it."""
        happened = self._offer(code, argument)
        if happened and code not in events.RULINGS and code < events.JOIN:
            self.is_resumed = False
        return happened

    def advance(self, now_ms: int, is_guess_held: bool = False) -> "Events":
        """Let time pass. The turn waits for a guess that `is_guess_held`, as it may be a Bonus."""
        self.now_ms = now_ms
        self._awaits_bonus = False
        direction, game = self.clock_direction(), self.referee.game
        if direction:
            runs_out_at_ms = self._noted_at_ms + game.clock_ms
            if direction > 0 or now_ms < runs_out_at_ms:
                return self.note_clock() if now_ms - self._noted_at_ms >= NOTE_CLOCK_MS else ()
            self._grace_ends_at_ms = runs_out_at_ms + GRACE_MS
            return self._offer(events.BUZZER) + self.advance(now_ms, is_guess_held)
        if not game.allows(events.TIME_UP):
            return ()
        self._awaits_bonus = is_guess_held and game.allows(events.WAS_BONUS, game.side)
        if self._awaits_bonus or now_ms < self._grace_ends_at_ms:
            return ()
        return self._offer(events.TIME_UP)

    def wait_ms(self) -> "int | None":
        """The time until `advance` has something to do, or None if that is up to the players."""
        direction, game = self.clock_direction(), self.referee.game
        if direction:
            due_ms = NOTE_CLOCK_MS if direction > 0 else min(NOTE_CLOCK_MS, game.clock_ms)
            return self._noted_at_ms + due_ms - self.now_ms
        if game.allows(events.TIME_UP) and not self._awaits_bonus:
            return self._grace_ends_at_ms - self.now_ms
        return None

    def note_clock(self) -> "Events":
        """Bring the game's own clock up to date, as before a deal, since the card may stop it."""
        return self._offer(events.CLOCK) if self._noted_at_ms < self.now_ms else ()

    def discard(self) -> "Events":
        """Give up a dealt card that nobody can read, unless its face-off or task has begun."""
        return self._offer(events.DISCARD)

    def drop(self, place: int) -> "Events":
        """Be rid of the card that was dealt at `place`, whether it is in hand or was played."""
        return ((events.DROP, 0, place),) if self.referee.play(events.DROP, 0, place) else ()

    def overrule(self, place: int) -> "Events":
        """Turn the last turn's card at `place` from guessed to not guessed, or back."""
        ruling = self.referee.ruling_on(place)
        return (ruling,) if ruling and self.referee.play(*ruling) else ()

    def pause(self) -> "Events":
        """Stop the clock, if it runs, until a player goes on."""
        return self._offer(events.PAUSE)

    def resume(self) -> "Events":
        """Take up a replayed game after a power cut: paused, and with the grace second over."""
        self.is_resumed = True
        buzzer = () if self.referee.game.clock_ms else self._offer(events.BUZZER)
        return buzzer + self.pause() + self._offer(events.TIME_UP)

    def _offer(self, code: int, argument: int = 0) -> "Events":
        clock_ms = self.clock_ms()
        if not self.referee.play(code, argument, clock_ms):
            return ()
        self._noted_at_ms = self.now_ms
        return ((code, argument, clock_ms),)
