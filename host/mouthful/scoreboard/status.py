"""What the gadget last said of its game, and the clock that runs on from there."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from mouthful import languages
from mouthful.system.errors import ProblemError
from mouthful_core import cards, challenge, timed
from mouthful_core.game import OVER, PAUSED, READY
from mouthful_core.options import LETTERS
from mouthful_core.rulebooks import BY_NAME, Rulebook

POLL_INTERVAL_S = 0.4
_JITTER_MS = 150
# A gadget that has been silent for longer may have been switched off, which stops its clock.
_MOST_SILENCE_S = 2
_FRAMES = cards.KIND_NAMES[cards.RED :]
_PHASES = (
    *(READY, OVER),
    *(timed.RUNNING, PAUSED, timed.BUZZED, timed.FACEOFF_DRAWN, timed.FACEOFF),
    *(challenge.DRAWN, challenge.TASK, challenge.DUEL_WON, challenge.REPLAY_DUE),
)

_Value = TypeVar("_Value")


@dataclass(frozen=True)
class TaskStatus:
    """The keys of `task` in docs/reference/link.md."""

    frame: str
    points: int
    opponent: str | None
    marked: list[str]


@dataclass(frozen=True)
class GameStatus:
    """The keys of `game` in docs/reference/link.md. Whatever else a reply holds is never shown."""

    id: str
    rules: str
    phase: str
    scores: list[int]
    winners: list[str]
    turns: int
    side: str
    reader: int
    round: int
    rounds: int
    tie_break: bool
    clock_ms: int
    clock_direction: int
    turn_ms: int
    last_guessed: str | None
    task: TaskStatus | None
    names: dict[str, list[str]]
    reader_name: str
    opponent_name: str

    @property
    def rulebook(self) -> Rulebook:
        return BY_NAME[self.rules]


@dataclass(frozen=True)
class Standing:
    """The keys of an item of `evening` in docs/reference/link.md."""

    place: int
    name: str
    wins: int
    draws: int
    played: int


@dataclass(frozen=True)
class Reading:
    game: GameStatus | None = None
    language: str = languages.ENGLISH
    taken_at_s: float = field(default=0.0, compare=False)
    problem: str = ""  # why the gadget no longer answers
    evening: tuple[Standing, ...] = ()

    def is_lost(self, now_s: float) -> bool:
        """The link is patient for many seconds before it reports a problem, and a room is not."""
        is_overdue = bool(self.taken_at_s) and now_s - self.taken_at_s > _MOST_SILENCE_S
        return is_overdue or bool(self.problem)

    def clock_ms(self, now_s: float) -> int:
        if self.game is None:
            return 0
        coasted_s = 0 if self.problem else min(now_s - self.taken_at_s, _MOST_SILENCE_S)
        return max(0, self.game.clock_ms + round(self.game.clock_direction * coasted_s * 1000))

    def followed_by(self, status: dict[str, Any], now_s: float) -> "Reading":
        """The reading that a `status` reply gives."""
        try:
            game, evening = _checked_game(status["game"]), _checked_evening(status["evening"])
            code = str(status["language"])
        except (AttributeError, KeyError, TypeError, ValueError, OverflowError) as error:
            raise ProblemError(
                "The gadget described its game in a way that this version does not understand.",
                "Run `mouthful flash`, which gives it this version and keeps the games.",
            ) from error
        expected_ms = self.clock_ms(now_s)
        # A slow reply must not make a running clock show the same second twice.
        if game and 0 < game.clock_direction * (expected_ms - game.clock_ms) < _JITTER_MS:
            game = replace(game, clock_ms=expected_ms)
        # Loaded here, so that a faulty file is reported as any other trouble with a reply is.
        language = languages.load(code)
        return Reading(game, language.code, now_s, evening=evening)


def _checked_game(game: Any) -> GameStatus | None:
    if game is None:
        return None
    numbers = ("turns", "reader", "round", "rounds", "clock_ms", "clock_direction", "turn_ms")
    fields: dict[str, Any] = {key: int(game[key]) for key in numbers}
    return GameStatus(
        id=str(game["id"]),
        rules=_one_of(BY_NAME, game["rules"]),
        phase=_one_of(_PHASES, game["phase"]),
        side=str(game["side"]),
        scores=[int(score) for score in game["scores"][: len(LETTERS)]],
        winners=[str(letter) for letter in game["winners"]],
        tie_break=bool(game["tie_break"]),
        last_guessed=game["last_guessed"] and str(game["last_guessed"]),
        task=_checked_task(game["task"]),
        names={
            letter: [_of_type(str, name) for name in _of_type(list, names)]
            for letter, names in game["names"].items()
        },
        reader_name=_of_type(str, game["reader_name"] or ""),
        opponent_name=_of_type(str, game["opponent_name"] or ""),
        **fields,
    )


def _checked_task(task: Any) -> TaskStatus | None:
    if task is None:
        return None
    return TaskStatus(
        frame=_one_of(_FRAMES, task["frame"]),
        points=int(task["points"]),
        opponent=task["opponent"] and str(task["opponent"]),
        marked=[str(letter) for letter in task["marked"]],
    )


def _checked_evening(evening: Any) -> tuple[Standing, ...]:
    numbers = ("place", "wins", "draws", "played")
    return tuple(
        Standing(name=_of_type(str, item["name"]), **{key: int(item[key]) for key in numbers})
        for item in ([] if evening is None else _of_type(list, evening))
    )


def _one_of(known: Container[str], value: str) -> str:
    if value not in known:
        raise ValueError(f"{value!r} is unknown")
    return value


def _of_type(kind: type[_Value], value: object) -> _Value:
    if not isinstance(value, kind):
        raise TypeError(f"{value!r} is not a {kind.__name__}")
    return value
