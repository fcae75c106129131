"""Everything that a scoreboard shows at one moment, so that the terminal and the page agree."""

import math
from dataclasses import dataclass, replace

from mouthful import languages
from mouthful.languages import Language
from mouthful.scoreboard.status import GameStatus, Reading
from mouthful_core import challenge, timed
from mouthful_core.game import OVER, READY
from mouthful_core.options import LETTERS

_WARNING_MS = 5000
_PHASE_WORDS = {
    READY: "board.ready",
    timed.RUNNING: "board.running",
    timed.PAUSED: "timed.paused",
    timed.BUZZED: "timed.time_up",
    timed.FACEOFF_DRAWN: "timed.faceoff",
    timed.FACEOFF: "timed.faceoff",
    challenge.DRAWN: "board.drawn",
    challenge.TASK: "board.task",
    challenge.DUEL_WON: "board.duel_won",
    challenge.REPLAY_DUE: "board.rematch",
    OVER: "play.over",
}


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
    language, game = languages.load(reading.language), reading.game
    say = language.say
    board = Scoreboard(language.code, notice=say("board.lost") if reading.problem else "")
    if game is None:
        return replace(board, headline=say("board.no_game"), phase=say("board.how_to_start"))
    card_label = say("board.last_task" if game.rulebook.has_tasks else "board.last_guessed")
    leading = game.winners if game.phase == OVER else [game.side]
    board = replace(
        board,
        title=language.game_title(game.rules),
        # A newer gadget may have phases of its own.
        phase=say(_PHASE_WORDS[game.phase]) if game.phase in _PHASE_WORDS else game.phase,
        sides=tuple(
            Side(letter, score, letter in leading)
            for letter, score in zip(LETTERS, game.scores, strict=False)
        ),
        card_label=card_label if game.last_guessed else "",
        card=game.last_guessed or "",
    )
    if game.phase == OVER:
        return replace(board, headline=_result(game, language))
    progress = "board.tie_break" if game.tie_break else "board.round"
    whose_turn = "board.team" if game.rulebook.has_teams else "board.player"
    board = replace(
        board,
        progress=say(progress, round=game.round, rounds=game.rounds),
        headline=say(whose_turn, side=game.side, reader=game.reader),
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


def _result(game: GameStatus, language: Language) -> str:
    if len(game.scores) == 1:
        return language.say("board.final_score", score=game.scores[0])
    winners = ", ".join(game.winners)
    if len(game.winners) > 1:
        return language.say("board.draw", winners=winners)
    win = "board.team_wins" if game.rulebook.has_teams else "board.player_wins"
    return language.say(win, winners=winners)
