"""The snapshot of the game in play that a host may see."""

from mouthful_core import cards, const
from mouthful_core.options import LETTERS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    from mouthful_core.challenge import ChallengeGame
    from mouthful_core.game import Game

    class GameInPlay(Protocol):
        """All that a host may learn of it. The words of the card in hand are not among it."""

        @property
        def game_id(self) -> str: ...
        @property
        def game(self) -> Game: ...
        @property
        def last_guessed(self) -> "str | None": ...
        @property
        def is_added(self) -> bool: ...
        @property
        def clock_ms(self) -> Callable[[], int]: ...
        @property
        def clock_direction(self) -> Callable[[], int]: ...
        @property
        def people(self) -> "list[str]": ...
        def reader_name(self) -> str: ...
        def teams(self) -> "list[list[str]]": ...


def game_status(match: "GameInPlay") -> "dict[str, Any]":
    game, teams = match.game, match.teams()
    is_in_task = game.options.rulebook.has_tasks and not game.is_between_turns()
    task: Any = game if is_in_task else None  # a ChallengeGame, whose code may not be loaded
    opponent = match.people[task.person_for(task.opponent)] if task and task.opponent >= 0 else ""
    return {
        "id": match.game_id,
        "rules": game.options.rules,
        "turns": game.turns,
        "scores": game.scores,
        "winners": [LETTERS[side] for side in game.winners],
        "added_to_evening": match.is_added,
        "phase": game.phase,
        "side": LETTERS[game.side],
        "reader": game.reader(),
        "reader_name": match.reader_name() or None,
        "opponent_name": opponent or None,
        "names": dict(zip(LETTERS, teams)) if any(map(any, teams)) else {},
        "round": game.round,
        "rounds": game.rounds,
        "tie_break": game.is_tie_break(),
        "clock_ms": match.clock_ms(),
        "clock_direction": match.clock_direction(),
        "turn_ms": game.options.turn_seconds * 1000,
        "last_guessed": match.last_guessed,
        "task": task and _task_status(task),
    }


def _task_status(game: "ChallengeGame") -> "dict[str, Any]":
    return {
        "frame": cards.KIND_NAMES[game.frame],
        "points": game.points,
        "opponent": LETTERS[game.opponent] if game.opponent >= 0 else None,
        "marked": [LETTERS[side] for side in game.marks],
    }
