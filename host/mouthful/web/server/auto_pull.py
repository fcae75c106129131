"""Pulling the simulated gadget's games into the history unasked, through its socket:// port."""

import asyncio
from contextlib import suppress
from typing import Any

import click

from mouthful.device.client import Link, connect
from mouthful.history.analysis.summary import Summary
from mouthful.history.store.games import open_history
from mouthful.history.store.pull import pull_from
from mouthful.scoreboard.status import GameStatus
from mouthful.scoreboard.watcher import Watcher
from mouthful.system.errors import ProblemError
from mouthful.system.plurals import counted
from mouthful.system.terminal import printable

_LOOK_INTERVAL_S = 0.1
_STANDING = ("id", "turns", "scores", "winners")  # keys of both a status and a summary


class AutoPull:
    def __init__(self, port: str, watcher: Watcher) -> None:
        self._port = port
        self._watcher = watcher
        self._saved_ending: GameStatus | None = None

    def has_saved_ending(self) -> bool:
        """Whether the game that the gadget shows is over, and in the history as it stands."""
        return self._saved_ending is not None and self._saved_ending == self._watcher.reading.game

    async def collect_until(self, stop: asyncio.Event) -> None:
        """Pull at the start, and then whenever a game is won, reopened or left."""
        seen: GameStatus | None = None
        is_first_look = True
        while not stop.is_set():
            reading = self._watcher.reading
            if reading.taken_at_s and not reading.problem:
                game = reading.game
                is_won = game is not None and bool(game.winners)
                was_won = seen is not None and bool(seen.winners)
                is_left = seen is not None and (game is None or game.id != seen.id)
                if is_first_look or is_left or (game != seen and (is_won or was_won)):
                    self._saved_ending = None
                    if await self.collect(seen.id if seen else None) and is_won:
                        self._saved_ending = game
                seen, is_first_look = game, False
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), _LOOK_INTERVAL_S)

    async def collect(self, expected_id: str | None = None) -> bool:
        """Whether the game that the gadget shows is saved. A failure does not stop the party."""
        try:
            return await asyncio.to_thread(self._pull, expected_id)
        except (ProblemError, OSError) as problem:
            _say(f"The games were not pulled, and stay on the gadget. {problem}", is_fault=True)
            return False

    def _pull(self, expected_id: str | None) -> bool:
        """A pull brings only what reached the flash, so it is held against what was played."""
        with connect(self._port) as link:
            before, intake, after = _standing(link), pull_from(link).intake, _standing(link)
        arrived = {*intake.new, *intake.updated}
        in_play = {standing["id"] for standing in (before, after) if standing}
        with open_history() as history:
            others = {*arrived, *filter(None, [expected_id])} - in_play
            lost = {game_id for game_id in others if not _is_closed(history.summary(game_id))}
            # A game that moved on meanwhile cannot be compared, and the next pull will have it.
            if after and before == after and not _agrees(history.summary(after["id"]), after):
                lost.add(after["id"])
        if saved := arrived - lost:
            _say(f"Saved {counted(len(saved), 'game')}. See `mouthful history`.")
        for game_id in sorted(lost):
            _say(
                f"Game {game_id} did not reach the history whole. "
                "Check the data folder's free space and permissions.",
                is_fault=True,
            )
        return before == after and not lost & in_play


def _standing(link: Link) -> dict[str, Any] | None:
    game = link.status()["game"]
    return {key: game[key] for key in _STANDING} if game else None


def _agrees(summary: Summary | None, standing: dict[str, Any]) -> bool:
    return summary is not None and standing.items() <= summary.as_json().items()


def _is_closed(summary: Summary | None) -> bool:
    return summary is not None and (summary.ended or summary.result.is_finished)


def _say(message: str, is_fault: bool = False) -> None:
    # The terminal may have been closed, which is one way to stop the simulator.
    with suppress(OSError):
        click.echo(printable(message), err=is_fault)
