"""Everything that a scoreboard shows at one moment, so that the terminal and the page agree."""

import math
from dataclasses import dataclass, replace

from mouthful.scoreboard.status import GameStatus, Reading
from mouthful.scoreboard.wording import WORDS
from mouthful_core.game import OVER
from mouthful_core.options import LETTERS

_WARNING_MS = 5000


@dataclass(frozen=True)
class Side:
    letter: str
    score: int
    stands_out: bool  # it is their turn, or they have won


@dataclass(frozen=True)
class Scoreboard:
    language: str
    title: str = "Mouthful"
    progress: str = ""
    headline: str = ""
    phase: str = ""
    sides: tuple[Side, ...] = ()
    clock: str = ""
    share_left: float | None = None  # of the turn; a stopwatch has none
    is_urgent: bool = False
    card_label: str = ""
    card: str = ""
    notice: str = ""


def scoreboard(reading: Reading, now_s: float) -> Scoreboard:
    language = reading.language if reading.language in WORDS else "en"
    words, game = WORDS[language], reading.game
    board = Scoreboard(language, notice=words["lost"] if reading.problem else "")
    if game is None:
        return replace(board, headline=words["no game"], phase=words["how to start"])
    card_label = words["last task" if game.rulebook.has_tasks else "last guessed"]
    leading = game.winners if game.phase == OVER else [game.side]
    board = replace(
        board,
        title=words.get(game.rules, game.rules),
        phase=words.get(game.phase, game.phase),
        sides=tuple(
            Side(letter, score, letter in leading)
            for letter, score in zip(LETTERS, game.scores, strict=False)
        ),
        card_label=card_label if game.last_guessed else "",
        card=game.last_guessed or "",
    )
    if game.phase == OVER:
        return replace(board, headline=_result(game, words))
    progress = words["tie-break" if game.tie_break else "round"]
    whose_turn = words["team" if game.rulebook.has_teams else "player"]
    board = replace(
        board,
        progress=progress.format(round=game.round, rounds=game.rounds),
        headline=whose_turn.format(side=game.side, reader=game.reader),
    )
    return _with_clock(board, game, reading.clock_ms(now_s))


def as_line(board: Scoreboard, with_clock: bool = True) -> str:
    clock = board.clock if with_clock else ""
    scores = ", ".join(f"{side.letter} {side.score}" for side in board.sides)
    card = board.card and f"{board.card_label}: {board.card}"
    parts = (board.title, board.progress, board.headline, board.phase, clock, scores, card)
    return board.notice or " | ".join(filter(None, parts))


def _with_clock(board: Scoreboard, game: GameStatus, clock_ms: int) -> Scoreboard:
    if not game.turn_ms:
        return replace(board, clock=_minutes_and_seconds(clock_ms // 1000))
    return replace(
        board,
        # A countdown shows 0:00 only at the buzzer.
        clock=_minutes_and_seconds(math.ceil(clock_ms / 1000)),
        share_left=round(min(1, clock_ms / game.turn_ms), 3),
        is_urgent=clock_ms == 0 or (game.clock_direction < 0 and clock_ms <= _WARNING_MS),
    )


def _minutes_and_seconds(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _result(game: GameStatus, words: dict[str, str]) -> str:
    if len(game.scores) == 1:
        return words["alone"].format(score=game.scores[0])
    kind = "team wins" if game.rulebook.has_teams else "player wins"
    return words["draw" if len(game.winners) > 1 else kind].format(winners=", ".join(game.winners))
