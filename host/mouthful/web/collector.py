"""Pulling the simulated gadget's games into the history unasked, through its socket:// port."""

import asyncio
from contextlib import suppress

import click

from mouthful.device.client import connect
from mouthful.history.store.pull import pull_from
from mouthful.scoreboard.status import GameStatus
from mouthful.scoreboard.watcher import Watcher
from mouthful.system.errors import ProblemError
from mouthful.system.terminal import printable

_LOOK_INTERVAL_S = 0.1


class Collector:
    def __init__(self, port: str, watcher: Watcher) -> None:
        self._port = port
        self._watcher = watcher
        self._saved_ending: GameStatus | None = None

    def has_saved_ending(self) -> bool:
        """Whether the game that the gadget shows is over, and in the history as it stands."""
        return self._saved_ending is not None and self._saved_ending == self._watcher.reading.game

    async def collect_until(self, stop: asyncio.Event) -> None:
        """Pull at the start, and then whenever a game is won or left."""
        seen: GameStatus | None = None
        is_first_look = True
        while not stop.is_set():
            reading = self._watcher.reading
            if reading.taken_at_s and not reading.problem:
                game = reading.game
                is_won = game is not None and bool(game.winners) and game != seen
                is_left = seen is not None and (game is None or game.id != seen.id)
                if (is_first_look or is_won or is_left) and await self.collect() and is_won:
                    self._saved_ending = game
                seen, is_first_look = game, False
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), _LOOK_INTERVAL_S)

    async def collect(self) -> bool:
        """Whether it worked. A failure does not stop the party: the games stay on the gadget."""
        try:
            count = await asyncio.to_thread(self._pull)
        except (ProblemError, OSError) as problem:
            click.echo(printable(f"The games were not pulled, and are kept. {problem}"), err=True)
            return False
        if count:
            games = "1 game" if count == 1 else f"{count} games"
            # The terminal may have been closed, which is one way to stop the simulator.
            with suppress(OSError):
                click.echo(f"Saved {games}. See `mouthful history`.")
        return True

    def _pull(self) -> int:
        with connect(self._port) as link:
            intake = pull_from(link).intake
        return len(intake.new) + len(intake.updated)
